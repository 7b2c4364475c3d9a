import pytest

from tests.table.helpers import (
    carry,
    recorded,
    shade_scene,
    shadow,
)


def test_the_table_can_lay_a_card_for_someone_who_is_away():
    game = shadow()
    game.play("s4", "away")
    carry(game, "s1", "cover", "s4:lay-random")
    assert game.awaited == ("s1", "s2", "s3")
    assert recorded(game, "covered") == [(None, {"seat": "s4"})]


def test_chance_moves_for_someone_where_the_game_has_no_other_way():
    game = shadow(3)
    game.play("s1", "ask-trade", count="1")
    game.play("s2", "vote-trade", answer="yes")
    carry(game, "s1", "cover", "s3:at-random")
    assert game.awaited == ("s1", "s2")


def test_what_the_table_voted_for_cannot_be_undone_by_one():
    game = shade_scene()
    carry(game, "s2", "cover", "s1:skip")
    game.play("s1", "undo")
    assert game.table.awaited_by_game == ("s2",)


@pytest.mark.parametrize("undoer", ["s1", "s3"])
def test_a_scene_ended_for_someone_is_attributed_and_either_can_undo_it(undoer):
    game = shade_scene()
    before = game.state
    game.play("s3", "end-for", "s1")
    assert recorded(game, "ended-for") == [("s3", {"seat": "s1"})]
    assert game.awaited == ("s2",)
    game.play(undoer, "undo")
    assert game.state == before


def test_by_post_nobody_ends_anothers_scene_without_a_vote():
    assert shade_scene(mode="post").offers("s3", "end-for") == []
