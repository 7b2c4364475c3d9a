from gloaming.i18n import number_word
from gloaming.kit import Deck
from gloaming.table.actions import lobby
from gloaming.table.engine import status
from gloaming.testing.rehearsal import Rehearsal
from tests.support.messages import numbers_in
from tests.table.helpers import leave, refused, waiting_room

START = "table.start:lobby"


def test_any_seat_can_start_once_there_are_enough():
    game = waiting_room(2)
    assert game.awaited == ()
    with refused(game, "cannot-start", count=number_word(1)) as caught:
        game.submit("s1", START, {})
    assert status.waiting_line(game.table, "s1") == caught.value.message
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


def test_options_that_a_larger_table_outgrows_keep_it_from_starting():
    game = waiting_room(8, options={"scenes_per_act": 20})
    with refused(game, "cannot-start") as caught:
        game.submit("s1", START, {})
    assert numbers_in(caught.value.message) == {8, 13, 20}


def test_a_deck_is_refused_if_it_is_too_small_or_the_game_has_begun():
    game = waiting_room(game="shade")
    small = Deck(game.table.deck.cards[:14])
    with refused(game, "unusable-deck") as caught:
        game.amend(lambda draft: lobby.use_deck(draft, "s1", small))
    assert 15 in numbers_in(caught.value.message)
    game.play("s1", "start")
    with refused(game, "already-started"):
        game.amend(lambda draft: lobby.use_deck(draft, "s1", game.table.deck))


def test_a_full_table_says_how_many_it_seats():
    game = waiting_room(8)
    with refused(game, "table-full") as caught:
        game.arrive("Ivy")
    assert numbers_in(caught.value.message) == {8}


def test_someone_who_leaves_the_lobby_frees_their_name_and_sees_no_more():
    game = waiting_room()
    leave(game, "s1")
    assert not game.table.shows_to("Ana")
    assert game.arrive("Ana") == "s4"
