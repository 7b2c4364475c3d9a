"""The tables that this server has in memory, kept in step with the store.

The store is the truth. A move made from a stale copy collides when it is committed, and is made
again from a fresh one.
"""

import asyncio
import logging
import random
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from gloaming.i18n import _
from gloaming.server import persistence
from gloaming.server.faults import log_fault
from gloaming.store import listener
from gloaming.store.errors import Unusable
from gloaming.store.store import Store
from gloaming.table.model.environment import Environment
from gloaming.table.model.refusal import Refusal, Unavailable, no_such_table
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import read_code

log = logging.getLogger(__name__)

_POLL_SECONDS = 3
_IDLE_SECONDS = 120
_MOST_MEMOS = 200
"""Only so many tables keep their memos. It bounds an idle table's cost."""
_MOST_DROPPED_PAUSES = 10_000


@dataclass(eq=False, slots=True)
class CachedTable:
    table: Table
    deleted: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    on_change: Callable[[], None] | None = None
    """Set for as long as some page is showing this table."""
    used: float = field(default_factory=time.monotonic)
    unsigned_receipts: OrderedDict[str, float] | None = None
    """Kept here and not in the store, where they would show who acted."""

    def note_unsigned(self, receipt: str) -> None:
        """Each is kept for a time and not by count, so that no run of pauses can push it out."""
        receipts, now = self.unsigned_receipts or OrderedDict(), time.monotonic()
        while receipts and next(iter(receipts.values())) < now - _IDLE_SECONDS:
            receipts.popitem(last=False)
        receipts.setdefault(receipt, now)
        self.unsigned_receipts = receipts

    def has_unsigned(self, receipt: str) -> bool:
        return receipt in (self.unsigned_receipts or ())


def _pause_of(table: Table) -> tuple[int, float] | None:
    return (table.snapshot.pauses, table.paused_at) if table.snapshot.paused else None


class TableCache:
    def __init__(self, store: Store, env: Environment) -> None:
        self._store, self._env = store, env
        self.on_idle: list[Callable[[], None]] = []
        """Told when the last table has gone idle."""
        self._tables: dict[str, CachedTable] = {}
        self._with_memos: dict[str, CachedTable] = {}
        self._dropped_pauses: OrderedDict[str, tuple[int, float]] = OrderedDict()
        """Which pause an idle table was in, and since when, so that no wait is served twice."""

    def __len__(self) -> int:
        return len(self._tables)

    def peek(self, code: str) -> Table | None:
        """Give a table only if it is in memory already."""
        cached = self._tables.get(code)
        return cached.table if cached else None

    async def get(self, typed: str) -> CachedTable:
        """Give a table by its code. It may be a little behind another server's move."""
        code = typed if typed in self._tables else read_code(typed)
        if code is None:
            raise no_such_table()
        if code not in self._tables:
            table = await self._load(code)
            if table is None:
                raise no_such_table()
            table = self._timed(table, self._dropped_pauses.get(code))
            self._tables.setdefault(code, CachedTable(table))
        self._mark_used(self._tables[code])
        return self._tables[code]

    async def get_fresh(self, typed: str) -> CachedTable:
        """Give a table as of now, whichever server moved last."""
        cached = await self.get(typed)
        await self.refresh(cached)
        return cached

    async def refresh(self, cached: CachedTable) -> None:
        """Load a table again if the store has a later revision."""
        code, known = cached.table.code, cached.table.revision
        stored = await asyncio.to_thread(self._store.revisions, [code])
        if stored.get(code) not in (known, cached.table.revision):
            await self.reload(cached)

    async def reload(self, cached: CachedTable) -> None:
        table = await self._load(cached.table.code)
        old = cached.table
        if table is None:
            self.mark_deleted(cached)
            raise no_such_table()
        if table.revision > old.revision:
            self.update(cached, self._timed(table, _pause_of(old)).but(memo=old.memo))

    def _timed(self, table: Table, known: tuple[int, float] | None) -> Table:
        """No time is stored with a pause, so its wait runs from when this server first sees it."""
        since = known[1] if known and known[0] == table.snapshot.pauses else self._env.steady_now()
        return table.but(paused_at=since)

    def update(self, cached: CachedTable, table: Table) -> None:
        cached.table = table
        self._mark_used(cached)
        if cached.on_change:
            cached.on_change()

    def mark_deleted(self, cached: CachedTable) -> None:
        self._drop(cached.table.code)
        cached.deleted = True
        if cached.on_change:
            cached.on_change()

    def _mark_used(self, cached: CachedTable) -> None:
        code, cached.used = cached.table.code, time.monotonic()
        if code not in self._with_memos and len(self._with_memos) >= _MOST_MEMOS:
            # Not the oldest of all: where tables take turns, that is the next to be needed, and one
            # table too many would cost every other its memo.
            drawn = random.choices([*self._with_memos.values()], k=4)
            oldest = min(drawn, key=lambda each: each.used)
            self._with_memos.pop(oldest.table.code).table.clear_memo()
        self._with_memos[code] = cached

    def release_idle(self, now: float) -> None:
        """Drop the tables that nobody has used lately. One that is on show loses only its memo."""
        had_memos = bool(self._with_memos)
        for code, cached in [*self._tables.items()]:
            if cached.used < now - _IDLE_SECONDS and not cached.lock.locked():
                self._with_memos.pop(code, None)
                cached.table.clear_memo()
                if not cached.on_change:
                    self._drop(code)
        if had_memos and not self._with_memos:
            for callback in self.on_idle:
                callback()

    def _drop(self, code: str) -> None:
        self._dropped_pauses.pop(code, None)
        if (cached := self._tables.pop(code, None)) and (pause := _pause_of(cached.table)):
            self._dropped_pauses[code] = pause
            if len(self._dropped_pauses) > _MOST_DROPPED_PAUSES:
                self._dropped_pauses.popitem(last=False)
        self._with_memos.pop(code, None)

    async def _load(self, code: str) -> Table | None:
        try:
            return await asyncio.to_thread(persistence.load, self._store, self._env, code)
        except (Refusal, Unusable):
            raise
        except Exception as error:
            log_fault("Reading a saved table", error)
            message = _("This table’s game cannot read what it saved. Nothing has been lost.")
            raise Unavailable("game-fault", message) from None

    # Other servers

    async def listen(self) -> None:
        """Follow other servers' moves as they are committed."""
        async with asyncio.TaskGroup() as following:  # So that no table waits for another.
            async for heard in listener.revisions(self._store.engine):
                if heard is None:
                    await self._refresh_watched()
                elif (cached := self._tables.get(heard[0])) and cached.on_change:
                    following.create_task(self._follow(cached, heard[1]))

    async def poll(self) -> None:
        """Catch whatever listening missed, and release the tables that nobody is using."""
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            await self._refresh_watched()
            self.release_idle(time.monotonic())

    async def _refresh_watched(self) -> None:
        watched = {code: cached for code, cached in self._tables.items() if cached.on_change}
        try:
            stored = await asyncio.to_thread(self._store.revisions, [*watched])
        except Unusable as error:
            log.warning("The database is not answering: %s", error)
            return
        for code, cached in watched.items():
            # One that is busy is left for the next poll, so that the others need not wait.
            if stored.get(code) != cached.table.revision and not cached.lock.locked():
                await self._follow(cached, stored.get(code))

    async def _follow(self, cached: CachedTable, revision: int | None) -> None:
        # Our own commits are announced too. With the lock, they are known by the time we look.
        async with cached.lock:
            if revision is None or revision > cached.table.revision:
                # Its pages have been told that it is gone, or else the next poll will try again.
                with suppress(Refusal, Unusable):
                    await self.reload(cached)
