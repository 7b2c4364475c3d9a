from gloaming.table.actions import devices
from gloaming.table.engine import offers
from gloaming.table.model.tokens import digest
from tests.table.helpers import key_of, knock, leave, link, refused, shade_scene, shadow


def redeem(game, secret):
    return game.amend(lambda draft: devices.redeem(draft, "tablet", secret))


def test_a_link_moves_a_seat_once_and_is_not_stored():
    game = shadow()
    secret = link(game, "s2", "move-device")
    assert secret not in repr(game.table.snapshot)
    assert redeem(game, secret) == "s2"
    assert not game.table.shows_to("Ben")
    with refused(game, "link-expired"):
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
        with refused(game, "only-watching"):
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
