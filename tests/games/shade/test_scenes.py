from gloaming.games.shade.state import Draw, Guest
from tests.games.shade.playing import at_stage, begun, play_scenes, play_stage, scene
from tests.games.tables import actions, badge, block, choices, data, offered


def test_the_five_stages_run_from_childhood_to_old_age():
    game = at_stage(5)
    assert data(game, "stage-began", "stage") == [1, 2, 3, 4, 5]


def test_everyone_living_directs_one_scene_passing_left_and_then_comes_the_draw():
    game = begun(first="s3")
    play_scenes(game)
    directors = ["s3", "s4", "s1", "s2"]
    assert data(game, "scene-began") == [{"type": "life", "seat": seat} for seat in directors]
    assert game.state.phase == Draw("s3")


def test_each_stage_opens_one_seat_left_of_the_last():
    assert data(at_stage(5), "stage-began", "opener") == ["s1", "s2", "s3", "s4", "s1"]


def test_when_the_next_opener_is_a_ghost_the_first_living_seat_to_the_left_opens():
    game = begun()
    play_stage(game, s2="s4")
    play_stage(game)
    assert data(game, "stage-began", "opener") == ["s1", "s3", "s4"]


def test_only_the_director_invites_dismisses_and_ends_the_scene():
    game = begun()
    game.play("s1", "invite", guest="s2")
    for action in ("invite", "invite-as", "dismiss", "end-scene"):
        assert offered(game, action) == ["s1"]


def test_the_director_can_ask_any_seated_player_to_stand_as_their_own_character():
    game = begun()
    assert choices(game, "s1", "invite") == ["s2", "s3", "s4"]
    game.play("s1", "invite", guest="s3")
    assert choices(game, "s1", "invite") == ["s2", "s4"]
    assert (game.state.phase.guests, badge(game, "s3").standing) == ((Guest("s3"),), True)
    [invitation] = data(game, "guest-invited")
    assert (invitation["director"], invitation["guest"]) == ("s1", "s3")


def test_a_guest_can_play_someone_else_with_or_without_a_written_part():
    game = begun()
    game.play("s1", "invite-as", guest="s2", role="the teacher")
    game.play("s1", "invite-as", guest="s3")
    guests = [
        (guest.extra, game.table.circle.words(guest.role)) for guest in game.state.phase.guests
    ]
    assert guests == [(True, "the teacher"), (True, "")]
    assert data(game, "guest-invited", "named") == [True, False]


def test_the_director_can_dismiss_a_guest_and_ask_them_back():
    game = begun()
    game.play("s1", "invite", guest="s2")
    game.play("s1", "dismiss", guest="s2")
    assert not badge(game, "s2").standing
    assert "s2" in choices(game, "s1", "invite")


def test_when_a_scene_ends_its_guests_sit_and_the_player_to_the_left_stands():
    game = begun()
    game.play("s1", "invite", guest="s3")
    game.play("s1", "end-scene")
    assert scene(game) == ("life", "s2")
    assert [each.seat for each in game.view(None).badges if each.standing] == ["s2"]


def test_the_living_cannot_use_their_abilities():
    game = begun()
    game.play("s1", "invite", guest="s2")
    assert offered(game, "manifest") == offered(game, "bring-extra") == []
    assert actions(game, "s3") == {"name"}
    assert {card.look for card in block(game, "s2", "hand").cards} == {"top", "dark"}
