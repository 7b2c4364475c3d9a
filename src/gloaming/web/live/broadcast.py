"""The open sockets of each table, and what each has been shown."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, field
from functools import partial

from websockets.frames import CloseCode

from gloaming import limits
from gloaming.server.cache import Room, log_fault
from gloaming.table.engine import status
from gloaming.table.model.refusal import TooOften
from gloaming.web.live.frames import RELOAD, frame
from gloaming.web.live.protocol import Wire
from gloaming.web.rendering import Renderer
from gloaming.web.screens import compose
from gloaming.web.screens.memory import Memory
from gloaming.web.screens.viewer import Marks, Viewer, standing

_REMEMBERED = 200
"""Only so many tables, those most lately played, keep what was worked out for their screens."""


def send_away(wire: Wire) -> None:
    wire.send(RELOAD)
    wire.close()


@dataclass(eq=False, slots=True)
class Watcher:
    wire: Wire
    viewer: Viewer
    holder: str
    standing: str
    shown: Marks | None = None


@dataclass(eq=False, slots=True)
class Audience:
    watchers: list[Watcher] = field(default_factory=list)
    next_update: asyncio.Handle | None = None


class Audiences:
    def __init__(self, renderer: Renderer) -> None:
        self.sockets = 0
        self._renderer = renderer
        self._audiences: dict[Room, Audience] = {}
        self._memories: OrderedDict[Room, Memory] = OrderedDict()

    def join(
        self, room: Room, viewer: Viewer, holder: str, wire: Wire, revision: int | None
    ) -> None:
        """Keep a page live from now on. It was made at `revision`."""
        audience, table = self._audiences.get(room) or Audience(), viewer.table
        self._check_room(audience, viewer, holder)
        watcher = Watcher(wire, viewer, holder, standing(table, holder))
        # With a pause or a vote open, time alone may have changed what the page should show.
        if revision == table.revision and not (table.snapshot.paused or table.snapshot.motions):
            watcher.shown = compose(viewer, self._memory(room)).marks

        self._audiences[room] = audience
        audience.watchers.append(watcher)
        self.sockets += 1
        room.on_change = partial(self._update_soon, room)
        wire.on_drained = partial(self._update, room, watcher)
        wire.on_lost = partial(self._leave, room, watcher)
        self._update(room, watcher)
        if audience.next_update is None:
            self._await_the_clock(room, audience)

    def _check_room(self, audience: Audience, viewer: Viewer, holder: str) -> None:
        """Count players by device and spectators by table, so that a crowd cannot shut them out."""
        if viewer.held:
            theirs = sum(each.holder == holder for each in audience.watchers)
            full = theirs >= limits.SOCKETS_A_DEVICE
        else:
            full = len(audience.watchers) >= limits.SOCKETS_A_TABLE
        if full or self.sockets >= limits.SOCKETS:
            raise TooOften("too-many-sockets", "Too many pages are open on this table.")

    def _leave(self, room: Room, watcher: Watcher) -> None:
        audience = self._audiences[room]
        audience.watchers.remove(watcher)
        self.sockets -= 1
        if not audience.watchers:
            if audience.next_update:
                audience.next_update.cancel()
            room.on_change = None
            del self._audiences[room]
            self._memories.pop(room, None)

    def _update_soon(self, room: Room) -> None:
        audience = self._audiences[room]
        if audience.next_update:
            audience.next_update.cancel()
        audience.next_update = asyncio.get_running_loop().call_soon(self._update_all, room)

    def _update_all(self, room: Room) -> None:
        audience = self._audiences[room]
        self._await_the_clock(room, audience)
        for watcher in [*audience.watchers]:
            try:
                self._update(room, watcher)
            except Exception as error:
                log_fault("Drawing a screen", error)
                watcher.wire.close(CloseCode.INTERNAL_ERROR)

    def _await_the_clock(self, room: Room, audience: Audience) -> None:
        audience.next_update = None
        if due := status.next_change(room.table):
            loop, wait = asyncio.get_running_loop(), due - room.table.env.now()
            audience.next_update = loop.call_later(wait, self._update_all, room)

    def _update(self, room: Room, watcher: Watcher) -> None:
        """Send the way to the latest screen. A slow socket skips ahead, and so queues nothing."""
        table = room.table
        watcher.viewer = Viewer(table, *watcher.viewer[1:])
        if room.gone or standing(table, watcher.holder) != watcher.standing:
            send_away(watcher.wire)
        elif not (watcher.wire.congested or watcher.standing == "waiting"):
            screen = compose(watcher.viewer, self._memory(room))
            shown, watcher.shown = watcher.shown, screen.marks
            watcher.wire.send(frame(self._renderer, table, shown, screen))

    def _memory(self, room: Room) -> Memory:
        if room not in self._memories:
            self._memories[room] = Memory()
            if len(self._memories) > _REMEMBERED:
                idle, _ = self._memories.popitem(last=False)
                idle.table.rules.forget()
        self._memories.move_to_end(room)
        return self._memories[room]
