"""The open sockets of each table, and what each has yet to be sent."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from gloaming import limits
from gloaming.table import outlook
from gloaming.table.refusal import TooOften
from gloaming.table.rooms import Room
from gloaming.web.frames import RELOAD, frame
from gloaming.web.rendering import Renderer
from gloaming.web.screens import compose
from gloaming.web.screens.look import Look, Marks, standing
from gloaming.web.screens.memory import Memory

_REMEMBERED = 256
"""Only so many tables, those most lately played, keep what was worked out for their screens."""


class Watcher:
    """One socket. It is sent only the latest screen, so a slow one skips and queues nothing."""

    __slots__ = (
        "_audience",
        "_behind",
        "_send",
        "_sending",
        "_shown",
        "_standing",
        "holder",
        "look",
    )

    def __init__(
        self, audience: "Audience", look: Look, holder: str, send: Callable[[str], Awaitable[None]]
    ) -> None:
        self._audience, self.look, self.holder, self._send = audience, look, holder, send
        self._standing = standing(look.table, holder)
        self._shown: Marks | None = None
        self._sending: asyncio.Task[None] | None = None
        self._behind = False

    def begin(self, revision: int | None) -> None:
        """Send the whole screen, unless the page has it and time cannot have aged it."""
        table = self.look.table
        if revision == table.revision and not (table.snapshot.paused or table.snapshot.motions):
            self._shown = compose(self.look, self._audience.memory()).marks
        self.wake()

    def wake(self) -> None:
        self._behind = True
        self._sending = self._sending or asyncio.create_task(self._catch_up())

    def stop(self) -> None:
        if self._sending:
            self._sending.cancel()

    async def _catch_up(self) -> None:
        try:
            while self._behind:
                self._behind = False
                if message := self._next():
                    await self._send(message)
        finally:
            self._sending = None

    def _next(self) -> str | None:
        audience = self._audience
        table = audience.room.table
        if audience.room.gone or standing(table, self.holder) != self._standing:
            return RELOAD
        self.look = Look(table, *self.look[1:])
        if self._standing == "waiting":
            return None
        screen = compose(self.look, audience.memory())
        shown, self._shown = self._shown, screen.marks
        return frame(audience.all.renderer, table.revision, shown, screen)


class Audience:
    def __init__(self, room: Room, everyone: "Audiences") -> None:
        self.room, self.all = room, everyone
        self.watchers: list[Watcher] = []
        self._timer: asyncio.TimerHandle | None = None

    def memory(self) -> Memory:
        return self.all.memory(self.room)

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.wake()
        self.set_timer()

    def set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        table = self.room.table
        if self.watchers and (due := outlook.next_change(table)):
            self._timer = asyncio.get_running_loop().call_later(due - table.house.now(), self.wake)


class Audiences:
    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self.sockets = 0
        self._audiences: dict[Room, Audience] = {}
        self._memories: OrderedDict[Room, Memory] = OrderedDict()

    def memory(self, room: Room) -> Memory:
        if room not in self._memories:
            self._memories[room] = Memory()
            if len(self._memories) > _REMEMBERED:
                idle, _ = self._memories.popitem(last=False)
                idle.table.board.forget()
        self._memories.move_to_end(room)
        return self._memories[room]

    @contextmanager
    def joined(
        self, room: Room, look: Look, holder: str, send: Callable[[str], Awaitable[None]]
    ) -> Iterator[Watcher]:
        audience = self._audiences.get(room) or Audience(room, self)
        self._admit(audience, look, holder)
        watcher = Watcher(audience, look, holder, send)
        del look  # It would keep this revision of the table in memory for as long as the socket.
        self._audiences[room] = audience
        audience.watchers.append(watcher)
        room.watchers.add(audience.wake)
        audience.set_timer()
        self.sockets += 1
        try:
            yield watcher
        finally:
            self.sockets -= 1
            watcher.stop()
            audience.watchers.remove(watcher)
            if not audience.watchers:
                audience.set_timer()
                room.watchers.discard(audience.wake)
                del self._audiences[room]
                self._memories.pop(room, None)

    def _admit(self, audience: Audience, look: Look, holder: str) -> None:
        """Count players by device and spectators by table, so that a crowd cannot shut them out."""
        if look.held:
            theirs = sum(each.holder == holder for each in audience.watchers)
            full = theirs >= limits.SOCKETS_A_DEVICE
        else:
            full = len(audience.watchers) >= limits.SOCKETS_A_TABLE
        if full or self.sockets >= limits.SOCKETS:
            raise TooOften("too-many-sockets", "Too many pages are open on this table.")
