"""One attempt at one notice: whether it is still news, who it is for, and what they answer."""

import asyncio
import logging
import time
from functools import cached_property, partial
from typing import TYPE_CHECKING

from gloaming.notices import receivers, retries, webhooks
from gloaming.notices.hosts import AllowList, split
from gloaming.notices.letters import Letter, Notice
from gloaming.notices.push import Pusher
from gloaming.server.tables import Tables
from gloaming.store.outbox import Claim
from gloaming.table.engine import offers

if TYPE_CHECKING:
    from gloaming.notices.sending import Sender

log = logging.getLogger(__name__)


class Delivery:
    def __init__(self, tables: Tables, pusher: Pusher, hosts: AllowList, site_url: str) -> None:
        self._tables, self._pusher, self._hosts, self._site_url = tables, pusher, hosts, site_url

    async def attempt(self, claim: Claim) -> float | None:
        """Give the seconds until the next attempt, or `None` if the notice is done with."""
        table = await self._tables.get(claim.code)
        seats = [seat for seat in offers.awaited(table) if seat in claim.seats]
        receiver = receivers.stored(table, claim.channel, seats[0]) if seats else None
        if receiver is None:
            return None

        # The game's title and not the table's, which a player's own deck may have given it.
        notice = Notice(table.game.about.title, table.code, tuple(map(table.circle.name, seats)))
        letter = await asyncio.to_thread(self._letter, claim.channel, receiver, notice)
        origin, _ = split(letter.address)  # The rest of an address is a secret, and is not logged.
        if not self._hosts.allows(letter.address):
            log.warning("A notice was dropped: %s is not among the notice hosts", origin)
            return None

        sender = await asyncio.to_thread(lambda: self._sender)
        answer = await sender.send(letter)
        if answer.status in letter.gone:
            await self._tables.amend(table.code, partial(receivers.forget, receiver=receiver))
            return None
        delay = retries.delay(answer, claim.attempt, time.time())
        if delay is None and not answer.accepted:
            log.warning("A notice was dropped: %s answered %s", origin, answer.status or "nothing")
        return delay

    def _letter(self, channel: str, receiver: str, notice: Notice) -> Letter:
        if channel == "push":
            return self._pusher.letter(receiver, notice)
        return webhooks.letter(receiver, notice, self._site_url)

    @cached_property
    def _sender(self) -> "Sender":
        """Made in a thread: loading the library and the certificates would stall every table."""
        from gloaming.notices.sending import Sender

        return Sender()
