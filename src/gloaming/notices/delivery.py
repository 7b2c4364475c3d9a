"""One attempt to send one notice: check that it still applies, send it, act on the response."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from gloaming.i18n import Language
from gloaming.notices import push, receivers, retries, webhooks
from gloaming.notices.hosts import AllowList, Origin, split
from gloaming.notices.model import Notice, Request, Response
from gloaming.notices.push import Pusher
from gloaming.server.tables import Tables
from gloaming.store.outbox import Claim
from gloaming.table.engine.calls import Call, Reason, calls, reminders
from gloaming.table.model.refusal import Refusal
from gloaming.table.model.snapshot import NoticeFailure
from gloaming.table.model.table import Table

if TYPE_CHECKING:
    from gloaming.notices.sender import Sender

log = logging.getLogger(__name__)


def _notice(table: Table, due: list[Call], reminder: bool) -> Notice:
    seats: dict[Reason, dict[str, str]] = {}
    for call in due:
        seats.setdefault(call.reason, {})[call.seat] = table.circle.name(call.seat)
    names = {reason: tuple(each.values()) for reason, each in seats.items()}
    # The game's title and not the table's, which a player's own deck may have given it.
    return Notice(table.game.about.title, table.code, names, reminder)


def _failure(channel: str, receiver: str, response: Response) -> NoticeFailure | None:
    if response.accepted:
        return None
    if retries.is_temporary(response):
        return "unreachable"
    return push.refusal(response) if channel == "push" else webhooks.refusal(receiver, response)


def _log_dropped(channel: str, origin: Origin, response: Response) -> None:
    bad_signature = channel == "push" and response.status in (401, 403)
    advice = ". If that goes on, set --notice-contact." if bad_signature else ""
    status = response.status or "nothing"
    log.warning("A notice was dropped: %s answered %s%s", origin, status, advice)


class Delivery:
    def __init__(self, tables: Tables, pusher: Pusher, hosts: AllowList, site_url: str) -> None:
        self._tables, self._pusher, self._hosts, self.site_url = tables, pusher, hosts, site_url

    async def attempt(self, claim: Claim) -> float | None:
        """Give the seconds until the next attempt, or `None` if there is to be none."""
        table = await self._tables.get(claim.code)
        current = reminders(table) if claim.reminder else calls(table)
        due = [call for call in current if call.seat in claim.seats]
        receiver = receivers.find(table, claim.channel, due[0].seat) if due else None
        if receiver is None:
            return None

        notice = _notice(table, due, claim.reminder)
        language = receivers.language_of(table, claim.channel, due[0].seat)
        request = await asyncio.to_thread(self._request, claim.channel, receiver, notice, language)
        origin, _ = split(request.address)  # The path is a secret, and is not logged.
        if not self._hosts.allows(request.address):
            log.warning("A notice was dropped: %s is not among the notice hosts", origin)
            await self._tell_table(table, receiver, "not-allowed")
            return None

        sender = await asyncio.to_thread(lambda: self._sender)
        response = await sender.send(request)
        delay = retries.delay(response, claim.attempt, time.time())
        if delay is not None and retries.is_brief(claim.attempt, delay):
            return delay
        failure = _failure(claim.channel, receiver, response)
        if failure != receivers.failures(table, due[0].seat).get(claim.channel):
            await self._tell_table(table, receiver, failure)
        if delay is None and failure not in (None, "gone"):
            _log_dropped(claim.channel, origin, response)
        return delay

    async def _tell_table(self, table: Table, receiver: str, failure: NoticeFailure | None) -> None:
        edit = partial(receivers.note_outcome, receiver=receiver, failure=failure)
        with suppress(Refusal):  # A fault in the game must not have the notice sent again.
            await self._tables.amend(table.code, edit)

    def _request(self, channel: str, receiver: str, notice: Notice, language: Language) -> Request:
        if channel == "push":
            return self._pusher.request(receiver, notice, language)
        return webhooks.request(receiver, notice, self.site_url, language)

    @cached_property
    def _sender(self) -> "Sender":
        """Made in a thread: loading the library and the certificates would stall every table."""
        from gloaming.notices.sender import Sender

        return Sender()
