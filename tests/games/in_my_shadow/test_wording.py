"""What In My Shadow says: its guidance, badges, notes and tellings, word for word."""

import re

import pytest

from gloaming.games.in_my_shadow import InMyShadow
from gloaming.games.in_my_shadow.script import ACTS
from gloaming.kit import Deck
from tests.games.in_my_shadow.playing import (
    begin,
    brief,
    holding,
    laid,
    lay,
    play_scene,
    queen_returns,
    stack,
    table,
    to_act,
    with_sister,
)
from tests.games.tables import admit, badge, block, leave, moments, story


def test_players_are_warned_of_the_subject_and_the_method_and_the_act_are_veiled():
    assert "about suicide" in InMyShadow.about.content_note
    assert "may not be right for anyone who is suicidal" in InMyShadow.about.content_note
    assert table().table.snapshot.veils == ("The act itself", "The method")


def test_the_lobby_offers_four_lengths_each_with_a_time_for_this_many_players():
    def featured(players):
        length = InMyShadow().options(players, "spoken")[0]
        return [length.label, *(label for n, label in length.choices if n in length.featured)]

    assert featured(4) == [
        "Length, for four players",
        "Short: three scenes an act, about 1½ hours",
        "Medium: five scenes an act, about 2 hours",
        "Standard: eight scenes an act, about 3 hours",
        "Long: 12 scenes an act, about 5 hours",
    ]
    assert featured(8)[1] == "Short: three scenes an act, about 2 hours"


def test_the_lobby_says_why_a_table_is_large_or_its_acts_too_long():
    assert "written for up to six" in InMyShadow().advice(7, {})
    obstacle = InMyShadow().obstacle(4, {"scenes_per_act": 27}, Deck())
    assert "4 players 26 scenes an act at most, not 27" in obstacle


def test_each_act_is_a_chapter_with_a_number_and_a_title():
    chapters = [each for each in to_act(table(scenes=1), 5).passages() if each.style == "chapter"]
    assert [(each.number, each.title) for each in chapters] == [
        ("Act one", "The discovery"),
        ("Act two", "Earlier life"),
        ("Act three", "The turning point"),
        ("Act four", "Childhood"),
        ("Act five", "The breaking point"),
    ]
    assert all(each.text == f"{each.number}: {each.title}" for each in chapters)


@pytest.mark.parametrize(
    ("act", "prompts"),
    [
        (1, ["just come to light", "may have happened earlier", "Nobody plays them"]),
        (2, ["a long stretch", "leaving out childhood"]),
        (3, ["One great change", "a short stretch"]),
        (4, ["as a child", "had been born by then"]),
        (5, ["comes to the decision", "several pressures", "those who help"]),
    ],
)
def test_each_act_opens_by_saying_when_it_is_set_and_keeps_ideas_on_request(act, prompts):
    game = to_act(table(scenes=1), act)
    for prompt in prompts:
        assert prompt in moments(game)[-1].text
    ideas = block(game, "s2", "act")
    assert ideas.drawer == "rules"
    assert (ideas.folded, tuple(item.title for item in ideas.items)) == (True, ACTS[act - 1].ideas)


def test_no_scene_idea_names_a_method_or_a_pact():
    ideas = " ".join(idea for act in ACTS for idea in act.ideas)
    assert not re.search(r"\b(pact|pills?|rope|gun|overdose|hang|jump|drown|poison)", ideas, re.I)


def test_the_book_gives_each_cards_meaning_and_says_who_takes_which_part():
    game = laid("JC 3D JOKER 4H", act=2)
    begin(game)
    heading = [each for each in game.passages() if each.style == "scene"][-1]
    assert [(card.caption, card.meaning) for card in heading.cards] == [
        ("Ana", "secret"), ("Ben", "description"), ("Cy", "Main Character"), ("Dee", "dialogue"),
    ]  # fmt: skip
    assert heading.detail == "Ana takes the part of the jack of clubs."
    assert story(game)[-1] == heading.text


def test_the_director_is_badged_and_asked_to_set_the_scene_in_the_time_that_was_agreed():
    game = laid("2C 3D 4S")
    game.play("s1", "time-frame", when="One winter.")
    assert [each.text for each in game.view(None).badges] == ["director", "", ""]
    assert game.view("s1").guidance == "Make one scene of these."
    assert block(game, None, "table").note == "When: One winter."


def test_a_badge_gives_a_players_part_by_its_name_or_else_by_its_card():
    assert badge(with_sister(), "s2").character == "Ida"
    assert badge(laid("QH 2S 3S"), "s1").character == "Queen ♥\N{VARIATION SELECTOR-15}"


def test_a_badge_shows_the_joker_once_it_is_known_and_not_when_it_passes_on_unseen():
    game = stack(to_act(table(), 2))
    begin(game)
    game.play("s4", "enter")
    shown = badge(game, "s4")
    assert (shown.text, shown.character) == ("has the Joker", "The Main Character")
    assert (shown.directing, shown.standing) == (True, True)
    leave(game, "s4")
    assert "Joker" not in str(game.view(None).badges)


def test_a_late_arrival_is_told_when_they_will_be_dealt_in():
    game = table()
    zoe = admit(game)
    lay(game)
    game.play("s1", "cast-new", name="a nurse", actor=zoe)
    assert (badge(game, zoe).character, badge(game, zoe).text) == ("A nurse", "not dealt in")
    assert "dealt in at the next act" in block(game, zoe, "hand").note


def test_someone_who_arrives_in_the_last_act_is_promised_no_cards():
    game = to_act(table(scenes=1), 5)
    assert block(game, admit(game), "hand").note == "You can be given a part now."


def test_the_main_characters_player_is_asked_to_keep_to_what_is_known_even_while_directing():
    game = holding(2)
    play_scene(game)
    begin(game)
    game.play("s2", "enter")
    assert game.state.director == "s2"
    assert "the part of the Main Character. Keep to what we know" in game.view("s2").guidance


def test_the_table_is_told_what_laying_the_joker_costs():
    game = laid("2H JOKER 3H", act=2)
    assert "After this scene, the Main Character cannot enter again" in brief(game)[1]
    play_scene(game)
    begin(game)
    assert "the Main Character is absent, or does nothing" in block(game, None, "table").note


def test_a_name_can_be_filled_in_later_and_until_then_the_book_says_nothing_of_the_binding():
    game = laid("2S QH 3S")
    play_scene(game)
    assert story(game)[-1] == "Scene 1, directed by Ana"
    game.play("s3", "name", person="QH", name="Ida")
    assert story(game)[-1] == "From now on the queen of hearts is Ida."


def test_a_name_that_is_struck_leaves_the_binding_untold_again():
    game = with_sister()
    assert story(game)[-1] == "From now on the queen of hearts is Ida."
    game.play("s3", "strike", entry=game.entries("person-proposed")[0]["id"])
    assert not any(each.startswith("From now on") for each in story(game))


def test_the_brief_names_a_person_who_returns():
    game = queen_returns(with_sister(), 3)
    assert brief(game)[0].startswith("Ida speaks.")


def test_the_brief_suggests_a_flashback_for_someone_who_has_died():
    game = with_sister()
    game.play("s3", "fate", person="QH", fate=["dead"])
    assert game.passages()[-1].text == "Cy notes that Ida has died."
    assert block(game, None, "cast").items[1].text.startswith("Has died")
    assert "make it a flashback" in brief(queen_returns(game, 2))[0]


def test_the_brief_says_that_someone_not_yet_born_can_only_be_mentioned():
    game = with_sister()
    game.play("s3", "fate", person="QH", fate=["unborn"])
    assert "Ida is only mentioned. They are not yet born." in brief(queen_returns(game, 4))[0]


def test_the_cast_says_who_the_main_character_is_once_they_have_a_name():
    game = table()
    [unnamed] = block(game, None, "cast").items
    assert (unnamed.title, unnamed.text) == (
        "The Main Character",
        "Played by whoever holds the Joker",
    )
    game.play("s4", "main-character", name="Jon", age="31", pronouns="he")
    assert block(game, None, "cast").items[0].text == "The Main Character · 31 · he"


@pytest.mark.parametrize(
    ("typed", "told"),
    [("Her sister", "her sister"), ("The postman", "the postman"), ("An Nguyen", "An Nguyen")],
)
def test_a_description_loses_its_capital_inside_a_sentence_but_a_name_does_not(typed, told):
    game = laid("2S 4H 3S")
    game.play("s1", "cast-new", name=typed, actor="s3")
    assert game.passages()[-1].text == f"Cy takes the part of {told}."
    assert block(game, None, "cast").items[1].title == typed
