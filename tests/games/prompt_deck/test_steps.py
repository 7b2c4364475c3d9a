"""Each kind of step, at a whole table."""

import pytest

from gloaming.testing import Rehearsal, check_game
from tests.games.prompt_deck.sheets import TEMPLATES, read, template

CARDS = "".join(f"\n{pile},{pile}{n},Text,Back" for pile in "ab" for n in range(1, 7))


def deck_of(*steps):
    return read("Pile,Title,Text,Back" + "".join(f"\nstep,{each}" for each in steps) + CARDS)


def playing(*steps, players=3, seed=0):
    return Rehearsal("prompt-deck", players, seed, deck=deck_of(*steps))


def on_table(game):
    return [card for card in game.view(None).blocks[0].cards if card.top]


def titles(game):
    return [card.top for card in on_table(game)]


def turns(game):
    """Give the titles on the table at each turn, taking the first of any choice."""
    found = []
    while not game.finished:
        found.append(titles(game))
        if game.offers(game.state.holder, "choose"):
            game.play(game.state.holder, "choose", card=str(on_table(game)[0].index))
        game.play(game.state.holder, "done")
    return found


@pytest.mark.parametrize(
    "steps",
    [
        ["read,a", "draw 2,b", "read 1,b"],
        ["everyone 2,a"],
        ["rotate 2,a,b"],
        ["choose 4,a", "choose,b"],
        ["assemble 4,a,b"],
        ["deal 2,a", "draw 2,b"],
        ["deal in order,a", "draw 1,b", "deal,a"],
    ],
    ids=" ".join,
)
def test_each_kind_of_step_conforms(steps):
    deck = deck_of(*steps)
    check_game("prompt-deck", seats=[3], modes=["spoken", "post"], deck=deck, scrutiny=0.2)


@pytest.mark.parametrize("name", TEMPLATES)
def test_each_template_conforms(name):
    check_game("prompt-deck", seats=[4], modes=["written"], deck=template(name))


def test_a_pile_is_read_in_order_and_is_part_of_the_story_once_that_has_begun():
    game = playing("read 2,a", "draw 1,b", "read,a")
    assert [each for [each] in turns(game) if each < "b"] == [f"a{n}" for n in range(1, 7)]
    assert (len(game.entries("instruction-read")), len(game.entries("card-read"))) == (2, 4)


def test_no_card_is_drawn_twice():
    assert sorted(turns(playing("draw 2,a", "draw,a"))) == [[f"a{n}"] for n in range(1, 7)]


def test_piles_are_rotated_through():
    found = turns(playing("draw 4,b", "rotate 3,a,b"))[4:]
    assert "".join(title[0] for [title] in found) == "ababa"


def test_everyone_answers_the_same_card_in_one_scene():
    game = playing("everyone,a", "draw 1,b")
    card = titles(game)
    for seat in ("s1", "s2", "s3"):
        assert (game.awaited, titles(game)) == ((seat,), card)
        assert game.offers(seat, "done")[0].closes == (seat == "s3")
        game.play(seat, "pass" if seat == "s2" else "done")
    assert titles(game) != card
    assert len(game.entries("scene-ended")) == 1


def test_a_card_for_everyone_passes_over_whoever_is_away():
    game = playing("everyone,a")
    game.play("s2", "away")
    game.play("s1", "done")
    game.play("s3", "done")
    assert game.finished


def test_a_choice_shows_its_cards_and_then_the_back_of_the_chosen_one():
    game = playing("choose 3 x 1,a")
    *_, last = offered = on_table(game)
    assert len(offered) == 3
    assert "Back" not in repr(game.view("s1"))
    game.play("s1", "choose", card=str(last.index))
    assert [(c.top, c.bottom) for c in game.view("s2").blocks[0].cards] == [
        (last.top, "Text"),
        ("", "Back"),
    ]
    game.play("s1", "undo")
    assert on_table(game) == offered


def test_a_struck_card_leaves_the_rest_of_a_choice():
    game = playing("choose 3,a")
    struck, *rest = on_table(game)
    game.play("s2", "strike-card", card=str(struck.index))
    assert on_table(game) == rest


def test_an_assembled_card_has_a_part_from_each_pile_which_comes_round_again():
    found = turns(playing("assemble 12,a,b"))
    assert sorted(a for a, _ in found) == sorted([f"a{n}" for n in range(1, 7)] * 2)
    assert {b[0] for _, b in found} == {"b"}


def test_one_part_can_be_changed_through_its_whole_pile():
    game = playing("assemble 1,a,b")
    other, seen = titles(game)[1], {tuple(titles(game))}
    for _ in range(5):
        game.play("s1", "change", card=str(on_table(game)[0].index))
        seen.add(tuple(titles(game)))
    assert seen == {(f"a{n}", other) for n in range(1, 7)}
    assert len(turns(game)) == 1


def test_a_struck_part_is_replaced_and_never_comes_again():
    game = playing("assemble 12,a,b")
    struck, kept = on_table(game)
    game.play("s2", "strike-card", card=str(struck.index))
    game.time += 60
    game.play("s2", "resume")
    assert on_table(game)[1] == kept
    assert all(len(turn) == 2 and struck.top not in turn for turn in turns(game))


def test_going_to_the_last_card_keeps_an_ending_whole():
    game = playing("draw,a", "read 2,b")
    game.play("s1", "skip-to-last")
    assert turns(game) == [["b1"], ["b2"]]
