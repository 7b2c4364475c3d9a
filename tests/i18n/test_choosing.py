"""Whose language each thing is in."""

import re

import pytest

from gloaming.i18n import _, translate
from gloaming.installed import installed_games, installed_languages
from tests.support.api import Table, http

ES, NB = (installed_languages()[code] for code in ("es", "nb"))
SHADOW = installed_games()["in-my-shadow"].about


def get(seat, path="", language="en", chosen=""):
    headers = {
        "accept-language": language,
        "cookie": f"gloaming={seat.token}; gloaming-language={chosen}",
    }
    return http.get(f"{seat.url}/t/{seat.table.code}{path}", headers=headers).text


@pytest.fixture
def ana(server):
    return Table(server.url, "in-my-shadow", start=False)[0]


def test_a_norwegian_agrees_to_the_note_in_norwegian_and_is_told_who_translated_it(ana):
    page = http.get(f"{ana.url}/t/{ana.table.code}", headers={"accept-language": "no"}).text
    assert translate(SHADOW.content_note, NB) in page
    assert "språkmodell" in page


def test_the_games_own_lines_and_veils_are_read_in_each_devices_language(ana):
    ana.do("add-veil", text="Hospitals")
    for text in (*SHADOW.lines, *SHADOW.veils):
        assert translate(text, ES) in get(ana, "/safety", "es-MX")
        assert text in get(ana, "/safety")
    assert "Hospitals" in get(ana, "/safety", "es-MX")


def test_a_limit_that_was_seen_is_not_new_in_another_language(ana):
    ana.do("add-veil", text="Hospitals")
    english, spanish = (
        set(re.findall(r'<dd [^>]*data-limit="(.+?)"', get(ana, "/safety", code)))
        for code in ("en", "es")
    )
    assert english == spanish
    assert len(english) == len(SHADOW.lines) + len(SHADOW.veils) + 1


@pytest.mark.parametrize(
    ("game", "reader", "said"),
    [("shade", "es", ["inglés"]), ("shade", "en", []), ("in-my-shadow", "es", [])],
)
def test_an_invitation_says_when_written_cards_are_in_another_language(server, game, reader, said):
    table = Table(server.url, game, start=False)
    page = http.get(f"{server.url}/t/{table.code}", headers={"accept-language": reader}).text
    assert re.findall(r"(?:mesa están en|table are in) (\w+)", page) == said


@pytest.mark.parametrize(
    ("came_from", "leads_to"),
    [
        ("http://here/t/BCDFGH/story?show=all", "/t/BCDFGH/story?show=all"),
        ("http://here//example.org/", "/"),
        ("http://[", "/"),
        ("", "/"),
    ],
)
def test_choosing_a_language_leads_back_to_the_page(server, came_from, leads_to):
    form = {"data": {"language": "es"}, "headers": {"referer": came_from}}
    answer = http.post(f"{server.url}/language", **form)
    assert (answer.headers["location"], answer.cookies["gloaming-language"]) == (leads_to, "es")


def test_a_choice_outweighs_the_browser(ana):
    assert '<html lang="es"' in get(ana, language="nb", chosen="es")
    assert '<html lang="nb"' in get(ana, language="nb", chosen="klingon")


def test_a_shared_screen_and_the_cards_follow_the_table(server):
    ana = Table(server.url, "shade", start=False)[0]
    ana.do("language", language=["nb"])
    assert '<html lang="nb"' in get(ana, "/screen", "es")
    assert '<html lang="es"' in get(ana, "", "es")
    assert translate(_("Hold a door shut from the other side"), NB) in get(ana, "/cards")


def test_cards_that_were_brought_are_kept_when_the_language_changes(server):
    ana = Table(server.url, "prompt-deck", start=False)[0]
    ana.request("PUT", "/deck", content="Who is there?").raise_for_status()
    ana.do("language", language=["es"])
    assert "Who is there?" in get(ana, "/cards")


def test_a_programs_table_has_english_cards_whatever_its_header_says(server):
    made = http.post(
        f"{server.url}/api/v1/tables",
        json={"game": "prompt-deck"},
        headers={"accept-language": "es"},
    )
    invitation = http.get(f"{server.url}/api/v1/tables/{made.json()['code']}/invitation")
    assert invitation.json()["title"] == "The Walled Garden"


def test_a_book_is_in_the_language_that_is_asked_for(ana):
    assert '<html lang="nb"' in get(ana, "/story.html?language=nb", "es")
    assert '<html lang="es"' in get(ana, "/story.html", "es")
    refused = ana.request("GET", "/story.md?language=klingon")
    assert (refused.status_code, refused.json()["error"]["code"]) == (422, "unknown-language")
