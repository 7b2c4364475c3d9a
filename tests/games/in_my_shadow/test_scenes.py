import re

import pytest

from gloaming.games.in_my_shadow.script import ACTS
from tests.games.in_my_shadow.playing import (
    begin,
    hand,
    laid,
    lay,
    play_scene,
    stack,
    table,
    to_act,
)
from tests.games.tables import badge, block, data, hear_everyone, offered, story


def test_five_acts_run_in_order_and_then_the_game_ends():
    game = to_act(table(scenes=1), 5)
    play_scene(game)
    assert game.finished
    assert data(game, "act-began") == [{"act": act} for act in range(1, 6)]
    assert [each.text for each in game.passages() if each.style == "chapter"] == [
        "Act one: The discovery",
        "Act two: Earlier life",
        "Act three: The turning point",
        "Act four: Childhood",
        "Act five: The breaking point",
    ]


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
    places = [(card.face, card.caption) for card in block(game, None, "table").cards]
    assert places == [("", "Ana"), ("", "Ben"), ("4D", "Cy")]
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
    assert game.view("s1").guidance.startswith("Set one scene from these cards")
    for action in ("begin-scene", "cast", "cast-new"):
        assert offered(game, action) == ["s1"]
    begin(game)
    for action in ("end-scene", "cast", "cast-new"):
        assert offered(game, action) == ["s1"]
    assert [each.seat for each in game.view(None).badges if "director" in each.text] == ["s1"]


def test_the_chip_moves_one_seat_left_after_every_scene_and_across_acts():
    game = to_act(table(4, 3, first="s3"), 3)
    assert data(game, "scene-began", "director") == ["s3", "s4", "s1", "s2", "s3", "s4"]
    assert badge(game, "s1").text == "director"


def test_used_cards_are_gone_until_hands_are_empty_and_the_next_act_is_dealt():
    game = table()
    deck = game.state.deck
    for left in (3, 2, 1):
        assert (game.state.act, len(hand(game, "s2"))) == (1, left)
        play_scene(game)
    used = [card["face"] for cards in data(game, "scene-began", "cards") for card in cards]
    assert sorted(used) == sorted(deck)
    assert (game.state.act, len(hand(game, "s2"))) == (2, 3)


@pytest.mark.parametrize(
    ("act", "prompts"),
    [
        (1, ["just come to light", "may have happened earlier", "Nobody plays them"]),
        (2, ["a long stretch", "leaving out childhood"]),
        (3, ["One great change", "a short stretch"]),
        (4, ["as a child", "had been born by then"]),
        (5, ["comes to the decision", "several pressures", "those who tried to help"]),
    ],
)
def test_each_act_opens_by_saying_when_it_is_set_and_keeps_ideas_on_request(act, prompts):
    game = to_act(table(scenes=1), act)
    for prompt in prompts:
        assert prompt in game.view("s2").title_card.text
    ideas = block(game, "s2", "act")
    assert (ideas.folded, tuple(item.title for item in ideas.items)) == (True, ACTS[act - 1].ideas)


def test_no_scene_idea_names_a_method_or_a_pact():
    ideas = " ".join(idea for act in ACTS for idea in act.ideas)
    assert not re.search(r"\b(pact|pills?|rope|gun|overdose|hang|jump|drown|poison)", ideas, re.I)


def test_acts_two_and_three_ask_their_director_for_a_time_frame_which_lasts_the_act():
    game = table(scenes=1)
    for act, place in [(1, "act"), (2, ""), (3, ""), (4, "act")]:
        director = to_act(game, act).state.director
        assert game.offers(director, "time-frame")[0].place == place
        game.play(director, "time-frame", when=f"winter {act}")
        lay(game)
        scene = block(game, None, "table")
        assert (scene.title, scene.note) == (ACTS[act - 1].title, f"When: winter {act}.")


def test_the_book_gives_each_cards_meaning_and_says_who_takes_which_part():
    game = laid("JC 3D JOKER 4H", act=2)
    begin(game)
    heading = [each for each in game.passages() if each.style == "scene"][-1]
    assert [card.caption for card in heading.cards] == [
        "Ana · secret", "Ben · description", "Cy · Main Character", "Dee · dialogue",
    ]  # fmt: skip
    assert heading.detail == "Ana takes the part of the jack of clubs."
    assert story(game)[-1] == heading.text


def test_by_post_a_queued_card_stays_secret_and_is_laid_when_the_scene_ends():
    game = stack(table(3, mode="post"), "2C 9C", "3C 8C", "4D")
    begin(game, "2C 3C 4D")
    seen = (game.view("s1"), game.entries())
    game.play("s2", "queue", card="8C")
    assert (game.view("s1"), game.entries()) == seen
    game.play("s1", "queue", card="9C")
    game.play("s1", "unqueue")
    play_scene(game)
    assert [card.face for card in block(game, None, "table").cards] == ["", "8C", ""]
    assert game.awaited == ("s1", "s3")


def test_spoken_play_has_no_queue():
    assert offered(laid("2C 3D 4S"), "queue") == []
