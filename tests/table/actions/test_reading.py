from gloaming.table.actions import reading
from gloaming.table.engine.advance import advance
from gloaming.table.engine.moves import Submission
from tests.table.helpers import say, shade_scene


def unread(game, seat):
    return [passage.words for passage in reading.unread(game.table, seat) if passage.words]


def test_what_is_unread_includes_talk_and_outlasts_a_vote_and_a_line_of_my_own():
    game = shade_scene(mode="post")
    lines = [f"Line {n}" for n in range(9)]
    for line in lines:
        say(game, "s1", line)
    say(game, "s3", "Lovely", voice="talk")
    game.play("s1", "mode", mode="written")
    game.play("s2", "vote", answer="no")
    say(game, "s2", "Mine", voice="talk")
    assert unread(game, "s2") == [*lines, "Lovely"]


def test_a_move_counts_as_having_read_what_only_the_referee_said():
    game = shade_scene(mode="post")
    assert reading.unread(game.table, "s3")
    say(game, "s3", "Here", voice="talk")
    assert not reading.unread(game.table, "s3")


def test_reading_reaches_only_as_far_as_was_shown():
    game = shade_scene(mode="post")
    shown = say(game, "s1", "One")
    say(game, "s1", "Two")
    game.play("s2", "mark-read", entry=shown)
    assert unread(game, "s2") == ["Two"]
    game.play("s2", "mark-read", entry=1)
    assert unread(game, "s2") == ["Two"]


def test_reading_reaches_no_further_among_the_referees_lines():
    game = shade_scene(mode="post")
    shown = game.table.snapshot.entries
    game.play("s1", "invite", guest="s3")
    game.play("s3", "mark-read", entry=shown)
    assert [each.text for each in reading.unread(game.table, "s3")] == ["Cy comes into the scene."]


def test_reading_leaves_nothing_in_the_story():
    game = shade_scene(mode="post")
    game.play("s2", "mark-read", entry=say(game, "s1", "One"))
    assert game.latest.entries == []


def test_someone_far_behind_stays_so_until_they_have_read():
    game = shade_scene(mode="post")
    last = [say(game, "s1", "Hm.") for _ in range(45)][-1]
    say(game, "s2", "Here", voice="talk")
    assert reading.is_far_behind(game.table, "s2")
    assert not reading.is_far_behind(game.table, "s1")
    game.play("s2", "mark-read", entry=last)
    assert not reading.is_far_behind(game.table, "s2")


def test_a_line_by_post_has_its_writers_date_and_no_time_of_day():
    def day(mode, utc_offset):
        game = shade_scene(mode=mode)
        game.time = 20_000 * 24 * 3600 + 3600
        remark = Submission("table.table-talk:any", {"text": "Hello"}, utc_offset)
        return advance(game.table, "s1", remark).entries[0].event.day

    assert [day("post", 0), day("post", -480), day("written", 0)] == [20_000, 19_999, 0]
