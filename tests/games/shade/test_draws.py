from unittest.mock import patch

import pytest

from gloaming.games.shade.deck import DECK
from gloaming.games.shade.state import Draw
from gloaming.kit import Card
from tests.games.shade.playing import (
    at_stage,
    begun,
    draw,
    drawing,
    end_scene,
    haunted,
    play_scenes,
    play_stage,
    scene,
)
from tests.games.tables import block, choices, data, moments, offered


def test_the_draw_is_from_identical_backs_one_for_each_trait_and_one_for_death():
    game = drawing(s1="s2")
    [offer] = game.offers("s2", "draw")
    assert [choice.card for choice in offer.fields[0].choices] == [Card()] * 6
    assert block(game, None, "draw").cards == (Card(),) * 6


def test_chance_picks_from_the_whole_hand_at_the_moment_of_the_draw_whichever_back_is_tapped():
    for back in "16":
        game = drawing(s1="s2")
        hand, random = game.state.life("s1").hand, game.table.env.random
        with patch.object(random, "choice", wraps=random.choice) as choice:
            game.play("s2", "draw", card=back)
        choice.assert_called_once_with([*hand, None])


def test_a_draw_cannot_be_undone():
    game = drawing(s1="s2")
    draw(game, death=True)
    assert offered(game, "undo") == []


def test_draws_start_with_the_stages_opener_and_go_counter_clockwise():
    owners = data(at_stage(3), "card-drawn", "seat")
    assert owners == ["s1", "s4", "s3", "s2", "s2", "s1", "s4", "s3"]


def test_the_owner_picks_their_drawer_from_their_guests():
    game = drawing(s1="s2 s4")
    assert choices(game, "s1", "choose-drawer") == ["s2", "s4"]
    assert offered(game, "volunteer") == []
    game.play("s1", "choose-drawer", drawer="s4")
    assert offered(game, "draw") == ["s4"]


def test_a_sole_candidate_is_picked_without_a_tap():
    assert drawing(s1="s3").awaited == ("s3",)


def test_a_guest_counts_in_any_role_even_if_dismissed_or_stepped_out():
    game = begun(5)
    game.play("s1", "invite-as", guest="s2")
    game.play("s1", "invite", guest="s3")
    game.play("s1", "invite", guest="s4")
    game.play("s1", "dismiss", guest="s3")
    game.play("s4", "sit")
    play_scenes(game)
    assert choices(game, "s1", "choose-drawer") == ["s2", "s3", "s4"]


def test_the_guests_of_an_earlier_stage_do_not_count():
    game = drawing(s2="s3")
    play_stage(game)
    play_scenes(game)
    assert offered(game, "volunteer") == ["s1", "s3", "s4"]


def test_the_owner_can_add_a_forgotten_guest_before_the_draw_as_an_aside():
    game = drawing()
    game.play("s1", "add-guest", guest="s3")
    assert offered(game, "draw") == ["s3"]
    assert data(game, "guest-invited", "guest") == ["s3"]
    assert game.passages()[-1].style == "aside"
    draw(game)
    assert game.offers("s1", "add-guest") == []


def test_with_no_guest_any_other_living_player_may_volunteer_and_the_first_gets_it():
    game = haunted()
    play_scenes(game)
    assert offered(game, "volunteer") == ["s3", "s4"]
    game.play("s4", "volunteer")
    assert (offered(game, "volunteer"), offered(game, "draw")) == ([], ["s4"])


def test_with_no_guest_the_owner_may_leave_it_to_chance():
    drawers = set()
    for seed in range(12):
        game = begun(seed=seed)
        play_scenes(game)
        game.play("s1", "leave-to-chance")
        drawers.update(game.awaited)
    assert drawers == {"s2", "s3", "s4"}


def test_a_guest_who_has_just_died_cannot_draw():
    game = drawing(s4="s1")
    draw(game, death=True)
    end_scene(game)
    assert game.state.phase == Draw("s4")
    assert offered(game, "volunteer") == ["s2", "s3"]


def test_a_ghost_draws_for_the_last_living_character_and_the_epilogues_follow_their_death():
    game = haunted(3)
    play_stage(game, s3="s2")
    play_scenes(game)
    assert offered(game, "volunteer") == ["s1", "s3"]
    draw(game, death=True, by="s3")
    game.play("s2", "bring-in")
    assert data(game, "guest-invited", "ghost") == [False, False, True]
    game.play("s2", "end-scene")
    assert scene(game) == ("epilogue", "s1")


def test_a_drawn_trait_is_gone_for_good_and_is_shown_struck_through():
    game = drawing(s1="s2")
    lost, *kept = game.state.life("s1").hand
    draw(game)
    trait = DECK.cards[lost].top
    assert data(game, "card-drawn") == [
        {"seat": "s1", "drawer": "s2", "death": False, "trait": trait}
    ]
    assert moments(game)[-1].card.index == lost
    looks = [(card.index, card.look) for card in block(game, "s3", "life-s1").cards]
    assert looks == [*((index, "top") for index in kept), (lost, "lost"), (None, "dark")]


def test_everyone_living_loses_exactly_one_card_a_round():
    for stage in range(1, 6):
        assert {len(life.hand) for life in at_stage(stage).state.lives} == {6 - stage}


@pytest.mark.parametrize(("stage", "most"), [(1, 1), (2, 2), (3, 3), (4, 4), (5, 8)])
def test_at_most_one_two_three_and_four_die_and_after_old_age_anyone(stage, most):
    game = at_stage(stage, players=8)
    play_stage(game, **dict.fromkeys(game.state.living))
    assert data(game, "card-drawn", "death")[-8:] == [True] * most + [False] * (8 - most)


def test_death_leaves_the_other_hands_once_the_limit_is_met_and_is_back_next_round():
    game = drawing()
    draw(game, death=True)
    end_scene(game)
    assert (len(game.state.life("s4").hand), game.state.death_in_hand) == (5, False)
    assert len(block(game, None, "draw").cards) == 5
    play_stage(game)
    play_scenes(game)
    assert (len(block(game, None, "draw").cards), game.state.death_in_hand) == (5, True)


def test_a_table_can_rule_out_deaths_in_childhood_and_only_there():
    game = begun(options={"childhood_deaths": False})
    for _ in range(2):
        play_stage(game, **dict.fromkeys(game.state.living))
    assert data(game, "card-drawn", "death") == [False] * 4 + [True, True, False, False]


def test_by_post_the_owner_can_choose_their_drawer_ahead():
    game = begun(mode="post")
    for guest in ("s2", "s4"):
        game.play("s1", "invite", guest=guest)
    end_scene(game)
    game.play("s1", "choose-ahead", drawer="s4")
    play_scenes(game)
    assert offered(game, "draw") == ["s4"]


def test_a_drawer_chosen_ahead_who_dies_first_is_chosen_again():
    game = begun(mode="post")
    end_scene(game)
    for guest in ("s1", "s3", "s4"):
        game.play("s2", "invite", guest=guest)
    end_scene(game)
    game.play("s2", "choose-ahead", drawer="s1")
    play_scenes(game)
    draw(game, death=True)
    end_scene(game)
    draw(game)
    draw(game)
    assert choices(game, "s2", "choose-drawer") == ["s3", "s4"]


def test_a_drawer_can_let_their_draw_be_made_for_them():
    game = begun(mode="post")
    game.play("s3", "prefer", "draw-for-me", on="yes")
    play_scenes(game, s1="s3")
    assert [(each["seat"], each["drawer"]) for each in data(game, "card-drawn")] == [("s1", "s3")]
