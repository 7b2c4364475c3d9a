"""What the game says is true in the rarer moments too."""

import pytest

from gloaming.testing import Rehearsal
from tests.games.shade.playing import begun, draw, end_scene, play_scenes, play_stage, scene
from tests.games.tables import admit, block, story, voices
from tests.support.staging import reach


def last_death(**settings):
    """Ana and Cy are ghosts. Ben is the last alive, and Ana has just drawn his Death."""
    game = begun(3, **settings)
    play_stage(game, s1="s2")
    play_stage(game, s3="s2")
    play_scenes(game)
    draw(game, death=True, by="s1")
    assert scene(game) == ("death", "s2")
    return game


def test_a_ghost_who_drew_the_last_death_comes_to_it_as_a_ghost():
    game = last_death(mode="written")
    assert game.view(None).guidance == "Ben shows how it happened, and must bring in Ana."
    game.play("s2", "bring-in")
    assert story(game)[-1] == "The ghost of Ana’s character comes into the scene."
    assert game.view("s1").guidance.endswith("As a ghost, show what it was.")
    assert voices(game, "s1")[0] == "manifestation:s1"


def test_a_late_arrival_is_promised_no_stage_that_will_not_come():
    game = last_death()
    late = admit(game)
    assert block(game, late, "hand").note.startswith("No more lives can be dealt")
    end_scene(game)
    assert block(game, late, "hand").note == "The lives are over, and you are here to listen."


def test_an_epilogues_director_can_give_voice_to_anyone():
    game = last_death(mode="written")
    end_scene(game)
    assert scene(game) == ("epilogue", "s1")
    game.play("s1", "say", voice="speech:someone", text="Supper is ready.")
    assert game.passages()[-1].speaker == "Someone"


@pytest.mark.parametrize(
    ("alive", "asked"),
    [
        (3, "Have someone draw in {}’s place"),
        (2, "Let chance draw for {}, whose character is still responsible"),
    ],
)
def test_a_vote_on_an_absent_drawer_says_whether_they_will_be_responsible(alive, asked):
    def drawing(game):
        return len(game.state.living) == alive and getattr(game.state.phase, "drawer", None)

    game = reach("shade", 4, drawing)
    owner, drawer = game.state.phase.seat, game.state.phase.drawer
    [offer] = game.offers(owner, "cover")
    assert offer.label == asked.format(game.table.circle.name(drawer))


@pytest.mark.parametrize(("deaths", "who"), [(True, "One"), (False, "Nobody")])
def test_the_rules_of_the_draw_follow_the_option_on_childhood(deaths, who):
    game = begun(options={"childhood_deaths": deaths})
    play_scenes(game)
    assert game.view("s1").rules[-1].startswith(f"{who} may die after childhood")


@pytest.mark.parametrize(("mode", "named"), [("spoken", True), ("written", False)])
def test_the_directors_traits_are_said_only_where_no_story_on_the_screen_has_them(mode, named):
    game = Rehearsal("shade", 3, mode=mode)
    game.play("s1", "begin")
    assert game.view("s2").guidance.startswith("Ana is ") == named
