import pytest

from gloaming.kit import Deck
from gloaming.table.actions import lobby
from gloaming.table.engine import status
from gloaming.table.model.refusal import Illegal
from gloaming.testing.rehearsal import Rehearsal
from tests.table.helpers import leave, refused

START = "table.start:lobby"


def waiting_room(players=3, game="in-my-shadow", **settings):
    return Rehearsal(game, players, start=False, **settings)


def test_any_seat_can_start_once_there_are_enough():
    game = waiting_room(2)
    assert game.awaited == ()
    assert status.waiting_line(game.table, "s1") == "The game needs one more player."
    with refused(game, "cannot-start", "one more player"):
        game.submit("s1", START, {})
    game.arrive("Cy")
    assert game.awaited == ("s1", "s2", "s3")
    game.submit("s3", START, {})
    assert game.table.status == "playing"


def test_a_second_start_deals_nothing():
    game = Rehearsal("shade", 3)
    with refused(game, "moment-passed"):
        game.submit("s2", START, {})


def test_the_game_begins_in_the_order_that_the_seats_were_put_in():
    game = waiting_room(4)
    game.play("s1", "move-up", seat="s4")
    game.play("s2", "move-up", seat="s2")
    leave(game, "s3")
    game.play("s1", "start")
    assert game.entries("game-began")[0]["data"] == {"seats": ("s2", "s1", "s4")}


def test_the_lobby_chooses_who_goes_first():
    game = waiting_room(game="shade")
    game.play("s1", "options", first="s3")
    game.play("s1", "start")
    assert game.awaited == ("s3",)


def test_chance_picks_who_goes_first_if_the_chosen_one_has_left():
    game = waiting_room(4, game="shade")
    leave(game, "s1")
    game.play("s2", "start")
    assert game.awaited in {("s2",), ("s3",), ("s4",)}


def test_an_option_left_alone_follows_the_mode_and_a_chosen_one_stays():
    game = waiting_room()
    game.play("s1", "options", mode="post", scenes_per_act="8")
    assert game.table.options["scenes_per_act"] == 3
    game.play("s1", "options", scenes_per_act="5")
    game.play("s1", "options", mode="spoken")
    assert game.table.options["scenes_per_act"] == 5


@pytest.mark.parametrize(
    ("game", "mode", "options", "cause"),
    [
        ("chess", "spoken", {}, "no game called “chess”"),
        ("shade", "sung", {}, "spoken, written or post"),
        ("shade", "spoken", {"dice": 2}, "no option “dice”. This game has childhood_deaths"),
        ("shade", "spoken", {"childhood_deaths": 1}, "must be true or false"),
        ("in-my-shadow", "spoken", {"scenes_per_act": 0}, "a whole number from 1 to"),
        ("in-my-shadow", "spoken", {"scenes_per_act": True}, "a whole number from 1 to"),
        ("in-my-shadow", "spoken", {"scenes_per_act": [3]}, "a whole number from 1 to"),
        ("in-my-shadow", "spoken", {"trading": "some"}, "majority, unanimous or none"),
    ],
)
def test_an_impossible_table_is_refused_with_its_cause(game, mode, options, cause):
    with pytest.raises(Illegal, match=cause):
        Rehearsal(game, 0, mode=mode, options=options, start=False)


def test_options_that_a_larger_table_outgrows_keep_it_from_starting():
    game = waiting_room(8, options={"scenes_per_act": 20})
    with refused(game, "cannot-start", "8 players 13 scenes an act at most, not 20"):
        game.submit("s1", START, {})


def test_a_deck_is_refused_if_it_is_too_small_or_the_game_has_begun():
    game = waiting_room(game="shade")
    small = Deck(game.table.deck.cards[:14])
    with refused(game, "unusable-deck", "need 15 cards"):
        game.amend(lambda draft: lobby.use_deck(draft, "s1", small))
    game.play("s1", "start")
    with refused(game, "already-started"):
        game.amend(lambda draft: lobby.use_deck(draft, "s1", game.table.deck))


def test_a_full_table_says_how_many_it_seats():
    game = waiting_room(8)
    with refused(game, "table-full", "it seats 8"):
        game.arrive("Ivy")


@pytest.mark.parametrize("name", ["", " \n\t", "\u200b\u200d", "\u3164", "\ufe0f", "\u202e", "\0"])
def test_a_name_that_shows_nothing_is_empty(name):
    game = waiting_room()
    with refused(game, "too-short", "The name is empty"):
        game.arrive(name)


def test_a_huge_name_is_told_the_limit():
    game = waiting_room()
    with refused(game, "too-long", "10,000 characters, and 40 is the most"):
        game.arrive("x" * 10_000)


@pytest.mark.parametrize(
    "name",
    ["Ana", " aNA ", "A n a", "A\u200bna", "Ana\ufe0f", "Ａｎａ", "\u0410n\u0430", "\u0391na"],
)
def test_a_name_that_looks_like_another_is_taken(name):
    game = waiting_room()
    with refused(game, "name-taken", "already called"):
        game.arrive(name)
    with refused(game, "name-taken"):
        game.play("s2", "rename", name=name)


@pytest.mark.parametrize("name", ["Aña", "Анна", "美咲", "<b>Bo</b>", "👩‍🚀"])
def test_any_other_name_is_kept_as_typed(name):
    game = waiting_room()
    seat = game.arrive(name)
    assert game.table.player(seat).name == name


def test_a_right_to_left_name_cannot_rearrange_its_sentence():
    game = waiting_room()
    game.arrive("\u202eנועה")
    assert game.passages()[-1].text == "\u2068נועה\u2069 takes a seat."


def test_someone_who_leaves_the_lobby_frees_their_name_and_sees_no_more():
    game = waiting_room()
    leave(game, "s1")
    assert not game.table.shows_to("Ana")
    assert game.arrive("Ana") == "s4"
