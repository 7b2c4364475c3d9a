"""Hearing from everyone: the check-in, and by post the last call before a scene closes.

Everyone is asked alike, so that a ghost or a hidden Joker gets its chance without standing out.
"""

from collections.abc import Iterator

from gloaming.kit import Choice, Move, Offer, Pick, Seat
from gloaming.table.actions import run_game
from gloaming.table.actions.base import Action
from gloaming.table.model import events
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import RollCall
from gloaming.table.model.table import Table

_HOW = Pick("how", (Choice("ready", "I am ready"), Choice("gently", "Go on, but gently")))


def unheard(table: Table) -> tuple[Seat, ...]:
    call = table.snapshot.roll_call
    if call is None or table.hold not in (None, "check-in"):
        return ()
    return tuple(seat for seat in table.present if seat not in call.answered)


def _closes(table: Table, seat: Seat, move: Move) -> bool:
    offers = table.rules.offers(seat) if seat in table.circle.seats else ()
    return any(o.closes and (o.action, o.about) == (move.action, move.about) for o in offers)


def needs_last_call(table: Table, seat: Seat, move: Move) -> bool:
    return table.snapshot.mode == "post" and _closes(table, seat, move)


def call_last(draft: Draft, seat: Seat, move: Move, voted: bool = False) -> None:
    """Put off a seat's closing move, its own or one `voted` for it, until everyone is heard."""
    draft.record(events.LastCall(), None if voted else seat)
    draft.update(roll_call=RollCall(draft.table.revision, (seat,), seat=seat, move=move))


def _answering(table: Table, seat: Seat) -> Iterator[Offer]:
    call = table.snapshot.roll_call
    if call is None or seat not in unheard(table):
        return
    if call.is_check_in:
        hint = "Nobody is told which you chose. If you would rather not go on, press Pause."
        yield Offer("ready", "How are you?", (_HOW,), True, str(call.id), hint, instant=True)
    else:
        hint = "If there is something you still want to do or write in it, do that first."
        yield Offer("ready", "Let the scene end", (), True, str(call.id), hint)


def answer(draft: Draft, seat: Seat, move: Move) -> None:
    if call := draft.table.snapshot.roll_call:
        gently = call.gently or move.one("how") == "gently"
        draft.update(roll_call=call.but(answered=(*call.answered, seat), gently=gently))


def _reopening(table: Table, seat: Seat) -> Iterator[Offer]:
    call = table.snapshot.roll_call
    if call and call.seat == seat and table.in_play:
        yield Offer("reopen", "Keep the scene going", about=str(call.id))


def _reopen(draft: Draft) -> None:
    draft.update(roll_call=None)
    draft.record(events.SceneReopened())


def settle(draft: Draft) -> None:
    table, call = draft.table, draft.table.snapshot.roll_call
    if call and call.seat and call.move:
        _settle_last_call(draft, call.seat, call.move)
    elif call and table.hold == "check-in" and _all_heard(table):
        draft.update(roll_call=None, gently=call.gently)
        draft.record(events.CheckedIn(call.gently))


def _all_heard(table: Table) -> bool:
    return bool(table.present) and not unheard(table)


def _settle_last_call(draft: Draft, seat: Seat, move: Move) -> None:
    table = draft.table
    # This comes first, since a struck card can bring a new scene while the table is paused.
    if table.rules.occasion != draft.before.rules.occasion:
        draft.update(roll_call=None)
    elif table.hold:
        return
    elif not _closes(table, seat, move):
        draft.update(roll_call=None)
    elif any(entry.event.style == "entrance" for entry in draft.entries):
        _reopen(draft)
    elif _all_heard(table) or table.snapshot.mode != "post":
        draft.update(roll_call=None)
        run_game.step(draft, seat, move)


ACTIONS = {
    "ready": Action(_answering, answer),
    "reopen": Action(_reopening, lambda draft, *_: _reopen(draft)),
}
