from gloaming.testing.rehearsal import Rehearsal
from tests.table.helpers import (
    advance_to,
    carry,
    key_of,
    latest,
    leave,
    ready,
    refused,
    resume,
    say,
    shade_scene,
    shadow,
)


def last_call():
    game = shade_scene(mode="post")
    game.play("s1", "end-scene")
    return game


def scenes_ended(game):
    return len(game.entries("scene-ended"))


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
    assert latest(game) == ("scene-reopened", None)


def test_a_scene_that_the_table_ends_for_its_director_gets_a_last_call_too():
    game = shadow(mode="post")
    assert advance_to(game, "end-scene") == "s1"
    carry(game, "s2", "cover", "s1:end-scene")
    assert latest(game) == ("last-call", None)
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
