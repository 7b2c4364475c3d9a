from gloaming import limits
from gloaming.testing.rehearsal import Rehearsal
from tests.table.helpers import (
    advance,
    advance_to,
    carry,
    key_of,
    latest,
    leave,
    refused,
    resume,
    say,
    shade_scene,
    shadow,
    vote,
    words,
)


def nobody_can_undo(game):
    return not any(game.offers(seat, "undo") for seat in game.table.circle.seats)


def test_i_can_take_back_my_own_latest_step_alone():
    game = shade_scene()
    before = game.state
    game.play("s1", "invite", guest="s2")
    game.play("s1", "undo")
    assert game.state == before
    assert game.entries("guest-invited") == []
    assert latest(game) == ("undone", "s1")


def test_anothers_step_takes_a_majority_and_is_announced():
    game = shade_scene()
    before = game.state
    game.play("s1", "invite", guest="s2")
    game.play("s2", "undo")
    vote(game, "yes", "s3")
    assert game.state != before
    vote(game, "yes", "s4")
    assert game.state == before
    assert latest(game) == ("undone", None)


def test_a_double_tap_undoes_one_step():
    game = shade_scene()
    game.play("s1", "invite", guest="s2")
    key = key_of(game, "s1", "undo")
    game.submit("s1", key, {})
    with refused(game, "not-offered"):
        game.submit("s1", key, {})


def test_a_vote_to_undo_lapses_when_the_game_moves_on():
    game = shade_scene()
    game.play("s2", "undo")
    game.play("s1", "invite", guest="s2")
    assert game.table.snapshot.motions == ()


def test_an_undo_that_the_table_agrees_to_is_one_moment():
    game = shade_scene()
    game.play("s2", "undo")
    game.agree()
    told = (game.table.rules.passage(entry) for entry in game.latest.entries)
    assert [each.moment.title for each in told if each.moment] == ["The table takes back a step."]


def test_steps_come_back_in_order_as_far_as_the_limit():
    game, states = shade_scene(), []
    for number in range(limits.UNDO_DEPTH + 5):
        states.append(game.state)
        game.play("s1", "name", name=f"Wren {number}")
    for _ in range(limits.UNDO_DEPTH):
        game.play("s1", "undo")
        assert game.state == states.pop()
    assert nobody_can_undo(game)


def test_undo_never_crosses_a_deal():
    game = shadow(scenes=1)
    assert nobody_can_undo(game)
    director = advance_to(game, "end-scene")
    assert not nobody_can_undo(game)
    game.play(director, "end-scene")
    assert game.state.act == 2
    assert nobody_can_undo(game)


def test_a_draw_stands():
    game = shade_scene()
    game.play("s1", "invite", guest="s2")
    game.play(advance_to(game, "draw"), "draw", card="1")
    assert nobody_can_undo(game)


def test_a_finished_trade_stands():
    game = shadow(3)
    game.play("s1", "ask-trade", count="1")
    game.play("s2", "vote-trade", answer="yes")
    advance(game)
    advance(game)
    assert not nobody_can_undo(game)
    advance(game)
    assert len(game.entries("cards-traded")) == 1
    assert nobody_can_undo(game)


def test_undo_never_touches_seats_pauses_strikes_or_limits():
    game = shade_scene()
    line = say(game, "s2", "zebra")
    game.play("s1", "invite", guest="s2")
    game.play("s3", "rename", name="Cyrus")
    game.play("s4", "away")
    game.arrive("Ivy")
    game.agree()
    game.play("s2", "add-line", text="Drowning")
    game.play("s2", "strike", entry=line)
    assert nobody_can_undo(game)
    resume(game)
    circle, kinds = game.table.circle, [entry["kind"] for entry in game.entries()]
    game.play("s1", "undo")
    kinds.remove("guest-invited")
    assert [entry["kind"] for entry in game.entries()] == [*kinds, "undone"]
    assert game.table.circle == circle
    assert "Drowning" in game.table.snapshot.lines
    assert words(game) == []


def test_undo_cannot_bring_back_someone_who_left():
    game = shade_scene()
    leave(game, "s4")
    assert nobody_can_undo(game)


def test_words_from_an_undone_scene_are_set_aside_and_talk_stays():
    game = shade_scene(mode="written")
    say(game, "s1", "Earlier")
    game.play("s1", "end-scene")
    line = say(game, "s2", "Too soon")
    say(game, "s3", "Wait for me", voice="talk")
    game.play("s1", "undo")
    assert words(game) == ["Earlier", "Too soon", "Wait for me"]
    game.agree()
    assert words(game) == ["Earlier", "Wait for me"]
    assert (game.journal[line - 1].text, game.journal[line - 1].undone) == ("Too soon", True)


def test_i_can_take_back_my_last_line_until_someone_else_writes():
    game = shade_scene()
    say(game, "s2", "One")
    line = say(game, "s3", "Two")
    of_the_step = game.offers("s4", "undo")
    assert game.offers("s2", "undo") == of_the_step
    assert [offer.about for offer in game.offers("s3", "undo")] == [f"line-{line}"]
    game.play("s3", "undo")
    assert words(game) == ["One"]
    assert game.offers("s3", "undo") == of_the_step


def test_taking_back_a_line_does_not_leave_my_earlier_ones_to_anothers_undo():
    game = shade_scene()
    say(game, "s2", "One")
    say(game, "s2", "Two")
    game.play("s2", "undo")
    game.play("s1", "undo")
    assert words(game) == ["One"]


def test_a_private_move_offers_no_undo_that_would_tell_of_it():
    game = shadow(mode="post")
    advance(game)
    before = game.offers("s2", "undo")
    game.play("s1", "queue", card=game.state.hand("s1").cards[0])
    assert game.offers("s2", "undo") == before


def test_the_last_step_of_a_game_can_be_undone_until_the_table_plays_again():
    game = Rehearsal("prompt-deck", 3)
    game.run()
    carry(game, "s1", "undo")
    assert (game.table.status, game.entries("game-ended")) == ("playing", [])
    game.run()
    game.play("s1", "again")
    assert nobody_can_undo(game)


def test_an_undo_vote_says_what_it_sets_aside_and_authors_can_put_it_back():
    game = shade_scene(mode="written")
    lines = [say(game, "s1", f"Line {number}") for number in range(8)]
    game.play("s2", "undo")
    assert "sets aside eight written lines" in game.offers("s3", "vote")[0].label
    game.agree()
    assert words(game) == []
    with refused(game, "not-your-line"):
        game.play("s2", "put-back", entry=lines[0])
    game.play("s2", "strike", entry=lines[1])
    with refused(game, "line-gone"):
        game.play("s1", "put-back", entry=lines[1])
    for line in (lines[4], lines[0]):
        game.play("s1", "put-back", entry=line)
    assert words(game) == ["Line 0", "Line 4"]
