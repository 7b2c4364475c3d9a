"""What Shade says: its guidance, badges, notes and tellings, word for word."""

import re

import pytest

from gloaming.games.shade import Shade
from gloaming.games.shade.deck import DECK
from gloaming.kit import Deck, DeckCard
from gloaming.testing import Rehearsal
from tests.games.shade.playing import (
    all_dead,
    at_stage,
    begun,
    draw,
    drawing,
    dying,
    end_scene,
    fading,
    haunted,
    play_scenes,
    play_stage,
)
from tests.games.tables import admit, badge, block, leave, moments, story, strike_card


def test_the_lobby_says_that_children_may_die_and_presets_a_line_against_suicide():
    game = Rehearsal("shade", 3, start=False)
    assert "may die as a child" in game.view("s1").guidance
    assert game.table.snapshot.lines == ("Suicide as a cause of death",)
    gentle = Rehearsal("shade", 3, start=False, options={"childhood_deaths": False})
    assert gentle.view("s1").guidance == ""


def test_our_own_deck_is_labelled_as_ours():
    assert "not the publisher’s" in DECK.blurb


def test_a_deck_too_small_for_the_table_is_refused_with_the_numbers():
    obstacle = Shade().obstacle(4, {}, Deck(DECK.cards[:19]))
    assert obstacle == "4 players need 20 cards, 5 each, and this deck has 19."


def test_everyone_is_first_asked_to_imagine_their_character():
    assert "Imagine the child" in Rehearsal("shade", 3).view("s2").guidance


def test_a_named_character_goes_by_that_name_in_the_story():
    game = begun()
    game.play("s1", "name", name="Mara")
    assert game.view("s2").heading == "Mara in childhood"
    assert block(game, "s2", "lives").items[0].text == "Living. Played by Ana."


def test_with_none_to_spare_the_holder_of_a_struck_card_makes_one_up():
    game = begun(3, deck=Deck(DECK.cards[:15]))
    strike_card(game, game.state.life("s2").hand[0])
    assert block(game, "s2", "hand").cards[0].top == "A trait of your own"


def test_each_stage_is_a_chapter():
    assert [each.text for each in at_stage(5).passages() if each.style == "chapter"] == [
        "Childhood", "Adolescence", "Young adulthood", "Middle age", "Old age",
    ]  # fmt: skip


def test_the_director_stands_and_is_asked_to_set_the_scene_and_show_their_traits():
    game = begun()
    assert (badge(game, "s1").standing, badge(game, "s1").directing) == (True, True)
    assert game.view("s1").guidance == (
        "Set the scene, and try to show all five traits. Tap anyone to ask them in."
    )


def test_a_guest_is_badged_and_told_of_by_the_part_that_they_play():
    game = begun()
    game.play("s1", "invite-as", guest="s2", role="the teacher")
    game.play("s1", "invite-as", guest="s3")
    assert story(game)[-2:] == ["Ben stands to play:", "Cy stands to play someone else."]
    game.play("s1", "invite", guest="s4")
    badges = [badge(game, seat).text for seat in ("s2", "s3", "s4")]
    assert badges == ["as the teacher", "as someone else", "standing"]
    assert "as your character" in game.view("s4").guidance
    assert game.view(None).caption == "with the teacher, someone else and Dee"


def test_those_who_attend_a_scene_are_told_the_directors_traits():
    game = haunted()
    *rest, last = (DECK.cards[card].top.lower() for card in game.state.life("s2").hand)
    assert game.view("s3").guidance.startswith(f"Ben is {', '.join(rest)} and {last}. ")


def test_a_draw_says_whose_hand_it_is_and_whether_death_is_in_it():
    game = drawing()
    backs = block(game, None, "draw")
    assert (backs.title, backs.note) == ("Ana’s hand", "One of these six is Death.")
    assert game.view(None).rules[0] == "No deaths at this stage so far, and the limit is one."
    draw(game, death=True)
    end_scene(game)
    assert (
        block(game, None, "draw").note
        == "None of these five is Death. No more may die at this stage."
    )
    assert game.view(None).rules[0] == "One death at this stage so far, and the limit is one."


def test_a_trait_is_lost_by_its_adjective_whatever_its_card_says():
    game = begun(3, deck=Deck((DeckCard("Pride", "Hum", adjective="proud"),) * 20))
    play_scenes(game, s1="s2")
    draw(game)
    assert story(game)[-1] == "Ben draws, and Ana is no longer proud."
    assert moments(game)[-1].title == "Ana is no longer proud"


def test_a_tables_own_trait_is_quoted_and_a_struck_one_is_not_named():
    game = begun(3, deck=Deck((DeckCard("Loves Paris", "Hum"),) * 20))
    play_scenes(game, s1="s2")
    draw(game)
    assert story(game)[-1] == "Ben draws, and Ana loses the trait “Loves Paris”."
    strike_card(game, game.state.drawn.card)
    assert story(game)[-1] == "Ben draws, and Ana loses a trait."
    assert "Paris" not in str(moments(game)[-1])


def test_the_draws_have_a_heading_of_their_own_again_after_a_death_unless_it_was_the_last():
    game = haunted(3)
    play_stage(game, s3="s2")
    assert [each.text for each in game.passages() if each.style == "scene"][3:] == [
        "The draw", "The death of Ana’s character", "The draw goes on",
        "Ben in adolescence", "Cy in adolescence", "The draw", "The death of Cy’s character",
        "Ben in young adulthood",
    ]  # fmt: skip


def test_the_last_living_character_is_told_that_a_ghost_will_draw():
    game = haunted(3)
    play_stage(game, s3="s2")
    play_scenes(game)
    assert "a ghost will draw" in game.view("s2").guidance
    draw(game, death=True, by="s3")
    game.play("s2", "bring-in")
    assert (badge(game, "s3").standing, game.view(None).caption) == (
        True,
        "with an unnamed ghost",
    )


def test_the_drawer_is_asked_to_show_their_part_in_the_death():
    game = dying()
    assert "When you are brought in, show what it was" in game.view("s3").guidance
    game.play("s1", "bring-in")
    assert "As your own character, show what it was" in game.view("s3").guidance


def test_a_ghost_is_told_whom_it_haunts_and_when_they_next_direct():
    game = begun()
    play_stage(game, s1="s3")
    assert block(game, "s1", "hand").note == "You haunt Cy’s character, who is next."
    assert block(game, "s3", "hand").note == "You are haunted by Ana’s character."


def test_a_ghost_is_told_what_it_may_do_and_is_badged_as_the_person_it_brings_in():
    game = haunted()
    assert "You may haunt them" in game.view("s1").guidance
    assert "never your own character" in game.offers("s1", "bring-extra")[0].fields[0].label
    game.play("s1", "bring-extra", role="a bailiff")
    assert badge(game, "s1").text == "as a bailiff"
    assert story(game)[-1] == "The ghost of Ana’s character brings in a living person:"


def test_the_book_says_who_died_by_whose_draw_and_who_haunted_whom():
    game = haunted()
    lives, picture = game.table.game.appendix(game.state, game.table.circle)
    assert lives.items[0].text == "Died in childhood, by Ben’s draw. Haunts Ben’s character."
    assert picture.title == "Who haunted whom"
    assert picture.sentences() == [
        "Ben’s character had a part in the death of Ana’s character.",
        "Ana’s character haunted Ben’s character.",
    ]


def test_a_survivor_is_asked_for_small_things_and_dies_offstage():
    game = fading()
    assert "Narrate only small things" in game.view("s2").guidance
    assert "Why they are no longer themselves is open" in game.view("s2").rules[0]
    end_scene(game)
    assert (
        "Some time later Ben’s character dies, still haunted by Ana’s character and Cy’s character."
        in story(game)
    )


def test_an_epilogue_asks_for_a_good_moment_and_not_a_happy_ending():
    view = all_dead().view("s1")
    assert "your character was happy, or at their best" in view.guidance
    assert "does not change how things ended" in view.rules[0]


def test_a_leavers_character_passes_out_of_the_story():
    game = begun()
    leave(game, "s1")
    assert "Ana’s character passes out of the story." in story(game)


def test_a_late_arrival_is_promised_a_life_only_if_the_deck_can_deal_one():
    game, short = begun(), begun(3, deck=Deck(DECK.cards[:18]))
    assert "join at the next stage" in block(game, admit(game), "hand").note
    assert block(short, admit(short), "hand").note.startswith("No more lives can be dealt")


@pytest.mark.parametrize("named", [False, True])
def test_no_player_is_said_to_die_or_to_have_a_part_in_a_death(named):
    game = haunted(3)
    for seat, name in (("s1", "Mara"), ("s2", "Tom"), ("s3", "Odd")) if named else ():
        game.play(seat, "name", name=name)
    game.run()
    told = str((game.passages(), game.table.rules.appendix))
    assert re.search(r"(Mara|Tom|Odd|’s character) had a part", told)
    assert not re.search(r"(Ana|Ben|Cy) (dies|will die|fades|had a part|will have a part)", told)
    assert not re.search(r"(death of|epilogue for) (Ana|Ben|Cy)(?!’s character)", told)
    assert ("’s character" in told) != named


def test_the_drawer_has_only_the_backs_to_choose_from():
    game = drawing(s1="s3")
    hands = {
        seat: any(each.id == "hand" for each in game.view(seat).blocks) for seat in ("s1", "s3")
    }
    assert hands == {"s1": True, "s3": False}
