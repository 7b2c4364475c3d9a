"""The wording of a scene's brief, and who tells the secrets."""

import pytest

from tests.games.in_my_shadow.playing import (
    begin,
    brief,
    laid,
    lay,
    play_scene,
    stack,
    table,
    to_act,
)
from tests.games.tables import badge, block, choices, data, offered, voices


def test_the_authors_example_scene_gives_the_authors_brief():
    assert brief(laid("3D 8C JH AS")) == [
        "Describe it from outside. About three details. In the third person, and true.",
        "Someone has a secret. A heavy one: eight out of ten. "
        "It comes out in dialogue, thought or description.",
        "Someone new speaks. They are close to the Main Character. Speech only, with no narration.",
        "Someone thinks. Long and unhurried, or brief and momentous. No other character hears it.",
    ]


@pytest.mark.parametrize(
    ("other", "mode"), [("2H", "dialogue"), ("KS", "thought"), ("2D", "description")]
)
def test_a_secret_comes_out_in_the_mode_of_another_suit_on_the_table(other, mode):
    game = laid(f"2C 5C {other}")
    assert (
        brief(game)[0]
        == f"Someone has a secret. A light one: two out of ten. It comes out in {mode}."
    )
    begin(game)
    assert data(game, "teller-named") == []


def test_each_card_is_its_own_beat_and_a_suit_is_explained_once():
    assert brief(laid("2H 10S 7H")) == [
        "Someone speaks. About two lines. Speech only, with no narration.",
        "Someone thinks. About ten thoughts. No other character hears it.",
        "Someone speaks. About seven lines.",
    ]


def test_an_ace_of_any_suit_shows_both_readings():
    for beat in brief(laid("AH AS AD AC")):
        assert "Long and unhurried, or brief and momentous." in beat


def test_each_card_in_hand_shows_its_meaning_or_its_person():
    game = stack(table(3, 6), "2H 2S 2D 2C QH JOKER")
    assert [card.caption for card in block(game, "s1", "hand").cards] == [
        "Someone new", "Dialogue", "Thought", "Description", "Secret", "The note",
    ]  # fmt: skip


def test_with_only_clubs_a_picture_cards_person_tells_the_secrets():
    game = laid("2C QC 5C")
    begin(game)
    assert data(game, "teller-named") == [{"face": "QC", "seat": None}]
    assert brief(game)[0].endswith("It is told by the queen of clubs.")


def test_among_several_picture_clubs_the_director_picks_the_teller():
    game = laid("KC QC 5C")
    assert choices(game, "s1", "begin-scene") == ["KC", "QC"]
    game.play("s1", "begin-scene", teller="QC")
    assert data(game, "teller-named", "face") == ["QC"]


def test_with_only_clubs_and_no_picture_the_jokers_holder_tells_but_is_named_only_once_begun():
    game = laid("2C 3C 5C")
    assert brief(game)[0].endswith("it is told by this act’s Joker holder.")
    assert badge(game, "s3").text == ""
    begin(game)
    assert brief(game)[0].endswith("Cy tells it.")
    assert badge(game, "s3").text == "has the Joker"
    assert offered(game, "undo") == []


def test_clubs_and_the_joker_count_as_only_clubs():
    game = laid("2C JOKER 5C")
    begin(game)
    assert data(game, "teller-named") == [{"face": "JOKER", "seat": "s2"}]


def test_the_holder_of_a_spent_joker_still_tells_the_secrets_and_gains_no_entrance():
    game = stack(to_act(table(3), 2), "2C", "3C JOKER", "5C")
    play_scene(game, "JOKER")
    begin(game, "2C 3C 5C")
    assert data(game, "teller-named")[-1] == {"face": "JOKER", "seat": "s2"}
    assert offered(game, "enter") == []


def test_someone_not_yet_born_cannot_tell_the_secrets():
    game = table(3, 1)
    for act in (1, 4):
        lay(stack(to_act(game, act), "QC", "2C", "JOKER"))
        begin(game)
        game.play("s1", "fate", person="QC", fate=["unborn"])
    assert data(game, "teller-named")[0] == {"face": "QC", "seat": None}
    assert data(game, "teller-named")[-1] == {"face": "JOKER", "seat": "s3"}


def test_the_teller_is_told_so_and_the_director_stands_in_while_they_are_away():
    game = laid("2C 3C 5C", mode="written")
    begin(game)
    assert game.view("s3").guidance.startswith("You tell the secrets.")
    assert [seat for seat in ("s1", "s2", "s3") if "secret" in voices(game, seat)] == ["s3"]
    game.play("s3", "away")
    assert [seat for seat in ("s1", "s2", "s3") if "secret" in voices(game, seat)] == ["s1"]


def test_only_the_holder_is_told_that_they_may_enter():
    game = laid("2H 3H 5H", act=2, mode="written")
    begin(game)
    told = [seat for seat in ("s1", "s2", "s3") if "you may enter" in game.view(seat).guidance]
    assert told == ["s3"]
