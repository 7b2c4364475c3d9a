"""A table's receivers, which are its webhook and its seats' push subscriptions."""

from collections.abc import Iterable

from gloaming.kit import Seat
from gloaming.table.model.draft import Draft
from gloaming.table.model.events import WebhookChanged
from gloaming.table.model.table import Table


def has_any(table: Table) -> bool:
    return bool(table.snapshot.webhook) or any(player.push for player in table.seated)


def find(table: Table, channel: str, seat: Seat) -> str | None:
    """Give the subscription or the webhook that a notice about a seat goes to."""
    return table.player(seat).push if channel == "push" else table.snapshot.webhook


def set_push(draft: Draft, holder: str, seats: Iterable[Seat], subscription: str | None) -> None:
    for seat in seats:
        draft.table.acting_seat(holder, seat)
        if draft.table.player(seat).push != subscription:
            draft.update_player(seat, push=subscription)


def set_webhook(draft: Draft, holder: str, seat: Seat, address: str | None) -> None:
    draft.table.acting_seat(holder, seat)
    _change_webhook(draft, address, by=seat)


def remove(draft: Draft, receiver: str) -> None:
    """Remove a receiver that is gone. One that has replaced it meanwhile is left alone."""
    if draft.table.snapshot.webhook == receiver:
        _change_webhook(draft, None, by=None)
    for player in draft.table.seated:
        if player.push == receiver:
            draft.update_player(player.id, push=None)


def _change_webhook(draft: Draft, address: str | None, by: Seat | None) -> None:
    if draft.table.snapshot.webhook != address:
        draft.update(webhook=address)
        # Everyone's name goes to that chat, so everyone is told.
        draft.record(WebhookChanged(on=address is not None), by)
