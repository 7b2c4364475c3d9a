from tests.table.helpers import (
    carry,
    say,
    shade_scene,
)


def test_a_table_can_change_how_it_plays_in_the_middle_of_a_scene():
    game = shade_scene()
    before = game.state
    carry(game, "s2", "mode", mode="written")
    assert game.state == before
    say(game, "s1", "A kite")
    assert game.passages()[-1].style == "narration"
