from gloaming.testing.rehearsal import Rehearsal
from tests.table.helpers import carry, resume, say, shade_scene, vote, words


def test_a_table_that_ends_early_keeps_its_story_and_gets_the_debrief():
    game = shade_scene()
    say(game, "s1", "A kite")
    carry(game, "s2", "end")
    assert (game.table.status, game.awaited, words(game)) == ("finished", (), ["A kite"])
    assert len(game.entries("game-ended")) == 1
    assert game.view("s1").blocks[-1].id == "debrief"
    assert game.offers("s2", "undo") == []


def test_a_paused_table_can_end_without_playing_on():
    game = shade_scene()
    game.play("s1", "pause")
    carry(game, "s2", "end")
    assert game.view(None).blocks[-1].id == "debrief"
    resume(game)
    assert game.table.status == "finished"


def test_deleting_takes_a_majority_and_erases():
    game = Rehearsal("shade", 4, start=False)
    game.play("s1", "delete", sure="yes")
    vote(game, "yes", "s2")
    assert not game.latest.deletes
    vote(game, "yes", "s3")
    assert (game.latest.deletes, game.latest.erases) == (True, True)
