import pytest

from gloaming.games.shade.deck import DECK
from gloaming.games.shade.state import Draw
from tests.games.shade.playing import (
    at_stage,
    begun,
    draw,
    end_scene,
    haunted,
    manifest,
    play_scenes,
    play_stage,
    scene,
)
from tests.games.tables import badge, block, choices, data, offered, story


def dying():
    """Cy has just drawn Death from Ana's hand."""
    game = begun()
    play_scenes(game, s1="s3")
    draw(game, death=True)
    return game


def test_death_makes_a_ghost_whose_death_scene_is_played_at_once():
    game = dying()
    assert data(game, "card-drawn") == [
        {"seat": "s1", "drawer": "s3", "death": True, "trait": None}
    ]
    assert (game.state.ghosts, scene(game)) == (("s1",), ("death", "s1"))
    end_scene(game)
    assert game.state.phase == Draw("s4")


def test_the_victim_directs_their_death_with_their_traits_and_the_usual_powers():
    game = dying()
    game.play("s1", "invite", guest="s2")
    game.play("s1", "invite-as", guest="s4")
    assert choices(game, "s1", "dismiss") == ["s2", "s4"]
    assert block(game, "s1", "hand").title == "Your traits"


def test_a_death_scene_cannot_end_until_the_drawer_is_brought_in_as_their_own_character():
    game = dying()
    assert offered(game, "end-scene") == []
    assert "s3" not in choices(game, "s1", "invite-as")
    game.play("s1", "bring-in")
    assert (badge(game, "s3").text, offered(game, "end-scene")) == ("", ["s1"])


def test_the_drawer_is_asked_to_show_their_part_in_the_death():
    game = dying()
    assert "When you are brought in, show what it was" in game.view("s3").guidance
    game.play("s1", "bring-in")
    assert "As your own character, show what it was" in game.view("s3").guidance


def test_a_ghost_haunts_whoever_was_responsible_and_is_told_when_they_next_direct():
    game = begun()
    play_stage(game, s1="s3")
    assert data(game, "haunting-began") == [{"ghost": "s1", "haunts": "s3"}]
    assert block(game, "s1", "hand").note == "You haunt Cy, who is next."
    assert block(game, "s3", "hand").note == "You are haunted by Ana."


def test_a_ghost_directs_no_more_life_scenes_and_loses_no_more_cards():
    game = haunted()
    play_stage(game)
    assert data(game, "scene-began", "seat")[5:8] == ["s2", "s3", "s4"]
    assert data(game, "card-drawn", "seat")[4:] == ["s2", "s4", "s3"]
    assert len(game.state.life("s1").hand) == 5


@pytest.mark.parametrize("stage", [1, 2, 3, 4])
def test_a_ghost_has_the_abilities_on_the_cards_that_it_held_at_death_and_no_others(stage):
    game = at_stage(stage)
    held = game.state.life("s1").hand
    play_stage(game, s1="s2")
    while scene(game) != ("life", "s2"):
        end_scene(game)
    assert len(held) == 6 - stage
    assert choices(game, "s1", "manifest") == [str(card) for card in held]


def test_a_ghost_manifests_uninvited_and_without_limit_while_its_hauntee_directs():
    game = haunted()
    assert "You haunt them: use an ability" in game.view("s1").guidance
    for _ in range(7):
        manifest(game, "s1")
    ability = DECK.cards[game.state.life("s1").hand[0]].bottom
    assert data(game, "ghost-manifested") == [{"ghost": "s1", "ability": ability}] * 7
    assert badge(game, "s1").standing


def test_there_is_no_haunting_when_the_hauntee_is_only_a_guest():
    game = haunted()
    end_scene(game)
    game.play("s3", "invite", guest="s2")
    assert offered(game, "manifest") == offered(game, "bring-extra") == []


def test_a_ghost_can_bring_in_one_living_person_at_a_time_but_never_itself():
    game = haunted()
    assert "never your own character" in game.offers("s1", "bring-extra")[0].fields[0].label
    game.play("s1", "bring-extra", role="a bailiff")
    assert badge(game, "s1").text == "as a bailiff"
    assert story(game)[-1] == "The ghost of Ana brings in a living person:"
    assert offered(game, "bring-extra") == []
    game.play("s1", "send-off")
    assert offered(game, "bring-extra") == ["s1"]


def test_a_ghosts_living_person_stays_until_the_ghost_sits_or_the_director_ends_the_scene():
    game = haunted()
    game.play("s1", "bring-extra")
    manifest(game, "s1")
    assert (badge(game, "s1").text, offered(game, "dismiss")) == ("as someone else", [])
    game.play("s1", "sit")
    assert not badge(game, "s1").standing
    game.play("s1", "bring-extra")
    game.play("s2", "end-scene")
    assert not badge(game, "s1").standing


def test_a_ghosts_player_is_a_guest_only_as_someone_living_with_no_abilities_and_no_draw():
    game = haunted()
    end_scene(game)
    game.play("s3", "invite", guest="s1")
    assert (badge(game, "s1").text, offered(game, "manifest")) == ("as someone else", [])
    play_scenes(game)
    draw(game)
    draw(game)
    assert (game.state.phase, offered(game, "volunteer")) == (Draw("s3"), ["s2", "s4"])


def test_the_victims_ghosts_act_in_the_death_scene_and_pass_to_the_killer_when_it_ends():
    game = haunted()
    play_scenes(game)
    draw(game, death=True, by="s4")
    assert offered(game, "manifest") == ["s1"]
    assert len(data(game, "haunting-began")) == 1
    end_scene(game)
    inherited = [{"ghost": "s2", "haunts": "s4"}, {"ghost": "s1", "haunts": "s4"}]
    assert data(game, "haunting-began")[1:] == inherited


def test_a_haunting_moves_but_responsibility_for_a_death_does_not():
    game = haunted()
    play_stage(game, s2="s4")
    picture = block(game, None, "hauntings")
    assert picture.title == "Who haunts whom"
    assert sorted(picture.sentences()) == ["Ana haunts Dee.", "Ben haunts Dee."]
    assert "Cy" not in [each.title for each in picture.people]
    _, remembered = game.table.game.appendix(game.state, game.table.circle)
    assert sorted(each for each in remembered.sentences() if "death" in each) == [
        "Ben had a part in the death of Ana.",
        "Dee had a part in the death of Ben.",
    ]


def test_the_book_remembers_every_haunting_after_the_last_death():
    game = haunted(3)
    play_stage(game, s2="s3")
    play_stage(game, s3="s1")
    lives, picture = game.table.game.appendix(game.state, game.table.circle)
    assert picture.title == "Who haunted whom"
    hauntings = sorted(each for each in picture.sentences() if "haunted" in each)
    assert hauntings == ["Ana haunted Ben.", "Ana haunted Cy.", "Ben haunted Cy."]
    cy = next(life for life in lives.items if life.title == "Cy")
    assert cy.text == "Died in young adulthood."
    assert [card.look for card in cy.cards] == ["plain"] * 3 + ["lost"] * 2


def test_those_who_attend_a_scene_are_told_the_directors_traits():
    game = haunted()
    *rest, last = (DECK.cards[card].top.lower() for card in game.state.life("s2").hand)
    assert game.view("s3").guidance.startswith(f"Ben is {', '.join(rest)} and {last}. ")
