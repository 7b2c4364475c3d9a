"""The table once the game is over."""

import pytest

from gloaming.testing import Rehearsal
from gloaming.web.screens.compose import compose
from tests.games.shade.playing import haunted
from tests.support.screens import viewer


def slots(game, seat, page=""):
    pieces = compose(viewer(game.table, seat, page)).pieces
    return {
        slot: [piece.part for piece in pieces.values() if piece.slot == slot]
        for slot in ("stage", "people")
    }


@pytest.mark.parametrize("begun", [lambda: haunted(3), lambda: Rehearsal("in-my-shadow", 3)])
def test_one_picture_comes_before_the_way_out_and_the_lists_are_under_people(begun):
    game = begun()
    game.run()
    shown = slots(game, "s1")
    _heading, summary, debrief, book, *_ = shown["stage"]
    assert summary.picture
    assert not summary.rows
    assert (debrief.title, book.title) == ("Before you go", "Your book")
    assert [row.item for row in shown["people"][0].rows] == [*game.view("s1").blocks[0].items]
    assert book in slots(game, None, "screen")["people"]
