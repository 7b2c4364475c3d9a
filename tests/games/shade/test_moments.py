"""Which events are presented, how large, and in what order."""

import pytest

from gloaming.games.shade.cards import DEATH
from gloaming.games.shade.events import CardDrawn
from gloaming.kit import Moment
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
    manifest,
    play_scenes,
    play_stage,
)
from tests.games.tables import block, cover, data, moments


def titles(game):
    return [(each.title, each.large) for each in moments(game)]


def test_a_stage_opens_with_its_number():
    opening = moments(at_stage(2))[-1]
    assert (opening.lead, opening.title) == ("Stage two of five", "Adolescence")
    assert opening.large


def test_the_lead_of_a_draw_does_not_tell_the_card():
    spared = drawing(s1="s3")
    draw(spared)
    trait, death = moments(spared)[-1], moments(dying())[-1]
    assert trait.lead == death.lead == "Cy draws from Ana’s hand"
    assert (trait.card.look, trait.large) == ("lost", True)
    assert (death.card, death.text, death.large) == (
        DEATH,
        "Cy’s character had a part in it.",
        True,
    )


@pytest.mark.parametrize(
    ("stage", "title"),
    [
        (1, "Ana’s character dies in childhood"),
        (2, "Ana’s character dies young"),
        (5, "Ana’s character dies in old age"),
    ],
)
def test_a_death_is_told_by_its_stage(stage, title):
    game = at_stage(stage)
    play_stage(game, s1="s2")
    assert [each.title for each in moments(game) if each.card == DEATH] == [title]


def test_a_death_that_was_stored_without_its_stage_is_still_told():
    assert (
        CardDrawn("s1", "s2", None).tell(begun().table.circle, "Ben").moment.title
        == "Ana’s character dies"
    )


def test_a_new_ghosts_haunting_is_large_and_an_inherited_one_small():
    game = haunted()
    play_scenes(game)
    draw(game, death=True, by="s3")
    end_scene(game)
    assert titles(game)[-3:] == [
        ("Ben’s character dies young", True),
        ("Ben’s character now haunts Cy’s character", True),
        ("Ana’s character now haunts Cy’s character", False),
    ]


def test_what_only_a_moment_needs_stays_out_of_an_entrys_data():
    game = haunted()
    assert data(game, "haunting-began") == [{"ghost": "s1", "haunts": "s2"}]
    assert set(data(game, "card-drawn")[0]) == {"seat", "drawer", "death", "trait"}


def test_what_a_ghost_does_is_small_and_carries_the_whole_message():
    game = haunted()
    manifest(game, "s1")
    game.play("s1", "bring-extra", role="a bailiff")
    assert moments(game)[-2:] == [
        Moment(
            block(game, "s1", "hand").cards[0].bottom,
            lead="The ghost of Ana’s character",
            large=False,
        ),
        Moment("The ghost of Ana’s character brings in a living person", large=False),
    ]


@pytest.mark.parametrize(
    ("action", "title"),
    [("skip", "Ana’s scene goes untold"), ("defer", "Ana’s scene will be told later")],
)
def test_a_scene_that_is_put_off_says_whose_it_was(action, title):
    game = begun()
    cover(game, "s1", action)
    assert titles(game) == [("Childhood", True), ("The table agrees.", False), (title, False)]


def test_a_survivor_fades_and_then_dies():
    game = fading()
    before = len(moments(game))
    end_scene(game)
    assert titles(game)[before - 1 : before + 1] == [
        ("Ben’s character fades", True),
        ("Ben’s character dies", True),
    ]


def test_the_epilogues_open_and_then_each_in_turn():
    game = all_dead()
    end_scene(game)
    assert titles(game)[-3:] == [
        ("Epilogues", True),
        ("An epilogue for Ana’s character", True),
        ("An epilogue for Ben’s character", True),
    ]
