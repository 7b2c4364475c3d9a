import pytest

from tests.operating.brittle import PLACES, WORDS
from tests.support.api import Table, http
from tests.support.databases import execute
from tests.support.plug_ins import declare_games
from tests.support.server import Server
from tests.support.sockets import following, next_frame


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plug-ins")
    games = {"brittle": "tests.operating.brittle:Brittle", "lost": "no_such_module:Game"}
    with Server(folder / "gloaming.sqlite3", env=declare_games(folder, games)) as running:
        yield running


@pytest.mark.parametrize("place", PLACES)
def test_a_game_that_raises_loses_that_move_and_nothing_else(server, place):
    ana, ben = Table(server.url, "brittle", 2).seats
    before = ben.look()

    with following(ben) as socket:
        answer = ana.send(ana.offer("tap")["key"], {"place": [place]})
        assert (answer.status_code, answer.json()["error"]["code"]) == (503, "game-fault")
        assert ben.look() == before

        ana.do("tap", place=["nowhere"])
        assert next_frame(socket)["revision"] == before["revision"] + 1

    assert len(ben.entries("tapped")) == 1
    assert "brittle raised" in server.log
    assert WORDS not in server.log


def test_a_table_that_its_game_cannot_read_spoils_no_other_page(server):
    table = Table(server.url, "brittle", 2)
    unreadable = f"""[1, {{"broken": ["{WORDS}"]}}]""".encode().hex()
    execute(
        server.database,
        f"UPDATE tables SET state = x'{unreadable}', revision = 99 WHERE code = '{table.code}'",
    )

    assert table[0].request("GET").json()["error"]["code"] == "game-fault"
    front = http.get(server.url, headers={"cookie": f"gloaming={table[0].token}"})
    assert front.status_code == 200
    assert WORDS not in server.log


def test_a_game_that_has_lost_its_theme_is_played_in_the_house_colours(server):
    assert Table(server.url, "brittle", 2)[0].request("GET", "/story.html").status_code == 200
    assert "lost.css" in server.log
