"""Whole pages, with their moments and what they name for motion, give nothing away."""

import re
from random import Random

import pytest

from gloaming.table.actions import run_game
from gloaming.table.model.memo import Memo
from gloaming.testing import Rehearsal
from gloaming.testing.players import next_play
from tests.support.screens import page_of, viewer
from tests.support.staging import reach

ALL = ("s1", "s2", "s3")


def seen(table, seat, held):
    page = page_of(viewer(table, seat, held=held))
    return re.sub(r'name="request_id" value="\w+"', "", page)


@pytest.mark.parametrize(
    ("name", "mode"), [("in-my-shadow", "spoken"), ("in-my-shadow", "post"), ("shade", "spoken")]
)
def test_redealing_changes_no_page_at_any_position(name, mode):
    options = {"scenes_per_act": 2} if name == "in-my-shadow" else {}
    game, random, moved = Rehearsal(name, 3, mode=mode, options=options), Random(2), 0
    # A phone, a spectator, and devices with every seat and with some, on which no hand is showing.
    devices = [("s1", None), (None, None), (None, ALL), (None, ("s1", "s2"))]
    while not game.finished:
        table = game.table
        for seat, held in devices:
            state = table.game.redeal(table.state, seat, run_game.context(table))
            if state != table.state:
                moved += 1
                redealt = table.but(state=state, memo=Memo())
                assert seen(redealt, seat, held) == seen(table, seat, held), (seat, held)
        seat, chosen, values = next_play(table, random, optional_chance=0.3)
        game.submit(seat, chosen.key, values)
    assert moved > 10


@pytest.mark.parametrize("act", [1, 2])
def test_a_device_with_every_seat_is_the_same_whoever_holds_the_joker(act):
    def in_a_scene(game):
        playing = game.state.act == act and game.offers("s2", "end-scene")
        return playing and not game.state.holder_known

    table, pages = reach("in-my-shadow", 3, in_a_scene).table, {}
    for _ in range(40):
        state = table.game.redeal(table.state, None, run_game.context(table))
        pages[state.holder] = seen(table.but(state=state, memo=Memo()), None, ALL)
    assert len(pages) == 3
    assert len(set(pages.values())) == 1


def moments_of(game):
    page = page_of(viewer(game.table, "s2"))
    return "".join(re.findall(r'<section class="moment.*?</section>', page, re.S))


def test_struck_words_leave_their_moment():
    game = reach("in-my-shadow", 3, lambda game: game.offers("s1", "read-note"))
    game.play("s1", "read-note", note="MARKER")
    assert "MARKER" in moments_of(game)
    game.play("s2", "strike", entry=game.journal[-1].id)
    assert "MARKER" not in page_of(viewer(game.table, "s2"))


def test_a_struck_name_leaves_the_moments_that_mention_it():
    game = Rehearsal("shade", 3)
    game.play("s1", "name", name="MARKER")
    naming = game.journal[-1].id
    game.run(until=lambda: "MARKER" in moments_of(game))
    assert not game.finished
    game.play("s2", "strike", entry=naming)
    assert "MARKER" not in page_of(viewer(game.table, "s2"))


def test_a_struck_card_leaves_the_moment_in_which_it_was_drawn():
    game = reach("shade", 3, lambda game: any(p.moment and p.cards for p in game.passages()))
    [card] = [p.moment.card for p in game.passages() if p.moment and p.cards]
    assert card.top in moments_of(game)
    game.play("s2", "strike-card", card=str(card.index))
    assert card.top not in page_of(viewer(game.table, "s2"))
