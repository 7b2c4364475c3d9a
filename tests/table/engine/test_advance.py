"""A `Rehearsal` takes the server's path. `operating/test_faulty_games.py` is the server's half."""

import pytest

from gloaming.installed import installed_games
from gloaming.testing.rehearsal import Rehearsal
from tests.operating.brittle import PLACES, WORDS, Brittle


# A state that cannot be stored fails in the commit, which only the server has.
@pytest.mark.parametrize("place", [place for place in PLACES if place != "state"])
def test_a_game_that_raises_loses_that_move_in_a_rehearsal_too(monkeypatch, place):
    monkeypatch.setitem(installed_games(), "brittle", Brittle())
    game = Rehearsal("brittle", 2)
    table, entries = game.table, game.entries()

    with pytest.raises(ValueError, match=WORDS):
        game.play("s1", "tap", place=place)
    assert (game.table, game.entries()) == (table, entries)

    game.play("s1", "tap", place="nowhere")
    assert (game.table.revision, len(game.entries("tapped"))) == (table.revision + 1, 1)
