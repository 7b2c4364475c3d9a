"""What the table needs of every game's words, so that it never has to take a sentence apart."""

from random import Random

import pytest

from gloaming.kit import Telling
from gloaming.testing import Rehearsal
from gloaming.testing.players import next_play


def positions(name):
    """Play a game with many optional moves, and yield it before each."""
    options = {"scenes_per_act": 2} if name == "in-my-shadow" else {}
    game, random = Rehearsal(name, 4, mode="written", options=options), Random(0)
    while not game.finished:
        yield game
        seat, chosen, values = next_play(game.table, random, optional_chance=0.7)
        game.submit(seat, chosen.key, values)


@pytest.mark.parametrize("name", ["in-my-shadow", "shade", "prompt-deck"])
def test_whenever_the_game_waits_its_line_has_a_place_for_whom(name):
    lines = {game.view(None).waiting_line for game in positions(name) if game.table.awaited_by_game}
    assert {line.count("{who}") for line in lines} == {1}


@pytest.mark.parametrize("name", ["in-my-shadow", "shade"])
def test_a_telling_has_a_summary_exactly_if_it_leads_in_to_typed_words(name):
    *_, game = positions(name)
    told = (entry.event.tell(game.table.circle, "Ana") for entry in game.journal)
    tellings = [each if isinstance(each, Telling) else Telling(each) for each in told]
    assert {(each.text.endswith(":"), bool(each.summary)) for each in tellings} == {
        (True, True),
        (False, False),
    }


@pytest.mark.parametrize("name", ["in-my-shadow", "shade"])
def test_guidance_is_two_sentences_at_most(name):
    said = {game.view(seat).guidance for game in positions(name) for seat in ("s1", "s2", None)}
    assert [each for each in said if each.count(".") > 2 or len(each) > 110] == []


def test_whoever_holds_a_prompt_has_the_chip_and_no_progress_tells_how_many_are_left():
    view = Rehearsal("prompt-deck", 3).view(None)
    assert ([each.seat for each in view.badges if each.directing], view.progress) == (["s1"], None)
