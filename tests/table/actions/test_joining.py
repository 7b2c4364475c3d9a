from gloaming import limits
from gloaming.table.actions import devices, joining
from gloaming.table.engine import offers
from gloaming.table.model.tokens import digest
from tests.table.helpers import carry, key_of, leave, link, refused, shade_scene, shadow, vote


def knock(game, holder, name, instead_of=""):
    return game.amend(lambda draft: joining.ask_for_seat(draft, holder, name, instead_of))


def redeem(game, secret):
    return game.amend(lambda draft: devices.redeem(draft, "tablet", secret))


def test_a_knock_never_holds_the_table_up():
    game = shade_scene()
    game.arrive("Ivy")
    assert game.awaited == ("s1",)


def test_knocking_twice_is_one_knock():
    game = shade_scene()
    assert game.arrive("Ivy") == game.arrive("Ivy")
    assert len(game.table.snapshot.motions) == 1


def test_two_knocks_under_one_name_give_one_seat():
    game = shade_scene()
    knock(game, "first", "Ivy")
    knock(game, "second", "ivy")
    game.agree()
    assert (game.table.shows_to("first"), game.table.shows_to("second")) == (True, False)


def test_two_knocks_for_the_last_seat_give_one_seat():
    game = shade_scene(7)
    game.arrive("Ivy")
    game.arrive("Jo")
    game.agree()
    assert len(game.table.seated) == 8
    assert not game.table.has_knocking("Jo")


def test_only_so_many_can_wait_at_the_door():
    game = shade_scene()
    for number in range(limits.KNOCKS):
        game.arrive(f"Guest {number}")
    with refused(game, "door-busy"):
        game.arrive("Ivy")


def test_a_closed_door_and_a_finished_game_take_nobody():
    game = shade_scene()
    game.play("s2", "door", "close")
    with refused(game, "door-closed"):
        game.arrive("Ivy")
    game.play("s3", "door", "open")
    carry(game, "s1", "end")
    with refused(game, "game-over"):
        game.arrive("Ivy")


def test_a_lost_seat_comes_back_as_it_was_and_the_old_device_loses_it():
    game = shadow()
    game.play("s2", "prefer", on="yes")
    before = game.view("s2"), game.offers("s2"), game.offers("s2", "prefer")
    assert knock(game, "new phone", "Ben", instead_of="ben") == "s2"
    assert not game.table.shows_to("new phone")
    game.agree()
    assert game.table.seats_of("new phone") == ("s2",)
    assert not game.table.shows_to("Ben")
    assert (game.view("s2"), game.offers("s2"), game.offers("s2", "prefer")) == before


def test_a_player_who_is_still_here_can_refuse_to_be_replaced():
    game = shadow()
    knock(game, "stranger", "Ben", instead_of="Ben")
    vote(game, "yes", "s1")
    vote(game, "no", "s2")
    assert game.table.seats_of("Ben") == ("s2",)
    assert not game.table.has_knocking("stranger")


def test_a_substitute_inherits_no_private_choice_and_no_vote_about_the_last_holder():
    game = shadow()
    game.play("s2", "prefer", on="yes")
    game.arrive("Ivy", instead_of="Ben")
    game.play("s1", "remove", seat="s2")
    game.agree()
    assert game.table.seats_of("Ivy") == ("s2",)
    assert game.table.player("s2").preferences == ()


def test_a_seat_can_be_asked_for_only_by_a_real_name_and_under_a_free_one():
    game = shadow()
    with refused(game, "no-such-player", "called Zed"):
        game.arrive("Ivy", instead_of="Zed")
    with refused(game, "name-taken"):
        game.arrive("Ana", instead_of="Ben")


def test_a_link_moves_a_seat_once_and_is_not_stored():
    game = shadow()
    secret = link(game, "s2", "move-device")
    assert secret not in repr(game.table.snapshot)
    assert redeem(game, secret) == "s2"
    assert not game.table.shows_to("Ben")
    with refused(game, "link-expired", "used already"):
        redeem(game, secret)


def test_a_link_dies_with_time_with_a_newer_link_and_with_its_seat():
    game = shadow(5)
    old = link(game, "s1", "move-device")
    game.time += 15 * 60
    replaced, _ = link(game, "s2", "move-device"), link(game, "s2", "move-device")
    orphaned = link(game, "s3", "move-device")
    leave(game, "s3")
    for secret in (old, replaced, orphaned, ""):
        with refused(game, "link-expired"):
            redeem(game, secret)


def test_one_device_can_hold_the_whole_table():
    game = shadow(3)
    for seat in game.table.circle.seats:
        redeem(game, link(game, seat, "move-device"))
    assert game.table.seats_of("tablet") == ("s1", "s2", "s3")


def test_a_link_for_watching_works_until_anyone_revokes_it():
    game = shadow()
    watcher = digest(link(game, "s1", "watch-link"))
    assert (game.table.shows_to(watcher), game.table.seats_of(watcher)) == (True, ())
    game.play("s3", "revoke-links")
    assert not game.table.shows_to(watcher)


def test_a_spectator_can_pause_and_nothing_else():
    game = shade_scene()
    game.submit(None, offers.PAUSE_KEY, {})
    game.time += 10
    assert [each.key for each in offers.all_offers(game.table, None)] == [offers.PAUSE_KEY]
    for action in ("resume", "strike", "add-line", "say"):
        with refused(game, "only-watching", "you can only pause"):
            game.submit(None, key_of(game, "s1", action), {})


def watched_and_then_seated():
    game = shade_scene(4)
    game.amend(lambda draft: devices.ask_to_watch(draft, "Ivy"))
    game.agree()
    assert (game.table.shows_to("Ivy"), game.table.seats_of("Ivy")) == (True, ())
    seat = game.arrive("Ivy")
    game.agree()
    return game, seat


def test_someone_who_watched_before_taking_a_seat_is_still_shut_out_when_removed():
    game, seat = watched_and_then_seated()
    game.play("s1", "remove", seat=seat)
    game.agree()
    assert not game.table.shows_to("Ivy")


def test_a_lost_phone_that_once_watched_is_still_shut_out():
    game, seat = watched_and_then_seated()
    knock(game, "tablet", "Ivy", instead_of="Ivy")
    game.agree()
    assert (game.table.seats_of("tablet"), game.table.shows_to("Ivy")) == ((seat,), False)


def test_a_phone_that_once_watched_sees_nothing_after_its_seat_has_moved():
    game, seat = watched_and_then_seated()
    redeem(game, link(game, seat, "move-device"))
    assert (game.table.seats_of("tablet"), game.table.shows_to("Ivy")) == ((seat,), False)
