"""The tables that this server has in memory, kept in step with the store.

The store is the truth. A room is only a cache: a move made from a stale one collides when it is
committed, and is made again from a fresh one.
"""

import asyncio
import logging
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from gloaming.server import persistence
from gloaming.store import listener
from gloaming.store.errors import Unusable
from gloaming.store.store import Store
from gloaming.table.model.environment import Environment
from gloaming.table.model.refusal import NotFound, Refusal, Unavailable
from gloaming.table.model.table import Table
from gloaming.table.model.tokens import read_code

log = logging.getLogger(__name__)

_POLL_SECONDS = 3
_IDLE_SECONDS = 120


def no_such_table() -> NotFound:
    return NotFound("no-such-table", "There is no table with that code. It may have been deleted.")


def log_fault(culprit: str, error: Exception) -> None:
    """An exception's message may quote a player, so only its kind and its place are logged."""
    place = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s raised %s\n%s", culprit, type(error).__name__, place)


@dataclass(eq=False, slots=True)
class Room:
    table: Table
    gone: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    on_change: Callable[[], None] | None = None
    """Set for as long as some page is showing this table."""
    used: float = field(default_factory=time.monotonic)
    unsigned: deque[str] | None = None
    """Receipts of anonymous moves. To store them would store who acted."""

    def show(self, table: Table) -> None:
        self.table = table
        self.wake()

    def wake(self) -> None:
        if self.on_change:
            self.on_change()


class Rooms:
    def __init__(self, store: Store, env: Environment) -> None:
        self._store, self._env = store, env
        self._rooms: dict[str, Room] = {}

    def __len__(self) -> int:
        return len(self._rooms)

    async def enter(self, typed: str) -> Room:
        """Give a table's room, which may be a little behind another server's move."""
        code = typed if typed in self._rooms else read_code(typed)
        if code is None:
            raise no_such_table()
        if code not in self._rooms:
            table = await self._load(code)
            if table is None:
                raise no_such_table()
            self._rooms.setdefault(code, Room(table))
        room = self._rooms[code]
        room.used = time.monotonic()
        return room

    async def _load(self, code: str) -> Table | None:
        try:
            return await asyncio.to_thread(persistence.load, self._store, self._env, code)
        except (Refusal, Unusable):
            raise
        except Exception as error:
            log_fault("Reading a saved table", error)
            message = "This table’s game cannot read what it saved. Nothing has been lost."
            raise Unavailable("game-fault", message) from None

    async def refresh(self, room: Room) -> None:
        """Catch up with the store, if it has moved on."""
        code, known = room.table.code, room.table.revision
        stored = await asyncio.to_thread(self._store.revisions, [code])
        if stored.get(code) not in (known, room.table.revision):
            await self.reload(room)

    async def reload(self, room: Room) -> None:
        table = await self._load(room.table.code)
        old = room.table
        if table is None:
            self.close(room)
            raise no_such_table()
        if table.revision > old.revision:
            same_pause = old.snapshot.paused and old.snapshot.pauses == table.snapshot.pauses
            paused_at = old.paused_at if same_pause else self._env.now()
            room.show(replace(table, paused_at=paused_at, earlier=old.earlier))

    def close(self, room: Room) -> None:
        self._rooms.pop(room.table.code, None)
        room.gone = True
        room.wake()

    async def listen(self) -> None:
        """Follow other servers' moves as they are committed."""
        async with asyncio.TaskGroup() as following:  # So that no table waits for another.
            async for heard in listener.revisions(self._store.engine):
                if heard is None:
                    await self._catch_up()
                elif (room := self._rooms.get(heard[0])) and room.on_change:
                    following.create_task(self._follow(room, heard[1]))

    async def poll(self) -> None:
        """Catch whatever listening missed, and let go of the tables that nobody is using."""
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            await self._catch_up()
            idle = time.monotonic() - _IDLE_SECONDS
            for code, room in [*self._rooms.items()]:
                if room.used < idle and not room.on_change and not room.lock.locked():
                    del self._rooms[code]

    async def _catch_up(self) -> None:
        watched = {code: room for code, room in self._rooms.items() if room.on_change}
        try:
            stored = await asyncio.to_thread(self._store.revisions, [*watched])
        except Unusable as error:
            log.warning("The database is not answering: %s", error)
            return
        for code, room in watched.items():
            if stored.get(code) != room.table.revision:
                await self._follow(room, stored.get(code))

    async def _follow(self, room: Room, revision: int | None) -> None:
        # Our own commits are announced too. With the lock, they are known by the time we look.
        async with room.lock:
            if revision is None or revision > room.table.revision:
                # Its watchers know that it is gone, or else the next poll will try again.
                with suppress(Refusal, Unusable):
                    await self.reload(room)
