from tests.games.shade.playing import (
    all_dead,
    at_stage,
    begun,
    end_scene,
    fading,
    manifest,
    play_stage,
    scene,
)
from tests.games.tables import actions, badge, block, choices, data, offered


def test_when_everyone_dies_early_the_epilogues_follow_the_last_death_scene():
    game = all_dead()
    assert data(game, "stage-began", "stage") == [1, 2]
    assert data(game, "scene-began", "type")[-3:] == ["death", "death", "epilogue"]


def test_after_all_the_draws_of_old_age_each_survivor_fades_leftwards_from_the_opener():
    game = at_stage(5, players=3)
    play_stage(game, s3="s1")
    assert data(game, "stage-began")[-1] == {"stage": 5, "opener": "s2"}
    assert [game.state.life(seat).hand for seat in game.state.living] == [(), ()]
    assert scene(game) == ("fading", "s2")
    end_scene(game)
    assert scene(game) == ("fading", "s1")
    end_scene(game)
    assert scene(game) == ("epilogue", "s1")


def test_a_survivor_stays_seated_and_does_not_direct_while_their_ghosts_start_standing():
    game = fading()
    assert [each.seat for each in game.view(None).badges if each.standing] == ["s1", "s3"]
    assert actions(game, "s2") == {"name"}
    assert offered(game, "manifest") == offered(game, "bring-extra") == ["s1", "s3"]


def test_a_fading_scene_ends_only_when_the_last_ghost_sits_and_the_survivor_dies_offstage():
    game = fading()
    game.play("s1", "sit")
    manifest(game, "s1")
    game.play("s3", "sit")
    assert (scene(game), game.awaited) == (("fading", "s2"), ("s1",))
    game.play("s1", "sit")
    assert scene(game) != ("fading", "s2")
    assert data(game, "survivor-died")[-1] == {"seat": "s2", "ghosts": ("s1", "s3")}


def test_a_survivor_with_no_ghosts_ends_their_own_quiet_scene():
    game = at_stage(6)
    assert actions(game, "s1") == {"end-scene", "name"}
    assert not badge(game, "s1").standing


def test_everyone_has_one_epilogue_leftwards_from_the_very_first_player_and_then_it_is_over():
    game = begun(first="s3")
    play_stage(game, s3="s1")
    game.run()
    epilogues = [each["seat"] for each in data(game, "scene-began") if each["type"] == "epilogue"]
    assert epilogues == ["s3", "s4", "s1", "s2"]
    assert [entry["kind"] for entry in game.entries()[-2:]] == ["scene-ended", "game-ended"]


def test_an_epilogue_is_set_no_later_than_the_stage_of_death():
    game = all_dead()
    assert choices(game, "s1", "set-epilogue") == ["1"]
    end_scene(game)
    assert choices(game, "s2", "set-epilogue") == ["1", "2"]


def test_a_survivors_epilogue_may_be_set_in_any_stage_and_shows_the_traits_held_then():
    game = at_stage(3)
    held = set(game.state.life("s1").hand)
    for _ in range(3):
        play_stage(game)
    for _ in range(4):
        end_scene(game)
    assert choices(game, "s1", "set-epilogue") == [*"12345"]
    game.play("s1", "set-epilogue", stage="3")
    assert {card.index for card in block(game, "s1", "then").cards} == held


def test_an_epilogue_has_no_guests_and_no_ghosts_and_its_director_ends_it():
    game = fading()
    while scene(game) != ("epilogue", "s2"):
        end_scene(game)
    game.play("s2", "set-epilogue", stage="2")
    assert game.state.ghosts_of("s2") == ("s1", "s3")
    assert actions(game, "s2") == {"end-scene", "name"}
    assert actions(game, "s1") == actions(game, "s4") == {"name"}
