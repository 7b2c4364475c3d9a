"""Sends the notices in the outbox, in the background. A move only adds a row, and never waits."""

import asyncio
import logging
import time
from contextlib import suppress

from gloaming.notices import receivers, retries
from gloaming.notices.delivery import Delivery
from gloaming.notices.model import Response
from gloaming.server.faults import log_fault
from gloaming.server.tables import Tables
from gloaming.store import outbox
from gloaming.store.errors import Unusable
from gloaming.store.outbox import Claim
from gloaming.table.model.refusal import NotFound
from gloaming.table.model.table import Table

log = logging.getLogger(__name__)

_MAX_IN_FLIGHT = 100
_LEASE_SECONDS = 60  # Far longer than a receiver is given to answer.
_POLL_SECONDS = 15  # To pick up notices that another server left unsent.
_SHUTDOWN_SECONDS = 3


class Dispatcher:
    def __init__(self, tables: Tables, delivery: Delivery) -> None:
        self._store, self._delivery = tables.store, delivery
        self._in_flight: dict[asyncio.Task[None], Claim] = {}
        self._wake = asyncio.Event()
        self._closing = False
        self._loop_task: asyncio.Task[None] | None = None
        tables.on_change.append(self._table_changed)

    def start(self) -> None:
        self._loop_task = asyncio.create_task(self._run())

    async def close(self) -> None:
        """Wait briefly for notices in flight, or the next server would send them again."""
        self._closing = True
        self._wake.set()
        if self._loop_task:
            await self._loop_task
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*self._in_flight), _SHUTDOWN_SECONDS)

    def _table_changed(self, table: Table) -> None:
        if receivers.has_any(table):
            self._wake.set()

    async def _run(self) -> None:
        while not self._closing:
            self._wake.clear()
            try:
                delay = await self._start_due()
            except Unusable as error:
                log.warning("The outbox cannot be read: %s", error)
                delay = _POLL_SECONDS
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), delay)

    async def _start_due(self) -> float:
        """Start sending the notices that are due, and give the seconds until the next check."""
        now, capacity = time.time(), _MAX_IN_FLIGHT - len(self._in_flight)
        if not capacity:
            return _POLL_SECONDS
        until = now + _LEASE_SECONDS
        # Our own lease can expire in mid-attempt, if the clock jumps or the database stalls.
        in_flight = {claim.id for claim in self._in_flight.values()}
        for claim in await asyncio.to_thread(outbox.claim, self._store, now, until, capacity):
            if claim.id not in in_flight:
                task = asyncio.create_task(self._send(claim))
                self._in_flight[task] = claim
                task.add_done_callback(self._on_done)
        due = await asyncio.to_thread(outbox.next_due, self._store)
        return _POLL_SECONDS if due is None else min(due - time.time(), _POLL_SECONDS)

    def _on_done(self, task: asyncio.Task[None]) -> None:
        del self._in_flight[task]
        self._wake.set()

    async def _send(self, claim: Claim) -> None:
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
            return retries.delay(Response(None), claim.attempt, time.time())
