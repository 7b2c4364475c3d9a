"""Where things lie on a Shade table, and how its seats are shown."""

import pytest

from gloaming.games.shade.cards import DEATH
from gloaming.kit import Badge, Progress
from gloaming.testing import Rehearsal
from tests.games.shade.playing import (
    all_dead,
    begun,
    drawing,
    dying,
    end_scene,
    fading,
    haunted,
    play_stage,
)
from tests.games.tables import badge, block, leave


def holds_death(game, seat):
    return block(game, seat, "hand").cards[-1] == DEATH


def test_progress_names_the_stage_and_what_comes_after_it():
    games = (Rehearsal("shade", 3), begun(), drawing(), dying(), haunted(), all_dead())
    assert [game.view(None).progress for game in games] == [
        Progress("Before childhood", 0, 5),
        Progress("Childhood", 1, 5),
        Progress("After childhood", 1, 5),
        Progress("After childhood", 1, 5),
        Progress("Adolescence", 2, 5),
        Progress("Epilogues", 5, 5),
    ]


def test_a_hand_has_the_cards_held_and_then_death_and_a_spectator_has_none():
    game = haunted()
    hand = block(game, "s3", "hand")
    assert (hand.role, hand.cards[-1]) == ("hand", DEATH)
    assert tuple(card.index for card in hand.cards[:-1]) == game.state.life("s3").hand
    assert not holds_death(game, "s1")
    assert block(game, None, "hand") is None


@pytest.mark.parametrize("deaths", [True, False])
def test_a_child_holds_death_from_the_deal_only_if_children_may_die(deaths):
    game = Rehearsal("shade", 3, options={"childhood_deaths": deaths})
    assert holds_death(game, "s2") == deaths
    game.play("s1", "begin")
    assert holds_death(game, "s2") == deaths
    play_stage(game)
    assert holds_death(game, "s2")


def test_death_leaves_the_other_hands_once_enough_have_died():
    assert not holds_death(dying(), "s2")


def test_every_life_lies_open_at_its_seat():
    game = haunted()
    ghost, living = block(game, None, "life-s1"), block(game, None, "life-s2")
    assert (ghost.role, ghost.seat, ghost.note) == ("open-hand", "s1", "Died in childhood")
    assert [card.look for card in ghost.cards] == ["bottom"] * 5
    assert [card.look for card in living.cards] == ["top"] * 4 + ["lost", "dark"]
    leave(game, "s4")
    assert block(game, None, "life-s4") is None


def test_a_badge_shows_the_character_and_how_their_life_stands():
    game = haunted()
    game.play("s2", "name", name="Mara")
    assert [badge(game, seat) for seat in ("s1", "s2", "s3")] == [
        Badge("s1", "haunts Mara", character="A ghost", ghost=True),
        Badge("s2", "directing", standing=True, character="Mara", directing=True, lights=(4, 5)),
        Badge("s3", "", lights=(4, 5)),
    ]


def test_an_epilogue_shows_everyone_that_life_and_nobody_their_abilities():
    game = all_dead()
    end_scene(game)
    for looks in (["top"] * 4 + ["lost"], ["top"] * 5):
        for viewer in ("s1", "s2", "s3", None):
            assert [card.look for card in block(game, viewer, "then").cards] == looks
            assert block(game, viewer, "hand") is None
        if game.offers("s2", "set-epilogue"):
            game.play("s2", "set-epilogue", stage="1")


def test_a_written_epilogue_leaves_its_traits_to_the_story():
    game = all_dead(mode="written")
    end_scene(game)
    assert block(game, None, "then")
    game.play("s2", "set-epilogue", stage="1")
    assert block(game, None, "then") is None


def test_in_the_epilogues_the_dead_are_at_rest_and_none_goes_by_a_players_name():
    game = fading()
    while game.state.part != "epilogues":
        end_scene(game)
    others = [each for each in game.view(None).badges if not each.directing]
    assert {each.text for each in others} == {"at rest"}
    assert {each.character for each in others} == {"A ghost", "A life"}
    assert game.view(None).ties == ()


def test_ghosts_with_no_name_are_counted_and_so_is_one_whose_name_is_struck():
    game = fading()
    assert game.view(None).caption == "with two unnamed ghosts"
    game.play("s1", "name", name="Mara")
    assert game.view(None).caption == "with Mara’s ghost and an unnamed ghost"
    game.play("s1", "strike", entry=game.table.snapshot.entries)
    assert game.view(None).caption == "with two unnamed ghosts"


def test_people_are_chosen_by_tapping_their_seats():
    def on_seats(game, seat):
        return {offer.action for offer in game.offers(seat) if offer.on_seats}

    game = begun()
    game.play("s1", "invite", guest="s2")
    assert on_seats(game, "s1") == {"invite", "dismiss"}
    assert on_seats(drawing(s1="s2 s3"), "s1") == {"choose-drawer"}
    game = haunted()
    leave(game, "s2")
    assert on_seats(game, "s1") == {"haunt"}
    assert "Tap someone living" in game.view("s1").guidance
