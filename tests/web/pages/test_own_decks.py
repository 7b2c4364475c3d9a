"""A table that has been brought a deck is that deck's game, and the deck can be tried alone."""

import html
import io
import json
import re

import pytest
from PIL import Image

from tests.support.api import Table, http
from tests.support.own_decks import CAPTAIN, picture_at, with_a_picture
from tests.support.server import Server, eventually
from tests.support.sockets import next_frame, watching


def lobby_with(server, sheet, players=2):
    table = Table(server.url, "prompt-deck", players, start=False)
    bring(table, sheet)
    return table


def bring(table, sheet):
    answer = table[0].request("PUT", "/deck", content=sheet)
    assert answer.status_code == 200, answer.text


def invitation(table):
    return http.get(f"{table.url}/t/{table.code}").text


def attribute(name, page):
    return html.unescape(re.search(f'{name}="([^"]*)"', page)[1])


def try_alone(seat, **form):
    address = f"{seat.url}/t/{seat.table.code}/cards/practice"
    return http.post(address, data=form, headers={"cookie": f"gloaming={seat.token}"})


def practice_of(seat):
    answer = try_alone(seat)
    assert answer.status_code == 303, answer.text
    code = answer.headers["location"].rpartition("/")[2]
    return Table.existing(seat.url, code, [("s1", "Visitor", seat.token)])[0]


def test_the_invitation_and_its_preview_are_the_decks_own(server):
    page = invitation(lobby_with(server, CAPTAIN))
    assert "<title>Join For the Captain</title>" in page
    assert attribute('og:title" content', page) == "For the Captain"
    assert attribute('og:description" content', page) == "Content note: Drowning and mutiny"
    assert "By Ida Wick" in page
    assert not re.search("garden|Prompt Deck", page)
    assert "hue-30" in attribute("class", page)
    assert ".hue-30{" in http.get(server.url + re.search(r'"([^"]*hues\.css)"', page)[1]).text
    picture = Image.open(io.BytesIO(http.get(attribute('og:image" content', page)).content))
    red, green, blue = picture.convert("RGB").getpixel((600, 295))
    assert red > max(green, blue) + 40


def test_a_table_with_no_colour_loads_no_more_than_before(server):
    assert "hues.css" not in invitation(Table(server.url, "shade", 1, start=False))


def test_only_a_known_hue_is_drawn(server):
    assert http.get(f"{server.url}/games/prompt-deck/preview.png?hue=31").status_code == 404


def test_a_decks_words_stay_text(server):
    title = "&lt;script&gt;alert(1)&lt;/script&gt;"
    table = lobby_with(server, CAPTAIN.replace(b"Drowning and mutiny", title.encode()))
    for page in (invitation(table), table[1].page().text):
        assert title in page
        assert "<script>alert" not in page


def test_the_deck_says_how_many_it_seats(server):
    assert lobby_with(server, CAPTAIN, 3).ask("Dee").json()["error"]["code"] == "table-full"
    crowded = Table(server.url, "prompt-deck", 4, start=False)
    refused = crowded[0].request("PUT", "/deck", content=CAPTAIN).json()["error"]["message"]
    assert refused == "These cards are for at most 3 players, and 4 are seated."


def test_nobody_is_seated_on_the_strength_of_an_earlier_note(server):
    table = Table(server.url, "prompt-deck", 1, start=False)
    form = {
        "name": "Ben",
        "accept": "yes",
        "note": attribute('name="note" value', invitation(table)),
    }
    bring(table, CAPTAIN)
    refused = http.post(f"{server.url}/t/{table.code}/seat", data=form)
    assert refused.status_code == 409
    assert "Drowning and mutiny" in refused.text
    assert 'value="Ben"' in refused.text
    assert len(table[0].look()["seats"]) == 1
    form["note"] = attribute('name="note" value', refused.text)
    assert http.post(f"{server.url}/t/{table.code}/seat", data=form).status_code == 303


def test_a_program_can_read_a_tables_note_and_say_which_it_accepts(server):
    table = Table(server.url, "prompt-deck", 1, start=False)
    address = f"{server.url}/api/v1/tables/{table.code}/invitation"
    earlier = http.get(address).json()
    bring(table, CAPTAIN)
    now = http.get(address).json()
    assert (now["title"], now["content_note"]) == ("For the Captain", "Drowning and mutiny")
    assert table.ask("Ben", note_id=earlier["note_id"]).json()["error"]["code"] == "note-changed"
    assert table.ask("Ben", note_id=now["note_id"]).status_code == 201


def test_only_those_who_sat_down_earlier_are_told_that_the_cards_have_changed(server):
    table = lobby_with(server, CAPTAIN)
    earlier, later = table[1].page().text, table.join("Cy").page().text
    assert earlier.index("The cards have changed") < earlier.index("Invite your friends")
    assert "The cards have changed" not in later
    assert later.count("Drowning and mutiny") == 2  # In the lobby, and under Rules.


@pytest.mark.parametrize(("page", "reloads"), [("", True), ("safety", False)])
def test_an_open_page_loads_afresh_unless_a_line_may_be_half_typed(server, page, reloads):
    table = Table(server.url, "prompt-deck", 2, start=False)
    live = attribute("data-live", table[1].page(f"/{page}".rstrip("/")).text)
    with watching(table[1], page, access=f"s2&deck={live.partition('deck=')[2]}") as socket:
        assert next_frame(socket)["whole"]
        bring(table, CAPTAIN)
        pushed = next_frame(socket)
    for frame in (pushed, table[1].page(f"/live?{live.partition('?')[2]}").json()):
        assert ("reload" in frame) == reloads
        assert reloads or "Drowning and mutiny" in json.dumps(frame)


def test_a_deck_is_tried_among_stand_ins_and_leads_back_to_its_table(server):
    table = lobby_with(server, CAPTAIN)
    before, visitor = table[1].look(), practice_of(table[1])
    assert len(visitor.look()["seats"]) == 3

    def is_over():
        seen = visitor.look()
        if wanted := next((each for each in seen["offers"] if each["required"]), None):
            visitor.send(wanted["key"])
        return seen["status"] == "finished"

    eventually(is_over)
    assert "What did you leave ashore?" in visitor.request("GET", "/story.md").text
    assert f'class="button" href="/t/{table.code}">Back to your table' in visitor.page().text
    assert table[1].look() == before
    front = http.get(server.url, headers={"cookie": f"gloaming={visitor.token}"}).text
    assert "For the Captain, practice" in front

    link = visitor.do("watch-link")["link"]
    cookie = http.get(link).headers["set-cookie"].partition(";")[0]
    watched = http.get(f"{server.url}/t/{visitor.table.code}/screen", headers={"cookie": cookie})
    assert watched.status_code == 200
    assert table.code not in watched.text

    again = Table.existing(server.url, visitor.do("again")["sequel"], [("s1", "", visitor.token)])
    assert f'href="/t/{table.code}">Back to your table' in again[0].page().text


def test_a_practice_has_its_own_copy_of_the_pictures(server):
    table = lobby_with(server, with_a_picture())
    visitor = practice_of(table[0])
    bring(table, CAPTAIN)
    assert picture_at(visitor).headers["content-type"] == "image/jpeg"


def test_shades_cards_are_tried_without_the_lesson(server):
    visitor = practice_of(Table(server.url, "shade", 1, start=False)[0])
    assert visitor.look()["status"] == "playing"
    assert "Leave the lesson" not in visitor.page().text


def test_only_a_player_tries_the_cards_and_only_where_there_are_some(server):
    table = lobby_with(server, CAPTAIN)
    assert http.post(f"{server.url}/t/{table.code}/cards/practice").status_code == 401
    assert try_alone(Table(server.url, "in-my-shadow", 1, start=False)[0]).status_code == 404


def test_trying_cards_needs_the_servers_passphrase(tmp_path):
    with Server(tmp_path / "db", passphrase="quince") as server:
        asked = {"game": "prompt-deck", "passphrase": "quince"}
        code = http.post(f"{server.url}/api/v1/tables", json=asked).json()["code"]
        ana = Table.existing(server.url, code, []).join("Ana")
        assert try_alone(ana).status_code == 403
        assert try_alone(ana, passphrase="quince").status_code == 303
