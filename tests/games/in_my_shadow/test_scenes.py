from gloaming.games.in_my_shadow.script import ACTS
from tests.games.in_my_shadow.playing import (
    begin,
    hand,
    laid,
    lay,
    places,
    play_scene,
    stack,
    table,
    to_act,
)
from tests.games.tables import block, data, hear_everyone, offered


def test_five_acts_run_in_order_and_then_the_game_ends():
    game = to_act(table(scenes=1), 5)
    play_scene(game)
    assert game.finished
    assert data(game, "act-began") == [{"act": act} for act in range(1, 6)]


def test_the_table_checks_in_before_the_last_act():
    game = to_act(table(scenes=1), 4)
    begin(game)
    game.play(game.state.director, "end-scene")
    assert (game.table.hold, game.state.act) == ("check-in", 4)
    hear_everyone(game)
    assert game.state.act == 5


def test_everyone_lays_one_card_in_any_order_face_up_at_once_the_director_too():
    game = stack(table(3), "2C", "3C", "4D")
    game.play("s3", "lay", card="4D")
    assert places(game) == {"s1": "empty", "s2": "empty", "s3": "4D"}
    game.play("s2", "lay", card="3C")
    assert (offered(game, "lay"), offered(game, "begin-scene")) == (["s1"], [])
    begin(game, "2C")
    [began] = data(game, "scene-began")
    assert (began["act"], began["scene"], began["director"]) == (1, 1, "s1")
    assert [*began["cards"]] == [
        {"seat": "s3", "face": "4D"}, {"seat": "s2", "face": "3C"}, {"seat": "s1", "face": "2C"},
    ]  # fmt: skip


def test_a_card_can_be_taken_back_until_the_director_begins_the_scene():
    game = laid("2C 3D 4S")
    game.play("s2", "take-back")
    assert ("3D" in hand(game, "s2"), game.awaited) == (True, ("s2",))
    begin(game)
    assert offered(game, "take-back") == []


def test_one_director_frames_casts_and_closes_each_scene():
    game = laid("2C QD 4S")
    for action in ("begin-scene", "cast", "cast-new"):
        assert offered(game, action) == ["s1"]
    begin(game)
    for action in ("end-scene", "cast", "cast-new"):
        assert offered(game, action) == ["s1"]


def test_the_chip_moves_one_seat_left_after_every_scene_and_across_acts():
    game = to_act(table(4, 3, first="s3"), 3)
    assert data(game, "scene-began", "director") == ["s3", "s4", "s1", "s2", "s3", "s4"]
    assert game.state.director == "s1"


def test_used_cards_are_gone_until_hands_are_empty_and_the_next_act_is_dealt():
    game = table()
    deck = game.state.deck
    for left in (3, 2, 1):
        assert (game.state.act, len(hand(game, "s2"))) == (1, left)
        play_scene(game)
    used = [card["face"] for cards in data(game, "scene-began", "cards") for card in cards]
    assert sorted(used) == sorted(deck)
    assert (game.state.act, len(hand(game, "s2"))) == (2, 3)


def test_acts_two_and_three_ask_their_director_for_a_time_frame_which_lasts_the_act():
    game = table(scenes=1)
    for act, place in [(1, "act"), (2, ""), (3, ""), (4, "act")]:
        director = to_act(game, act).state.director
        assert game.offers(director, "time-frame")[0].place == place
        game.play(director, "time-frame", when=f"winter {act}")
        lay(game)
        scene = block(game, None, "table")
        assert scene.title == ACTS[act - 1].title
        assert [n for n in range(1, 5) if f"winter {n}" in scene.note] == [act]


def test_by_post_a_queued_card_stays_secret_and_is_laid_when_the_scene_ends():
    game = stack(table(3, mode="post"), "2C 9C", "3C 8C", "4D")
    begin(game, "2C 3C 4D")
    seen = (game.view("s1"), game.entries())
    game.play("s2", "queue", card="8C")
    assert (game.view("s1"), game.entries()) == seen
    game.play("s1", "queue", card="9C")
    game.play("s1", "unqueue")
    play_scene(game)
    assert places(game) == {"s1": "empty", "s2": "8C", "s3": "empty"}
    assert game.awaited == ("s1", "s3")


def test_a_director_who_is_giving_out_parts_has_the_queue_under_more():
    game = stack(table(3, mode="post"), "2C 9C", "3C 8C", "4D")
    for seat, card in (("s1", "2C"), ("s2", "3C"), ("s3", "4D")):
        game.play(seat, "lay", card=card)
    assert [game.offers(seat, "queue")[0].place for seat in ("s1", "s2")] == ["more", "hand"]


def test_spoken_play_has_no_queue():
    assert offered(laid("2C 3D 4S"), "queue") == []
