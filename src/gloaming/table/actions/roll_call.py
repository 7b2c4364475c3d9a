"""Answering a roll call, which is either a check-in or a last call."""

from collections.abc import Iterator

from gloaming.kit import Move, Offer, Seat
from gloaming.table.actions import check_in, last_call
from gloaming.table.actions.base import Action
from gloaming.table.model.draft import Draft
from gloaming.table.model.table import Table


def _offers(table: Table, seat: Seat) -> Iterator[Offer]:
    call = table.snapshot.roll_call
    if call and seat in table.unheard:
        yield check_in.offer(call) if call.is_check_in else last_call.offer(call)


def answer(draft: Draft, seat: Seat, move: Move) -> None:
    if call := draft.table.snapshot.roll_call:
        gently = call.gently or move.one("how") == "gently"
        draft.update(roll_call=call.but(answered=(*call.answered, seat), gently=gently))


def settle(draft: Draft) -> None:
    """End the roll call, if it is ready to end."""
    call = draft.table.snapshot.roll_call
    if call and call.seat and call.move:
        last_call.settle(draft, call.seat, call.move)
    elif call:
        check_in.settle(draft, call)


ACTIONS = {"ready": Action(_offers, answer, may_be_required=True), **last_call.ACTIONS}
