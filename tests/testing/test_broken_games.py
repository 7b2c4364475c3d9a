"""Each check of the conformance suite, shown to fail for a game that is broken in just that way."""

import pytest
from msgspec.structs import force_setattr

from gloaming import kit
from gloaming.kit import Choice, Offer, Pick, Register, Text, View, Voice
from gloaming.table.model import validation
from gloaming.testing import Nonconformance, check_game, check_playthrough, offers, playthrough
from tests.games.little import Said, Sound, after, also


def failing(when):
    return after(lambda state, move, ctx: {"extra": 1 // (not when(move))})


def recording(what):
    return after(lambda state, move, ctx: {"extra": ctx.record(Said(what(ctx)))})


def only_ends_by_choice(self, state, seat, move, ctx):
    return Sound.apply(self, state, seat, move, ctx) if move.action == "hurry" else state


def turn_shows_the_next_card(self, state, seat, circle):
    yield from Sound.offers(self, state.but(turn="s1"), seat, circle)
    if seat == "s2" and state.hidden[0] == "a":
        yield Offer("peek", "Peek", required=True)


def keeps_a_list(self, state, seat, move, ctx):
    state.extra.append(0)
    return Sound.apply(self, state, seat, move, ctx)


def top(state):
    return "".join(state.hidden[:1])


BROKEN = {
    "never ends": ("has not finished.*random play", {"apply": lambda self, state, *_: state}),
    "ends only by an optional move": (
        "has not finished.*required-only",
        {**also(lambda _: Offer("hurry", "")), "apply": only_ends_by_choice},
    ),
    "awaits nobody": ("stuck", after(lambda *_: {"turn": "nobody"})),
    "waits for someone who has left": ("stuck.*mishaps", {"adjust": kit.Game.adjust}),
    "has a cover that leads nowhere": (
        "has not finished.*mishaps",
        {
            "covers": lambda *_: [Offer("wait", "")],
            "apply": lambda self, state, seat, move, ctx: (
                state if move.action == "wait" else Sound.apply(self, state, seat, move, ctx)
            ),
        },
    ),
    "fails on one choice": ("was offered.*'17'", failing(lambda move: move.one("how") == "17")),
    "fails on the longest text": (
        "was offered.*xxxx",
        failing(lambda move: len(move._texts.get("word", "")) == 80),
    ),
    "fails on its cover": (
        "cover skip for s1 failed",
        {"covers": lambda *_: [Offer("skip", "")], **failing(lambda move: move.action == "skip")},
    ),
    "has a cover with fields": (
        "has fields",
        {"covers": lambda *_: [Offer("x", "", (Text("t"),))]},
    ),
    "repeats a key": ("Two offers have the key", also(lambda _: Offer("turn", "Again"))),
    "offers an empty pick": ("cannot be filled", also(lambda _: Offer("x", "", (Pick("p", ()),)))),
    "repeats a choice": (
        "repeats a choice",
        also(lambda _: Offer("x", "", (Pick("p", (Choice("a", "A"),) * 2),))),
    ),
    "places an offer nowhere": ("is not shown", also(lambda _: Offer("x", "", place="attic"))),
    "never changes its occasion": (
        "outlives its scene",
        {
            "occasion": lambda *_: "always",
            "offers": lambda *_: [Offer("turn", "Turn", required=True, closes=True)],
        },
    ),
    "loses a card": ("\\['a'\\] were lost", after(lambda *_: {"shown": ()})),
    "cannot be restored": ("state changes when it is saved", after(lambda *_: {"extra": (1, 2)})),
    "grows": ("has grown", after(lambda state, *_: {"extra": "word " * 1000 * len(state.shown)})),
    "changes a state in place": (
        "in place",
        {
            "setup": lambda *given: Sound.setup(*given).but(extra=[]),
            "apply": keeps_a_list,
        },
    ),
    "keeps typed text": ("state holds typed", after(lambda _, move, __: {"extra": move._texts})),
    "keeps a name": ("state holds typed", after(lambda _, __, c: {"extra": c.circle.name("s1")})),
    "records a name": ("said holds typed", recording(lambda ctx: ctx.circle.name("s1"))),
    "records what cannot be restored": ("said changes when", recording(lambda _: (1, 2))),
    "leaks in its view": ("in the view", {"view": lambda self, state, *_: View(top(state))}),
    "leaks in its offers": ("in the offers of s1", also(lambda state: Offer("x", top(state)))),
    "leaks in its voices": (
        "in the voices",
        {"voices": lambda self, state, *_: [Voice("speech", top(state))]},
    ),
    "leaks in who is awaited": ("in the waiting list", {"offers": turn_shows_the_next_card}),
    "leaks in its covers": ("in the covers", {"covers": lambda _, s, *__: [Offer("x", top(s))]}),
    "leaks in its cast": ("in the cast", {"characters": lambda _, state, __: {"x": top(state)}}),
    "leaks in its appendix": (
        "in the appendix",
        {"appendix": lambda self, state, _: [Register("x", top(state), ())]},
    ),
    "never redeals": ("never moves a card", {"redeal": kit.Game.redeal}),
    "redeals other cards": ("makes or loses", {"redeal": lambda _, s, *__: s.but(hidden=("z",))}),
}


def check():
    check_game("little", seats=[4], modes=["spoken"], seeds=range(12), most_moves=150)


def test_the_sound_game_conforms(install):
    install()
    check()


@pytest.mark.parametrize("fault", BROKEN)
def test_the_suite_fails_a_game_that(fault, install):
    message, methods = BROKEN[fault]
    install(**methods)
    with pytest.raises(Nonconformance, match=message):
        check()


def test_the_suite_fails_if_values_out_of_bounds_get_through(install, monkeypatch):
    install()
    monkeypatch.setattr(validation, "_check_pick", lambda field, value: tuple(value))
    with pytest.raises(Nonconformance, match=r"was not refused.*no such choice"):
        check()


def test_the_suite_fails_if_a_refusal_changes_the_table(install, monkeypatch):
    def advance(table, seat, submission, advance=offers.advance):
        force_setattr(table, "snapshot", table.snapshot.but(pauses=0))
        return advance(table, seat, submission)

    install()
    monkeypatch.setattr(offers, "advance", advance)
    with pytest.raises(Nonconformance, match="refused, but it changed"):
        check()


def test_a_failure_says_how_to_meet_it_again(install):
    install(**after(lambda *_: {"turn": "nobody"}))
    with pytest.raises(Nonconformance) as failure:
        check()
    assert "(little, 4 seats, spoken, seed 0, random play, after move 1, s1 turn:0)" in str(
        failure.value
    )


def test_a_golden_file_is_made_on_request_and_then_catches_a_change(install, monkeypatch, tmp_path):
    golden = tmp_path / "little.txt"
    install()
    monkeypatch.delenv("GLOAMING_REMAKE_GOLDEN", raising=False)
    with pytest.raises(Nonconformance, match="does not exist"):
        check_playthrough(golden, playthrough("little", 3))
    monkeypatch.setenv("GLOAMING_REMAKE_GOLDEN", "1")
    check_playthrough(golden, playthrough("little", 3))
    monkeypatch.delenv("GLOAMING_REMAKE_GOLDEN")
    check_playthrough(golden, playthrough("little", 3))

    install(**after(lambda *_: {"turn": "s1"}))
    with pytest.raises(Nonconformance, match=r"-Ben: turn +Ben turns a card"):
        check_playthrough(golden, playthrough("little", 3))
