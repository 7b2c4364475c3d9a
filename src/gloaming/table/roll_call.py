"""Hearing from everyone: the check-in, and by post the last call before a scene closes.

Everyone is asked alike, so that a ghost or a hidden Joker gets its chance without standing out.
"""

from collections.abc import Iterator

from gloaming.kit import Choice, Move, Offer, Pick, Seat
from gloaming.table import events, play
from gloaming.table.actions import Action
from gloaming.table.draft import Draft
from gloaming.table.snapshot import RollCall
from gloaming.table.table import Table

_HOW = Pick("how", (Choice("ready", "I am ready"), Choice("gently", "Go on, but gently")))


def unheard(table: Table) -> tuple[Seat, ...]:
    call = table.snapshot.roll_call
    if call is None or table.hold not in (None, "check-in"):
        return ()
    return tuple(seat for seat in table.present if seat not in call.answered)


def call_last(draft: Draft, seat: Seat, move: Move) -> None:
    draft.record(events.LastCall(), seat)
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
    if call is None or table.hold not in (None, "check-in"):
        return
    heard = table.present and not unheard(table)
    if call.seat is None or call.move is None:
        if heard:
            draft.update(roll_call=None)
            draft.record(events.CheckedIn(call.gently))
        return

    closing = (call.move.action, call.move.about)
    offers = table.board.offers(call.seat) if call.seat in table.circle.seats else ()
    still_open = any(offer.closes and (offer.action, offer.about) == closing for offer in offers)
    if not still_open or table.board.occasion != draft.before.board.occasion:
        draft.update(roll_call=None)
    elif any(entry.event.style == "entrance" for entry in draft.entries):
        _reopen(draft)
    elif heard or table.snapshot.mode != "post":
        draft.update(roll_call=None)
        play.step(draft, call.seat, call.move)


ACTIONS = {
    "ready": Action(_answering, answer),
    "reopen": Action(_reopening, lambda draft, *_: _reopen(draft)),
}
