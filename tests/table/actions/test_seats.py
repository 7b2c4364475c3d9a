import pytest

from gloaming.table.engine import offers
from gloaming.testing.rehearsal import Rehearsal
from tests.table.helpers import (
    GAMES,
    advance,
    advance_to,
    carry,
    choices,
    key_of,
    leave,
    refused,
    resume,
    shade_scene,
    shadow,
    verdicts,
)


def test_a_new_name_is_used_all_through_the_story():
    game = shade_scene()
    game.play("s1", "rename", name="Anneke")
    [began] = [entry for entry in game.journal if entry.event.kind() == "game-began"]
    assert "Anneke" in game.table.rules.passage(began).text
    assert "Ana" not in repr(game.passages())


def test_making_a_move_is_coming_back():
    game = shade_scene()
    game.play("s1", "away")
    assert game.table.present == ("s2", "s3", "s4")
    game.play("s1", "end-scene")
    assert game.table.present == ("s1", "s2", "s3", "s4")


def test_a_table_that_everyone_has_stepped_away_from_waits_for_anyone():
    game = shade_scene(3)
    for seat in game.table.circle.seats:
        game.play(seat, "away")
    assert game.awaited == ("s1", "s2", "s3")
    game.play("s2", "back")
    game.play("s2", "cover", "s1:skip")
    assert game.awaited == ("s2",)


@pytest.mark.parametrize("name", GAMES)
def test_the_game_finishes_without_whoever_it_was_waiting_for(name):
    game = Rehearsal(name, 5, mode="post")
    for _ in range(2):
        for _ in range(5):
            advance(game)
        leave(game, game.awaited[0])
    game.run()
    assert (len(game.entries("game-ended")), verdicts(game)) == (1, [])


def test_someone_who_leaves_can_still_read_and_pause_but_nothing_more():
    game = shade_scene()
    key = key_of(game, "s4", "end-for")
    leave(game, "s4")
    assert game.table.shows_to("Dee")
    assert game.table.seats_of("Dee") == ()
    assert [each.key for each in offers.all_offers(game.table, "s4")] == [offers.PAUSE_KEY]
    with refused(game, "only-watching"):
        game.submit("s4", key, {})


def test_someone_who_is_removed_cannot_read_on():
    game = shade_scene()
    carry(game, "s1", "remove", seat="s4")
    assert not game.table.shows_to("Dee")
    assert game.state.life("s4").fate == "left"


def test_with_too_few_the_game_waits_for_the_table_to_choose():
    game = shade_scene(3)
    key = key_of(game, "s1", "end-scene")
    leave(game, "s3")
    assert game.awaited == ("s1", "s2")
    assert game.table.hold == "too-few"
    with refused(game, "too-few"):
        game.submit("s1", key, {})
    carry(game, "s1", "too-few", way="go-on")
    game.run()
    assert game.state.life("s3").fate == "left"
    assert game.state.part == "epilogues"


def test_the_last_player_can_only_end_the_game():
    game = shade_scene(3)
    leave(game, "s2", "s3")
    assert choices(game, "s1", "too-few") == ["end"]
    game.play("s1", "too-few", way="end")
    assert game.finished


def test_a_game_that_everyone_leaves_is_over():
    game = shade_scene(3)
    leave(game, "s1", "s2", "s3")
    assert game.finished


def test_a_leavers_hand_waits_for_a_substitute_while_there_are_too_few():
    game = shadow(3)
    hand = game.state.hand("s3")
    leave(game, "s3")
    assert game.arrive("Ivy", instead_of="Cy") == "s3"
    game.agree()
    assert (game.table.hold, game.state.hand("s3")) == (None, hand)
    assert game.table.seats_of("Ivy") == ("s3",)
    assert not game.table.shows_to("Cy")


def test_a_leavers_hand_retires_only_when_a_pause_is_over():
    game = shadow()
    game.play("s1", "pause")
    leave(game, "s4")
    assert game.state.hand("s4")
    resume(game)
    assert game.state.hand("s4") is None


def test_a_late_arrival_sees_nothing_until_let_in_and_is_dealt_in_at_the_next_act():
    game = shadow(3, scenes=1)
    seat = game.arrive("Ivy")
    assert (game.table.has_knocking("Ivy"), game.table.shows_to("Ivy")) == (True, False)
    game.agree()
    assert (game.table.seats_of("Ivy"), game.state.hand(seat)) == ((seat,), None)
    game.play(advance_to(game, "end-scene"), "end-scene")
    assert seat in game.awaited
