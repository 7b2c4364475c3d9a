import pytest

from gloaming.games.shade.deck import DECK
from gloaming.games.shade.state import Draw, Guest
from tests.games.shade.playing import (
    at_stage,
    begun,
    draw,
    dying,
    end_scene,
    haunted,
    manifest,
    play_scenes,
    play_stage,
    player_of,
    scene,
)
from tests.games.tables import badge, block, choices, data, offered


def arrows(picture, dashed=False):
    """Give who haunts whom, or who had a part in whose death."""
    names = [player_of(person.title) for person in picture.people]
    links = (link for link in picture.links if link.dashed == dashed)
    return sorted((names[link.source], names[link.target]) for link in links)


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
    assert {card.look for card in block(game, "s1", "hand").cards} == {"top"}


def test_a_death_scene_cannot_end_until_the_drawer_is_brought_in_as_their_own_character():
    game = dying()
    assert offered(game, "end-scene") == []
    assert "s3" not in choices(game, "s1", "invite-as")
    game.play("s1", "bring-in")
    assert (game.state.phase.guests, offered(game, "end-scene")) == ((Guest("s3"),), ["s1"])


def test_a_ghost_haunts_whoever_was_responsible():
    game = begun()
    play_stage(game, s1="s3")
    assert data(game, "haunting-began") == [{"ghost": "s1", "haunts": "s3"}]
    assert game.state.ghosts_of("s3") == ("s1",)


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


def test_a_ghost_can_bring_in_one_living_person_at_a_time():
    game = haunted()
    game.play("s1", "bring-extra", role="a bailiff")
    assert data(game, "extra-brought-in") == [{"ghost": "s1", "named": True}]
    assert game.table.circle.words(game.state.phase.haunting("s1").role) == "a bailiff"
    assert offered(game, "bring-extra") == []
    game.play("s1", "send-off")
    assert offered(game, "bring-extra") == ["s1"]


def test_a_ghosts_living_person_stays_until_the_ghost_sits_or_the_director_ends_the_scene():
    game = haunted()
    game.play("s1", "bring-extra")
    manifest(game, "s1")
    assert (game.state.phase.haunting("s1").extra, offered(game, "dismiss")) == (True, [])
    game.play("s1", "sit")
    assert not badge(game, "s1").standing
    game.play("s1", "bring-extra")
    game.play("s2", "end-scene")
    assert not badge(game, "s1").standing


def test_a_ghosts_player_is_a_guest_only_as_someone_living_with_no_abilities_and_no_draw():
    game = haunted()
    end_scene(game)
    game.play("s3", "invite", guest="s1")
    assert (game.state.phase.guest("s1").extra, offered(game, "manifest")) == (True, [])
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
    lives = {player_of(life.name): life.text for life in block(game, None, "lives").picture.lives}
    assert (lives["Ana"], lives["Ben"], lives["Cy"]) == (
        "Haunts Dee’s character.",
        "Haunts Dee’s character.",
        "",
    )
    _, remembered = game.table.game.appendix(game.state, game.table.circle)
    assert arrows(remembered, dashed=True) == [("Ben", "Ana"), ("Dee", "Ben")]


def test_the_book_remembers_every_haunting_after_the_last_death():
    game = haunted(3)
    play_stage(game, s2="s3")
    play_stage(game, s3="s1")
    lives, picture = game.table.game.appendix(game.state, game.table.circle)
    assert arrows(picture) == [("Ana", "Ben"), ("Ana", "Cy"), ("Ben", "Cy")]
    cy = next(life for life in lives.items if player_of(life.title) == "Cy")
    assert game.state.life("s3").died == 3
    assert [card.look for card in cy.cards] == ["plain"] * 3 + ["lost"] * 2


def test_the_hauntings_are_ties_in_the_circle_and_a_picture_in_a_drawer():
    game = haunted()
    assert [(tie.source, tie.target) for tie in game.view(None).ties] == [("s1", "s2")]
    assert block(game, None, "lives").folded
