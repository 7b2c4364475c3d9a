"""The open sockets of each table, and what each has yet to be sent."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

import msgspec

from gloaming import limits
from gloaming.table import outlook
from gloaming.table.refusal import TooOften
from gloaming.table.rooms import Room
from gloaming.web.rendering import Renderer
from gloaming.web.screens import compose
from gloaming.web.screens.feed import Feed
from gloaming.web.screens.look import Look, Pieces, standing

RELOAD = '{"reload":true}'


def frame(renderer: Renderer, revision: int, old: Pieces | None, new: Pieces) -> str:
    """Say how to turn one screen into another: pieces to put after others, and pieces to drop."""
    put, known = [], old or {}
    last: dict[str, str] = {}
    for name, piece in new.items():
        if known.get(name) != piece:
            put.append((piece.slot, name, last.get(piece.slot), renderer.piece(name, piece)))
        last[piece.slot] = name
    drop = [name for name in known if name not in new]
    message = {"revision": revision, "whole": old is None, "put": put, "drop": drop}
    return msgspec.json.encode(message).decode()


class Watcher:
    """One socket. It is sent only the latest screen, so a slow one skips and queues nothing."""

    __slots__ = (
        "_audience",
        "_behind",
        "_look",
        "_send",
        "_sending",
        "_shown",
        "_standing",
        "holder",
    )

    def __init__(
        self,
        audience: "Audience",
        look: Look,
        holder: str,
        send: Callable[[str], Awaitable[None]],
    ) -> None:
        self._audience, self._look, self.holder, self._send = audience, look, holder, send
        self._standing = standing(look.table, holder)
        self._shown: Pieces | None = None
        self._sending: asyncio.Task[None] | None = None
        self._behind = False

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
        room = self._audience.room
        table = room.table
        if room.gone or standing(table, self.holder) != self._standing:
            return RELOAD
        if self._standing == "waiting":
            return None
        self._look = self._look._replace(table=table)
        old, self._shown = self._shown, compose(self._look, self._audience.feed)
        return frame(self._audience.renderer, table.revision, old, self._shown)


class Audience:
    def __init__(self, room: Room, renderer: Renderer) -> None:
        self.room, self.renderer = room, renderer
        self.feed = Feed()
        self.watchers: list[Watcher] = []
        self._timer: asyncio.TimerHandle | None = None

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
        self._renderer = renderer
        self._audiences: dict[Room, Audience] = {}
        self.sockets = 0

    @contextmanager
    def joined(
        self, room: Room, look: Look, holder: str, send: Callable[[str], Awaitable[None]]
    ) -> Iterator[None]:
        audience = self._audiences.get(room) or Audience(room, self._renderer)
        self._admit(audience, look, holder)
        watcher = Watcher(audience, look, holder, send)
        self._audiences[room] = audience
        audience.watchers.append(watcher)
        room.watchers.add(audience.wake)
        self.sockets += 1
        try:
            watcher.wake()
            audience.set_timer()
            yield
        finally:
            self.sockets -= 1
            watcher.stop()
            audience.watchers.remove(watcher)
            if not audience.watchers:
                audience.set_timer()
                room.watchers.discard(audience.wake)
                del self._audiences[room]

    def _admit(self, audience: Audience, look: Look, holder: str) -> None:
        """Count players by device and spectators by table, so that a crowd cannot shut them out."""
        if look.held:
            full = (
                sum(each.holder == holder for each in audience.watchers) >= limits.SOCKETS_A_DEVICE
            )
        else:
            full = len(audience.watchers) >= limits.SOCKETS_A_TABLE
        if full or self.sockets >= limits.SOCKETS:
            raise TooOften("too-many-sockets", "Too many pages are open on this table.")
