import re
import sys
from html import unescape

import pytest

from tests.games.prompt_deck.test_story_synth import SHEETS
from tests.sheets.workbooks import memory_bomb, xlsx
from tests.support.api import Table, http

CZECH = "1;Tichý;Přichází\n1;Hrdý;Odchází\n2;Konec;Svítá".encode("cp1250")
CARDS = [[1, "Spring", "Who came?"], [2, "Winter", "Who left?"]]


@pytest.fixture
def ana(server):
    return Table(server.url, "prompt-deck", start=False)[0]


def deck_of(seat):
    return seat.request("GET", "/deck").content.decode("utf-8-sig")


def post(seat, file=b"", **fields):
    address = f"{seat.url}/t/{seat.table.code}/cards/upload"
    cookie = {"cookie": f"gloaming={seat.token}"}
    return http.post(address, data=fields, files={"file": ("c.csv", file)}, headers=cookie)


def visit(seat, address):
    return http.get(seat.url + address, headers={"cookie": f"gloaming={seat.token}"})


def preview(seat, file=b"", **fields):
    """Upload a sheet that is taken, and follow the redirect."""
    answer = post(seat, file, **fields)
    assert answer.status_code == 303
    return visit(seat, answer.headers["location"])


def options(page):
    found = re.findall(r'<option value="([^"]+)"( selected)?>([^<]*)', page.text)
    return {name: (bool(selected), unescape(label)) for name, selected, label in found}


def same_file(page):
    return {"same-file": re.search(r'name="same-file" value="([^"]+)"', page.text)[1]}


def test_the_api_names_the_encoding_that_it_took_and_takes_another(ana):
    assert ana.request("PUT", "/deck", content=CZECH).headers["sheet-encoding"] == "windows-1252"
    answer = ana.request("PUT", "/deck?encoding=cp1250", content=CZECH)
    assert answer.headers["sheet-encoding"] == "windows-1250"
    assert "Přichází" in deck_of(ana)


@pytest.mark.parametrize("encoding", ["klingon", "utf-8", "zlib", "%00"])
def test_the_api_refuses_an_unknown_or_wrong_encoding(ana, encoding):
    before = deck_of(ana)
    answer = ana.request("PUT", f"/deck?encoding={encoding}", content=CZECH)
    assert (answer.status_code, answer.json()["error"]["code"]) == (422, "bad-sheet")
    assert deck_of(ana) == before


def test_the_page_shows_a_word_in_each_encoding_and_rereads_without_the_file(ana):
    page = preview(ana, CZECH)
    assert options(page)["windows-1252"] == (True, "Pøichází — Western European (Windows-1252)")
    assert options(page)["windows-1250"] == (False, "Přichází — Central European (Windows-1250)")
    assert next(iter(options(page))) == "windows-1250"
    assert not {"utf-8", "utf-16"} & {*options(page)}
    page = preview(ana, encoding="windows-1250", **same_file(page))
    assert options(page)["windows-1250"][0]
    assert "Přichází" in deck_of(ana)


def test_the_menu_lasts_until_the_deck_is_replaced(ana):
    address = post(ana, CZECH).headers["location"]
    assert same_file(visit(ana, address)) == same_file(visit(ana, address))
    post(ana, xlsx(Cards=CARDS))
    assert options(visit(ana, address)) == {}


def test_a_file_that_the_server_has_forgotten_is_asked_for_again(ana):
    address = post(ana, CZECH).headers["location"]
    for _ in range(8):
        post(Table(ana.url, "prompt-deck", start=False)[0], CZECH)
    page = visit(ana, address)
    assert options(page)["windows-1252"] == (True, "Western European (Windows-1252)")
    assert "windows-1250" in options(page)
    assert page.text.count('type="file"') == 2


def test_a_visit_to_the_upload_address_leads_to_the_cards(ana):
    cards = f"/t/{ana.table.code}/cards"
    assert visit(ana, f"{cards}/upload").headers["location"] == cards


def test_the_page_offers_encodings_for_a_file_that_it_could_not_decode(ana):
    page = post(ana, "1;a;勇敢な人\n2;b;c".encode("cp932"))
    assert page.status_code == 422
    assert "windows-1252" not in options(page)
    post(ana, encoding="cp932", **same_file(page))
    assert "勇敢な人" in deck_of(ana)


def test_a_file_too_large_to_send_back_is_asked_for_again(ana):
    page = preview(ana, CZECH + f"\n2;a;{'b' * 40_000}".encode() * 100)
    assert "windows-1250" in options(page)
    assert "same-file" not in page.text
    assert page.text.count('type="file"') == 2


def test_unicode_and_workbooks_get_no_menu(ana):
    assert post(ana, CZECH.decode("cp1250").encode("utf-16")).status_code == 303
    assert post(ana, xlsx(Cards=CARDS)).status_code == 303
    refused = post(ana, "1;a;é\nx;b;c".encode())
    assert (refused.status_code, options(refused)) == (422, {})


def test_a_suggested_format_can_be_changed_without_the_file(ana):
    page = preview(ana, pasted=SHEETS["phases"])
    assert 'value="phases" checked' in page.text
    page = preview(ana, format="slot-machine", **same_file(page))
    assert 'value="slot-machine" checked' in page.text
    assert "put together from “Setting out” and “On the road”" in page.text


def test_an_upload_is_sent_back_to_nobody_but_its_sender(ana):
    address = post(ana, SHEETS["phases"].encode()).headers["location"]
    assert "same-file" in visit(ana, address).text
    assert "same-file" not in visit(ana.table[1], address).text


def test_the_api_names_the_format_that_it_took_and_takes_another(ana):
    for query, taken in (("", "phases"), ("?format=generator", "generator")):
        answer = ana.request("PUT", f"/deck{query}", content=SHEETS["phases"])
        assert answer.headers["sheet-format"] == taken
    assert ana.request("PUT", "/deck?format=timed", content=SHEETS["phases"]).status_code == 422


def test_the_preview_shows_piles_copies_and_backs(ana):
    page = preview(ana, pasted="Pile,Text,Back,Count\nplace,The mill,It is empty,3").text
    for shown in ("place · 3 cards", "3 copies", "It is empty", "answer a card from “place”"):
        assert shown in page
    assert page.count("The mill") == 1


def test_a_templates_secrets_are_shown_and_saved_only_past_a_warning(ana):
    cards, cookie = f"/t/{ana.table.code}/cards", {"cookie": f"gloaming={ana.token}"}
    assert http.post(f"{ana.url}{cards}/templates/secret-roles", headers=cookie).status_code == 303
    before, _warning, after = visit(ana, cards).text.partition("may spoil the game")
    assert "cards.csv" in after
    assert "print.pdf" not in before
    assert "The Ringer" not in before + after
    assert "The Ringer" in visit(ana, f"{cards}?secrets=shown").text
    assert "The Ringer" in visit(ana, f"{cards}/templates/secret-roles.csv").text
    assert visit(ana, f"{cards}/templates/nothing.csv").status_code == 404


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits memory")
def test_a_bomb_costs_one_upload(ana):
    answer = ana.request("PUT", "/deck", content=memory_bomb())
    assert (answer.status_code, answer.json()["error"]["code"]) == (422, "bad-sheet")
    assert ana.request("PUT", "/deck", content=xlsx(Notes=[["Hi"]], Cards=CARDS)).is_success
    assert "Who came?" in deck_of(ana)
