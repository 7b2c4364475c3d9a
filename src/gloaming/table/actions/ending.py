"""Decisions on the table's course: how it plays, going on with too few, and ending early."""

from collections.abc import Iterator

from gloaming.kit import Choice, Offer, Pick, Seat, spelled
from gloaming.table.actions import run_game
from gloaming.table.actions.base import Action, Question
from gloaming.table.model import events
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import MODES, Motion
from gloaming.table.model.table import Table


def _may_ask(table: Table, seat: Seat) -> bool:
    return table.snapshot.status == "playing" and seat in table.present


def _changing_mode(table: Table, seat: Seat) -> Iterator[Offer]:
    if _may_ask(table, seat):
        others = (Choice(mode, label) for mode, label in MODES.items() if mode != table.circle.mode)
        yield Offer("mode", "Play another way", (Pick("mode", tuple(others), "How"),), lasting=True)


def _new_mode(table: Table, motion: Motion) -> str | None:
    if table.snapshot.status != "playing" or table.snapshot.mode == motion.about:
        return None
    label = next(label for mode, label in MODES.items() if mode == motion.about)
    return f"From now on, play {label.lower()}?"


def _change_mode(draft: Draft, motion: Motion) -> None:
    draft.update(mode=motion.about, unsettled=True)
    draft.record(events.ModeChanged(draft.table.snapshot.mode))


def _too_few(table: Table, seat: Seat) -> Iterator[Offer]:
    deciding = any(motion.question in ("go-on", "end") for motion in table.snapshot.motions)
    if table.hold == "too-few" and seat in table.present and not deciding:
        count = len(table.seated)
        go_on = (Choice("go-on", f"Go on with {spelled(count)}"),) if count > 1 else ()
        way = Pick("way", (*go_on, Choice("end", "End the game here")))
        hint = "Or wait: whoever opens the invitation can join, or take over an empty seat."
        yield Offer("too-few", "What now?", (way,), required=True, hint=hint, instant=True)


def _going_on(table: Table, motion: Motion) -> str | None:
    count = len(table.seated)
    few = 1 < count < (table.snapshot.enough or table.game.about.fewest)
    return f"Go on with {spelled(count)}?" if few and table.snapshot.status == "playing" else None


def _ending(table: Table, seat: Seat) -> Iterator[Offer]:
    if _may_ask(table, seat):
        hint = "The story so far still becomes a book."
        yield Offer("end", "Ask to end the game", hint=hint, lasting=True)


def _is_ending(table: Table, motion: Motion) -> str | None:
    return "End the game here?" if table.snapshot.status == "playing" else None


def _end(draft: Draft, motion: Motion) -> None:
    draft.seal()
    run_game.finish(draft)


ACTIONS = {
    "mode": Action(_changing_mode, lambda d, seat, m: d.propose("mode", seat, about=m.one("mode"))),
    "too-few": Action(_too_few, lambda draft, seat, move: draft.propose(move.one("way"), seat)),
    "end": Action(_ending, lambda draft, seat, _: draft.propose("end", seat)),
}
QUESTIONS = {
    "mode": Question(_new_mode, _change_mode),
    "go-on": Question(_going_on, lambda draft, _: draft.update(enough=len(draft.table.seated))),
    "end": Question(_is_ending, _end),
}
