"""Keeps each table's open pages up to date, and remembers what each has been sent."""

import asyncio
import time
from dataclasses import dataclass, field
from functools import partial

from websockets.frames import CloseCode

from gloaming import limits
from gloaming.i18n import _
from gloaming.server.cache import CachedTable
from gloaming.server.faults import log_fault
from gloaming.server.turns import LoopShares, Turn
from gloaming.table.engine import status
from gloaming.table.model.refusal import TooOften
from gloaming.web.live.frames import RELOAD, Shown
from gloaming.web.live.protocol import PushSocket
from gloaming.web.screens.page_mark import is_outdated
from gloaming.web.screens.viewer import TABLE_PAGES, Viewer, access_of

_AT_ONCE_SECONDS = 0.008
"""How long a table's screens are drawn for at a stretch. The rest wait for its turn."""


def ask_to_reload(socket: PushSocket) -> None:
    socket.send(RELOAD)
    socket.close()


@dataclass(eq=False, slots=True)
class Subscriber:
    """One open page."""

    socket: PushSocket
    shown: Shown
    viewer: Viewer
    holder: str
    access: str
    mark: str = ""
    """The `page_mark` that it was loaded with."""


@dataclass(eq=False, slots=True)
class _Channel:
    subscribers: list[Subscriber] = field(default_factory=list)
    next_update: asyncio.Handle | None = None
    behind: dict[Subscriber, None] = field(default_factory=dict)
    """Those that have yet to be sent the latest change, longest waiting first."""
    catching_up: asyncio.Task[None] | None = None


class Broadcaster:
    def __init__(self, shares: LoopShares) -> None:
        self.sockets, self._shares = 0, shares
        self._channels: dict[CachedTable, _Channel] = {}

    def subscribe(self, cached: CachedTable, subscriber: Subscriber, revision: int | None) -> None:
        """Keep a page up to date from now on. `revision` is the one that it shows."""
        channel, table = self._channels.get(cached) or _Channel(), cached.table
        self._check_limits(channel, subscriber)
        if revision == table.revision and not status.may_have_changed_with_time(table):
            subscriber.shown.assume(subscriber.viewer)

        self._channels[cached] = channel
        channel.subscribers.append(subscriber)
        self.sockets += 1
        cached.on_change = partial(self._update_soon, cached)
        subscriber.socket.on_drained = partial(_update, cached, subscriber)
        subscriber.socket.on_lost = partial(self._unsubscribe, cached, subscriber)
        if channel.next_update is None:  # Before drawing, during which a wait might end.
            self._schedule_timed_update(cached, channel)
        _update(cached, subscriber)

    def tell_others(self, cached: CachedTable, holder: str, notice: bytes) -> None:
        """Send something of passing interest to every other device that shows the table itself."""
        for each in self._channels[cached].subscribers if cached in self._channels else ():
            sees_it = each.viewer.page in TABLE_PAGES and cached.table.shows_to(each.holder)
            if sees_it and each.holder != holder and not each.socket.congested:
                each.socket.send(notice)

    def _check_limits(self, channel: _Channel, new: Subscriber) -> None:
        """Limit players per device and spectators per table, so no crowd shuts a player out."""
        if new.viewer.held:
            theirs = sum(each.holder == new.holder for each in channel.subscribers)
            full = theirs >= limits.SOCKETS_A_DEVICE
        else:
            full = len(channel.subscribers) >= limits.SOCKETS_A_TABLE
        if full or self.sockets >= limits.SOCKETS:
            raise TooOften("too-many-sockets", _("Too many pages are open on this table."))

    def _unsubscribe(self, cached: CachedTable, subscriber: Subscriber) -> None:
        channel = self._channels[cached]
        channel.subscribers.remove(subscriber)
        channel.behind.pop(subscriber, None)
        self.sockets -= 1
        if not channel.subscribers:
            if channel.next_update:
                channel.next_update.cancel()
            cached.on_change = None
            del self._channels[cached]

    def _update_soon(self, cached: CachedTable) -> None:
        channel = self._channels[cached]
        if channel.next_update:
            channel.next_update.cancel()
        channel.next_update = asyncio.get_running_loop().call_soon(self._update_all, cached)

    def _update_all(self, cached: CachedTable) -> None:
        channel = self._channels[cached]
        self._schedule_timed_update(cached, channel)
        channel.behind |= dict.fromkeys(channel.subscribers)
        if not channel.catching_up:
            self._update_some(cached, channel)
            if channel.behind:
                channel.catching_up = asyncio.create_task(self._catch_up(cached, channel))

    def _update_some(self, cached: CachedTable, channel: _Channel) -> None:
        began, until = time.thread_time(), time.perf_counter() + _AT_ONCE_SECONDS
        while channel.behind and time.perf_counter() < until:
            subscriber = next(iter(channel.behind))
            del channel.behind[subscriber]
            try:
                _update(cached, subscriber)
            except Exception as error:
                log_fault("Drawing a screen", error)
                subscriber.socket.close(CloseCode.INTERNAL_ERROR)
        self._shares.of(cached.table.code).charge(time.thread_time() - began)

    async def _catch_up(self, cached: CachedTable, channel: _Channel) -> None:
        turn = Turn(self._shares)
        while channel.behind:
            await turn.take(cached.table.code, "screens")
            self._update_some(cached, channel)
            turn.end()
            await asyncio.sleep(0)
        channel.catching_up = None

    def _schedule_timed_update(self, cached: CachedTable, channel: _Channel) -> None:
        channel.next_update = None
        if due := status.next_timed_change(cached.table):
            loop, wait = asyncio.get_running_loop(), due - cached.table.env.now()
            channel.next_update = loop.call_later(wait, self._update_all, cached)


def _update(cached: CachedTable, subscriber: Subscriber) -> None:
    """Send what has changed. A congested socket is skipped, and updated once when it drains."""
    table, socket = cached.table, subscriber.socket
    subscriber.viewer = subscriber.viewer.at(table)
    outdated = subscriber.mark and is_outdated(subscriber.viewer, subscriber.mark)
    if cached.deleted or outdated or access_of(table, subscriber.holder) != subscriber.access:
        ask_to_reload(socket)
    elif not (socket.congested or subscriber.access == "waiting"):
        socket.send(subscriber.shown.next_frame(subscriber.viewer))
