from gloaming.table.engine import status
from gloaming.testing.rehearsal import Rehearsal
from tests.table.helpers import (
    advance_to,
    carry,
    key_of,
    leave,
    refused,
    resume,
    say,
    shade_scene,
    shadow,
    told,
)


def checking_in():
    game = shadow(scenes=1)
    advance_to(game, "ready")
    return game


def last_call():
    game = shade_scene(mode="post")
    game.play("s1", "end-scene")
    return game


def ready(game, *seats, **values):
    for seat in seats:
        game.play(seat, "ready", **values)


def scenes_ended(game):
    return len(game.entries("scene-ended"))


def test_the_last_act_waits_until_everyone_has_checked_in():
    game = checking_in()
    assert status.waiting_line(game.table, "s1") == "Waiting for everyone to check in."
    ready(game, "s1", "s2", "s3", how="ready")
    assert (game.state.act, game.awaited) == (4, ("s4",))
    assert status.waiting_line(game.table, "s4") == "Waiting for everyone to check in."
    ready(game, "s4", how="ready")
    assert game.state.act == 5
    assert "Everyone is ready." in told(game)


def test_nobody_is_told_who_asked_to_go_gently():
    traces = []
    for gentle in ("s1", "s3"):
        game = checking_in()
        for seat in game.table.circle.seats:
            ready(game, seat, how="gently" if seat == gentle else "ready")
        traces.append((game.table.snapshot, game.journal))
        assert "Everyone is ready. Someone asks that we go gently." in told(game)
    assert traces[0] == traces[1]


def test_the_check_in_does_not_wait_for_the_away_the_gone_or_those_voted_past():
    game = checking_in()
    ready(game, "s1", how="ready")
    game.play("s2", "away")
    leave(game, "s3")
    assert game.state.act == 4
    game.play("s1", "cover", "s4:unheard")
    assert (game.state.act, game.state.players) == (5, ("s1", "s2", "s4"))


def test_the_check_in_is_not_passed_by_everyone_stepping_away():
    game = checking_in()
    for seat in game.table.circle.seats:
        game.play(seat, "away")
    assert game.table.hold == "check-in"
    assert status.waiting_line(game.table, None) == "Waiting for someone to come back."


def test_by_post_a_scene_ends_only_when_everyone_has_had_a_last_call():
    game = last_call()
    assert game.awaited == ("s2", "s3", "s4")
    say(game, "s1", "One more thing")
    ready(game, "s2", "s3")
    assert scenes_ended(game) == 0
    ready(game, "s4")
    assert (scenes_ended(game), game.awaited) == (1, ("s2",))


def test_the_table_can_vote_past_someone_silent():
    game = last_call()
    ready(game, "s2", "s3")
    carry(game, "s1", "cover", "s4:unheard")
    assert scenes_ended(game) == 1


def test_the_director_can_keep_the_scene_going_and_an_old_answer_is_not_counted():
    game = last_call()
    late = key_of(game, "s2", "ready")
    game.play("s1", "reopen")
    assert game.awaited == ("s1",)
    game.play("s1", "end-scene")
    with refused(game, "not-offered"):
        game.submit("s2", late, {})


def test_the_hidden_joker_is_asked_like_anyone_and_its_entrance_reopens_the_scene():
    game = shadow(mode="post")
    director = advance_to(game, "end-scene")
    game.play(director, "end-scene")
    assert len({tuple(game.offers(seat, "ready")) for seat in game.awaited}) == 1
    game.play(game.state.holder, "read-note", note="Do not look for me.")
    assert (scenes_ended(game), game.awaited) == (0, (director,))
    assert told(game)[-1] == "The scene goes on."


def test_a_scene_that_the_table_ends_for_its_director_gets_a_last_call_too():
    game = shadow(mode="post")
    assert advance_to(game, "end-scene") == "s1"
    carry(game, "s2", "cover", "s1:end-scene")
    assert told(game)[-1] == "The table is ready to end the scene. This is the last call."
    ready(game, "s2", "s3", "s4")
    assert scenes_ended(game) == 1


def test_a_last_call_does_not_pass_to_the_card_that_replaces_a_struck_one():
    game = Rehearsal("prompt-deck", 3, mode="post")
    advance_to(game, "ready")
    game.play("s2", "strike-card", card=str(game.state.card))
    resume(game)
    assert game.table.snapshot.roll_call is None
    assert game.awaited == (game.state.holder,)


def test_a_last_call_lapses_when_its_caller_leaves():
    game = last_call()
    leave(game, "s1")
    assert (scenes_ended(game), game.awaited) == (1, ("s2",))


def test_leaving_play_by_post_ends_a_scene_that_was_waiting_to():
    game = last_call()
    carry(game, "s2", "mode", mode="written")
    assert scenes_ended(game) == 1
