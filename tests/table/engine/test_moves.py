import pytest

from gloaming.table.engine import offers
from tests.table.helpers import advance_to, choices, key_of, refused, shade_scene, shadow


@pytest.mark.parametrize("key", ["", "lay", ":", "table.fly:any", "table.:any"])
def test_what_is_not_a_key_is_refused(key):
    game = shadow()
    with refused(game, "unknown-move"):
        game.submit("s1", key, {})


def test_another_seats_move_is_refused():
    game = shade_scene()
    with refused(game, "not-offered"):
        game.submit("s2", key_of(game, "s1", "end-scene"), {})


def test_a_card_from_another_hand_is_refused():
    game = shadow()
    with refused(game, "not-a-choice", field="card"):
        game.play("s1", "lay", card=choices(game, "s2", "lay")[0])


def test_six_cards_chosen_at_once_all_land_once_each():
    game = shadow(6)
    seats = game.table.circle.seats
    taps = [(s, key_of(game, s, "lay"), {"card": choices(game, s, "lay")[:1]}) for s in seats]
    for tap in taps:
        game.submit(*tap)
    with refused(game, "not-offered"):
        game.submit(*taps[0])
    assert [entry["seat"] for entry in game.entries("card-laid")] == [*seats]


def test_a_late_end_of_scene_does_not_end_the_next():
    game = shade_scene()
    late = key_of(game, "s1", "end-scene")
    game.submit("s1", late, {})
    with refused(game, "moment-passed"):
        game.submit("s2", late, {})


def test_a_move_after_the_end_is_told_so():
    game = shade_scene()
    late = key_of(game, "s1", "end-scene")
    game.run()
    with refused(game, "game-over"):
        game.submit("s1", late, {})


def test_asking_for_the_jokers_move_gets_the_same_answer_as_any_other_seats_move():
    game = shadow()
    director = advance_to(game, "end-scene")
    holder = game.state.holder
    other = next(seat for seat in game.table.circle.seats if seat not in (holder, director))
    assert offers.awaited(game.table) == (director,)
    for key in (key_of(game, holder, "read-note"), key_of(game, director, "end-scene")):
        with refused(game, "not-offered"):
            game.submit(other, key, {})
