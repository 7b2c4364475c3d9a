"""A table's receivers, which are its webhook and its seats' push subscriptions."""

from collections.abc import Iterable

from gloaming.i18n import ENGLISH, Language
from gloaming.kit import Seat
from gloaming.table.model.draft import Draft
from gloaming.table.model.events import WebhookChanged
from gloaming.table.model.snapshot import NoticeFailure
from gloaming.table.model.table import Table


def has_any(table: Table) -> bool:
    return bool(table.snapshot.webhook) or any(player.push for player in table.seated)


def find(table: Table, channel: str, seat: Seat) -> str | None:
    """Give the subscription or the webhook that a notice about a seat goes to."""
    return table.player(seat).push if channel == "push" else table.snapshot.webhook


def failures(table: Table, seat: Seat) -> dict[str, NoticeFailure]:
    """Say, by channel, why notices about a seat are not getting through."""
    both = {"push": table.player(seat).push_failure, "webhook": table.snapshot.webhook_failure}
    return {channel: failure for channel, failure in both.items() if failure}


def language_of(table: Table, channel: str, seat: Seat) -> Language:
    """A push notice is in its device's language, and the webhook's are in the table's."""
    if channel == "push":
        return table.env.languages.get(table.player(seat).push_language, ENGLISH)
    return table.language


def set_push(
    draft: Draft,
    holder: str,
    seats: Iterable[Seat],
    subscription: str | None,
    language: str = ENGLISH.code,
) -> None:
    for seat in seats:
        draft.table.acting_seat(holder, seat)
        _change_push(draft, seat, subscription, failure=None)
    set_push_language(draft, holder, language)


def set_push_language(draft: Draft, holder: str, language: str) -> None:
    for player in draft.table.players_of(holder):
        if player.push and player.push_language != language:
            draft.update_player(player.id, push_language=language)


def set_webhook(draft: Draft, holder: str, seat: Seat, address: str | None) -> None:
    draft.table.acting_seat(holder, seat)
    _change_webhook(draft, address, failure=None, by=seat)


def note_outcome(draft: Draft, receiver: str, failure: NoticeFailure | None) -> None:
    """Record how a receiver answered. One that has replaced it meanwhile is left alone."""
    kept = None if failure == "gone" else receiver
    if draft.table.snapshot.webhook == receiver:
        _change_webhook(draft, kept, failure, by=None)
    for player in draft.table.seated:
        if player.push == receiver:
            _change_push(draft, player.id, kept, failure)


def _change_push(
    draft: Draft, seat: Seat, subscription: str | None, failure: NoticeFailure | None
) -> None:
    player = draft.table.player(seat)
    if (player.push, player.push_failure) != (subscription, failure):
        draft.update_player(seat, push=subscription, push_failure=failure)


def _change_webhook(
    draft: Draft, address: str | None, failure: NoticeFailure | None, by: Seat | None
) -> None:
    old = draft.table.snapshot
    if (old.webhook, old.webhook_failure) != (address, failure):
        draft.update(webhook=address, webhook_failure=failure)
    if old.webhook != address:
        # Everyone's name goes to that chat, so everyone is told.
        draft.record(WebhookChanged(on=address is not None), by)
