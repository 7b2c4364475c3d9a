from gloaming.games.shade.deck import DECK
from gloaming.games.shade.state import Draw
from gloaming.kit import Deck
from gloaming.testing import Rehearsal
from tests.games.shade.playing import (
    begun,
    draw,
    end_scene,
    fading,
    haunted,
    play_scenes,
    play_stage,
    scene,
)
from tests.games.tables import admit, block, choices, cover, covers, data, leave, offered


def test_the_table_can_begin_without_the_first_player():
    game = Rehearsal("shade", 4)
    cover(game, "s1", "begin")
    assert scene(game) == ("life", "s1")


def test_the_table_can_defer_an_absent_players_scene_to_the_end_of_the_stage():
    game = begun()
    game.play("s1", "away")
    cover(game, "s1", "defer")
    for _ in range(3):
        end_scene(game)
    assert data(game, "scene-began", "seat") == ["s1", "s2", "s3", "s4", "s1"]
    assert covers(game, "s1") == ["skip"]


def test_a_player_whose_scene_is_skipped_still_loses_a_card():
    game = begun()
    game.play("s1", "away")
    cover(game, "s1", "skip")
    play_scenes(game)
    cover(game, "s1", "leave-to-chance")
    draw(game)
    assert len(game.state.life("s1").hand) == 4


def test_someone_away_is_not_asked_to_stand():
    game = begun()
    game.play("s3", "away")
    assert choices(game, "s1", "invite") == ["s2", "s4"]


def test_an_absent_drawer_is_replaced_by_another_guest_if_there_is_one():
    game = begun(8)
    play_scenes(game, s1="s2 s7")
    game.play("s1", "choose-drawer", drawer="s2")
    cover(game, "s2", "replace-drawer")
    assert offered(game, "draw") == ["s7"]


def test_the_draw_does_not_pass_from_one_absent_guest_to_another():
    game = begun()
    play_scenes(game, s1="s2 s3")
    game.play("s1", "choose-drawer", drawer="s2")
    game.play("s2", "away")
    game.play("s3", "away")
    cover(game, "s2", "replace-drawer")
    assert offered(game, "draw") == ["s4"]


def test_chance_picks_a_drawer_who_is_present():
    game = begun(8)
    play_scenes(game)
    for number in range(2, 8):
        game.play(f"s{number}", "away")
    game.play("s1", "leave-to-chance")
    assert offered(game, "draw") == ["s8"]


def test_with_nobody_to_replace_an_absent_drawer_the_card_is_drawn_for_them():
    game = haunted(3)
    play_scenes(game)
    cover(game, "s3", "replace-drawer")
    assert data(game, "card-drawn", "drawer")[3:] == ["s3"]


def test_the_table_can_seat_an_absent_players_ghost():
    game = fading()
    game.play("s1", "sit")
    cover(game, "s3", "sit")
    assert game.state.life("s2").fate == "faded"


def test_a_leavers_character_passes_out_of_the_story_with_no_death_and_no_blame():
    game = begun()
    leave(game, "s1")
    assert data(game, "character-left") == [{"seat": "s1"}]
    assert (scene(game), game.state.ghosts, game.state.deaths) == (("life", "s2"), (), 0)
    game.run()
    assert "s1" not in data(game, "card-drawn", "seat") + data(game, "scene-began", "seat")[1:]


def test_a_leavers_ghosts_each_choose_someone_living_to_haunt():
    game = haunted(5)
    play_stage(game, s3="s2")
    leave(game, "s2")
    assert (game.awaited, choices(game, "s1", "haunt")) == (("s1", "s3"), ["s5", "s4"])
    game.play("s1", "haunt", seat="s4")
    game.play("s3", "haunt", seat="s5")
    assert (game.state.ghosts_of("s4"), game.state.ghosts_of("s5")) == (("s1",), ("s3",))
    assert (scene(game), offered(game, "manifest")) == (("life", "s4"), ["s1"])


def test_if_the_drawer_leaves_before_drawing_another_is_found():
    game = begun()
    play_scenes(game, s1="s2")
    leave(game, "s2")
    assert (game.state.phase, offered(game, "volunteer")) == (Draw("s1"), ["s3", "s4"])


def test_if_the_one_responsible_leaves_the_death_scene_can_end_and_the_ghost_chooses():
    game = begun()
    play_scenes(game, s1="s2")
    draw(game, death=True)
    leave(game, "s2")
    game.play("s1", "end-scene")
    assert choices(game, "s1", "haunt") == ["s4", "s3"]


def test_when_the_last_living_player_leaves_the_epilogues_begin():
    game = haunted()
    play_stage(game, s3="s2", s4="s2")
    leave(game, "s2")
    assert scene(game) == ("epilogue", "s1")


def test_the_epilogues_open_all_the_same_when_the_first_player_has_left():
    game = begun()
    leave(game, "s1")
    game.run(until=lambda: game.state.part == "epilogues")
    assert (scene(game), game.view(None).progress.title) == (("epilogue", "s2"), "Epilogues")


def test_a_late_arrival_is_a_guest_at_once_and_joins_the_next_stage_with_as_many_traits():
    game = begun()
    zoe = admit(game)
    game.play("s1", "invite", guest=zoe)
    play_stage(game)
    assert len(game.state.life(zoe).hand) == 4
    play_scenes(game)
    assert data(game, "scene-began", "seat")[4:] == ["s2", "s3", "s4", zoe, "s1"]
    draw(game)
    draw(game)
    assert (game.state.phase.seat, game.state.death_in_hand) == (zoe, True)
    assert len(block(game, None, "draw").cards) == 5


def test_a_late_arrival_gets_no_life_if_the_deck_has_too_few_cards_to_spare():
    game = begun(3, deck=Deck(DECK.cards[:18]))
    zoe = admit(game)
    play_stage(game)
    assert game.state.find(zoe) is None


def test_with_fewer_than_three_the_table_chooses_and_two_can_finish_the_game():
    game = begun(3)
    leave(game, "s3")
    assert (game.offers("s1"), choices(game, "s1", "too-few")) == ([], ["go-on", "end"])
    game.play("s1", "too-few", way="go-on")
    game.agree()
    game.run()
    assert data(game, "epilogue-set", "seat") == ["s1", "s2"]
