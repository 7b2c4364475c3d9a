"""Empties the outbox. A move only leaves a row there, and never waits for what becomes of it."""

import asyncio
import logging
import time
from contextlib import suppress

from gloaming.notices import receivers, retries
from gloaming.notices.delivery import Delivery
from gloaming.server.faults import log_fault
from gloaming.server.tables import Tables
from gloaming.store import outbox
from gloaming.store.errors import Unusable
from gloaming.store.outbox import Claim
from gloaming.table.model.refusal import NotFound
from gloaming.table.model.table import Table

log = logging.getLogger(__name__)

_AT_ONCE = 100
_LEASE_SECONDS = 60  # Far longer than a receiver is given to answer.
_POLL_SECONDS = 15  # For what another server has left behind.
_PARTING_SECONDS = 3


class Courier:
    def __init__(self, tables: Tables, delivery: Delivery) -> None:
        self._store, self._delivery = tables.store, delivery
        self._under_way: dict[asyncio.Task[None], Claim] = {}
        self._woken = asyncio.Event()
        self._closing = False
        self._rounds: asyncio.Task[None] | None = None
        tables.on_change.append(self._table_changed)

    def start(self) -> None:
        self._rounds = asyncio.create_task(self._make_rounds())

    async def close(self) -> None:
        """Let notices that are on their way arrive, or the next server would send them again."""
        self._closing = True
        self._woken.set()
        if self._rounds:
            await self._rounds
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*self._under_way), _PARTING_SECONDS)

    def _table_changed(self, table: Table) -> None:
        if receivers.has_any(table):
            self._woken.set()

    async def _make_rounds(self) -> None:
        while not self._closing:
            self._woken.clear()
            try:
                rest = await self._set_out()
            except Unusable as error:
                log.warning("The outbox cannot be read: %s", error)
                rest = _POLL_SECONDS
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), rest)

    async def _set_out(self) -> float:
        """Start on whatever is due, and give the seconds until more may be."""
        now, room = time.time(), _AT_ONCE - len(self._under_way)
        if not room:
            return _POLL_SECONDS
        until = now + _LEASE_SECONDS
        # A lease can run out in our own hands, if the clock leaps or the database stalls.
        in_hand = {claim.id for claim in self._under_way.values()}
        for claim in await asyncio.to_thread(outbox.claim, self._store, now, until, room):
            if claim.id not in in_hand:
                task = asyncio.create_task(self._carry(claim))
                self._under_way[task] = claim
                task.add_done_callback(self._came_back)
        due = await asyncio.to_thread(outbox.next_due, self._store)
        return _POLL_SECONDS if due is None else min(due - time.time(), _POLL_SECONDS)

    def _came_back(self, task: asyncio.Task[None]) -> None:
        del self._under_way[task]
        self._woken.set()

    async def _carry(self, claim: Claim) -> None:
        try:
            delay = await self._attempt(claim)
            if delay is None:
                await asyncio.to_thread(outbox.remove, self._store, claim)
            else:
                await asyncio.to_thread(outbox.postpone, self._store, claim, time.time() + delay)
        except Unusable as error:
            log.warning("A notice must wait until its lease ends: %s", error)

    async def _attempt(self, claim: Claim) -> float | None:
        try:
            return await self._delivery.attempt(claim)
        except NotFound:
            return None  # The table has just been deleted.
        except Exception as error:
            log_fault("Sending a notice", error)
            return retries.delay(retries.Answer(None), claim.attempt, time.time())
