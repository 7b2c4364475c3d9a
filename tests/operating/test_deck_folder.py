"""`gloaming serve --decks`: each sheet in a folder is a game on the front page."""

import io
import re
import subprocess
import sys

import pytest
from pypdf import PdfReader

from gloaming.web.deck_folder import name_for
from tests.support.api import Table, http
from tests.support.own_decks import CAPTAIN, SECRET_ROLES, picture_at, with_a_picture
from tests.support.server import Server

FILES = {
    "captain.csv": CAPTAIN,
    "captain.tsv": b"A rival?\n",
    "The Fire.CSV": SECRET_ROLES,
    "夜.txt": b"What did you pack, and why?\nWho saw you off?\n",
    "views.zip": with_a_picture(),
    "shade.csv": CAPTAIN,
    "broken.csv": b"Pile,Title,Text\nstep,draw,nowhere\ntalk,,Who?\n",
    "damaged.xlsx": b"PK\x03\x04 and no more",
    ".hidden.csv": CAPTAIN,
    "~$captain.xlsx": b"\x00",
    "README.md": b"These are our decks.",
}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("decks")
    for name, data in FILES.items():
        (folder / name).write_bytes(data)
    (folder / "drafts.csv").mkdir()
    with Server(tmp_path_factory.mktemp("club") / "db", decks=folder) as server:
        yield server
        assert "Traceback" not in server.log, server.log


def opened(server, path, **form):
    answer = http.post(server.url + path, data=form)
    assert answer.status_code == 303, answer.text
    token = re.search("gloaming=([^;]+)", answer.headers["set-cookie"])[1]
    code = answer.headers["location"].rpartition("/")[2]
    return Table.existing(server.url, code, [("s1", "Ana", token)])[0]


def test_decks_follow_the_installed_games_on_the_front_page(club):
    page = http.get(club.url).text
    cards = re.findall("<article.*?</article>", page, re.DOTALL)
    titles = [re.search("<h2[^>]*>(.*)</h2>", each)[1] for each in cards]
    assert titles[:2] == ["In My Shadow", "Shade"]
    assert titles[-4:] == ["For the Captain", "The Fire", "views", "夜"]
    assert all(each in cards[-4] for each in ("hue-30", "By Ida Wick", "Drowning and mutiny"))
    assert "no content note" in cards[-1]
    assert "hues.css" in page


def test_each_file_that_is_skipped_is_reported_with_its_cause(club):
    skipped = dict(re.findall(r"Skipped the deck .*[/\\](.*):\n((?:  .*\n)+)", club.log))
    assert {*skipped} == {"broken.csv", "captain.tsv", "damaged.xlsx", "shade.csv"}
    assert re.search("Row 2: .*nowhere", skipped["broken.csv"])
    assert "taken by captain.csv" in skipped["captain.tsv"]
    assert "taken by the game Shade" in skipped["shade.csv"]


def test_the_api_lists_a_deck_and_opens_an_ordinary_table_with_it(club):
    games = {each["id"]: each for each in http.get(f"{club.url}/api/v1/games").json()["games"]}
    listed = games["captain"]
    assert (listed["content_note"], listed["most"]) == ("Drowning and mutiny", 3)
    table = Table(club.url, "captain", 2)
    assert table.play()["game"] == "prompt-deck"
    assert table[0].request("GET", "/story.json").json()["title"] == "For the Captain"


def test_a_deck_has_a_page_that_opens_a_table(club):
    page = http.get(f"{club.url}/games/captain").text
    note = re.search('name="note" value="(.*?)"', page)[1]
    ana = opened(club, "/games/captain", name="Ana", mode="spoken", accept="yes", note=note)
    assert "<title>For the Captain</title>" in ana.page().text


def test_a_deck_is_tried_alone_with_its_pictures(club):
    visitor = opened(club, "/games/views/practice")
    assert picture_at(visitor).headers["content-type"] == "image/jpeg"
    visitor.table.play()
    assert 'href="/games/views">Open a real table' in visitor.page().text


def test_printing_warns_first_if_it_would_spoil_the_game(club):
    page = http.get(f"{club.url}/games/the-fire").text
    assert page.index("spoils the game") < page.index("/games/the-fire/print.pdf")
    assert "You lit the fire" not in page
    assert "spoils" not in http.get(f"{club.url}/games/captain").text


def test_a_deck_prints_with_its_credit_and_its_pictures(club):
    def first_page(name):
        answer = http.get(f"{club.url}/games/{name}/print.pdf")
        assert f'filename="{name}-a4.pdf"' in answer.headers["content-disposition"]
        return PdfReader(io.BytesIO(answer.content)).pages[0]

    assert re.search("(?s)ashore.*By Ida Wick", first_page("captain").extract_text())
    assert len(first_page("views").images) == 1
    assert first_page(name_for("夜"))


def test_a_table_outlives_its_file(tmp_path):
    (tmp_path / "captain.csv").write_bytes(CAPTAIN)
    with Server(tmp_path / "db", decks=tmp_path) as server:
        table = Table(server.url, "captain", 2)
        (tmp_path / "captain.csv").unlink()
        server.restart()
        assert "has no decks" in server.log
        assert http.get(f"{server.url}/games/captain").status_code == 404
        assert "Drowning and mutiny" in table[0].page().text
        assert table.play()["status"] == "finished"


def test_a_missing_folder_stops_the_server_from_starting(tmp_path):
    options = ("--decks", tmp_path / "gone", "--database", tmp_path / "db", "--port", "0")
    command = (sys.executable, "-m", "gloaming", "serve", *options)
    ran = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert ran.returncode == 1
    assert ran.stderr.startswith(f"Cannot read the folder of decks, {tmp_path / 'gone'}: ")


@pytest.mark.parametrize("stem", ["夜", "..", "a" * 200, 'a"b\n', "Straße 2", "%2F"])
def test_any_files_name_gives_a_plain_address(stem):
    assert re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", name_for(stem))
    assert len(name_for(stem)) < 70
