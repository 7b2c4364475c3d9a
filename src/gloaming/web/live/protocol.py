"""A WebSocket that only sends, for uvicorn to use in place of its own.

Under ASGI, an open socket keeps its handshake, a queue and a stack of waiting coroutines, which
costs more memory than the table that it follows. Here the application gets the handshake as a
request, takes the `PushSocket` from the scope, and returns.

uvicorn hands over the connection with the handshake still to be read, and then forgets it. So
`PushSockets` must be told when the server stops.
"""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from typing import Any, cast
from urllib.parse import unquote

from starlette.types import ASGIApp
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from gloaming import limits
from gloaming.web.live import compression

log = logging.getLogger(__name__)

_PING_SECONDS = 25
"""Often enough to keep a proxy from closing it. A socket that misses one ping is dropped."""
_TICK_SECONDS = 0.001
"""uvloop's clock is no finer. A timer for less would ring at once, again and again."""


def _nothing() -> None:
    pass


class PushSockets:
    """All the sockets of one server."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.connected: OrderedDict[PushSocket, float] = OrderedDict()
        """With the time of each one's next ping, soonest first. A timer each would cost memory."""
        self.stopping = False
        self._timer: asyncio.TimerHandle | None = None

    def create(self, **_uvicorn_state: object) -> "PushSocket":
        """Make the protocol for one connection. This is uvicorn's `ws` option."""
        return PushSocket(self)

    def shut_down(self) -> None:
        self.stopping = True
        for socket in [*self.connected]:
            socket.shut_down()

    def add(self, socket: "PushSocket") -> None:
        loop = asyncio.get_running_loop()
        self.connected[socket] = loop.time() + _PING_SECONDS
        self._timer = self._timer or loop.call_later(_PING_SECONDS, self._ping_those_due)

    def _ping_those_due(self) -> None:
        loop, self._timer = asyncio.get_running_loop(), None
        while self.connected:
            socket, due = next(iter(self.connected.items()))
            if due > loop.time() + _TICK_SECONDS:
                self._timer = loop.call_at(due, self._ping_those_due)
                return
            self.connected[socket] = loop.time() + _PING_SECONDS
            self.connected.move_to_end(socket)
            socket.ping()


class PushSocket(asyncio.Protocol):
    """One page's socket. The sender must wait for `on_drained` while it is `congested`."""

    def __init__(self, sockets: PushSockets) -> None:
        self._sockets = sockets
        self._protocol = ServerProtocol(extensions=[compression.OFFER])
        self._request: Request | None = None
        self._handshake_task: asyncio.Task[None] | None = None
        self._ping_answered = True
        self._deflates = False
        self.congested = False
        self.on_drained: Callable[[], None] = _nothing
        self.on_lost: Callable[[], None] = _nothing

    # For the application

    @property
    def is_open(self) -> bool:
        return self._protocol.state is State.OPEN and not self._transport.is_closing()

    def accept(self) -> None:
        assert self._request
        self._protocol.send_response(self._protocol.accept(self._request))
        self._flush()
        if self.is_open:  # The protocol that read the handshake would keep it in memory.
            agreed = self._protocol.extensions
            self._free_protocol()
            self._protocol = ServerProtocol(state=State.OPEN, max_size=limits.FRAME_BYTES)
            self._protocol.extensions = agreed
            self._deflates = compression.is_agreed(agreed)
        self._request = None

    def send(self, text: bytes) -> None:
        if self.is_open:
            self._transport.write(compression.serialize(text, self._deflates))

    def close(self, code: int = CloseCode.NORMAL_CLOSURE, reason: str = "") -> None:
        if self.is_open:
            self._protocol.send_close(code, reason)
            self._flush()

    # For asyncio and `PushSockets`

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        # uvicorn's protocol and its parser refer to each other, and would wait for a search of all
        # memory. It parts them when a connection closes, but not when it hands one over.
        cast(Any, self._transport.get_protocol()).parser = None
        self._sockets.add(self)

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Request):
                self._request = event
                self._handshake_task = asyncio.create_task(self._handshake(event))
            elif isinstance(event, Frame) and event.opcode is Opcode.PONG:
                self._ping_answered = True
        self._flush()

    def pause_writing(self) -> None:
        self.congested = True
        self._transport.pause_reading()  # Or each ping from the page would queue another pong.

    def resume_writing(self) -> None:
        self.congested = False
        self._transport.resume_reading()
        self.on_drained()

    def connection_lost(self, exc: Exception | None) -> None:
        self._sockets.connected.pop(self, None)
        self.on_lost()
        self.on_lost = self.on_drained = _nothing
        self._free_protocol()

    def shut_down(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        if self.congested:  # Closing would wait for the page to read what is left.
            self._transport.abort()
        self._transport.close()

    def ping(self) -> None:
        if not (self._ping_answered and self.is_open):
            self._transport.abort()
            return
        self._ping_answered = False
        self._protocol.send_ping(b"")
        self._flush()

    async def _handshake(self, request: Request) -> None:
        if self._sockets.stopping or self._transport.is_closing():
            self._transport.close()
            return
        path, _, query = request.path.partition("?")
        headers = request.headers.raw_items()
        scope = {
            "type": "websocket",
            "scheme": "ws",
            "server": self._transport.get_extra_info("sockname")[:2],
            "client": self._transport.get_extra_info("peername")[:2],
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [
                (name.lower().encode(), value.encode("latin-1")) for name, value in headers
            ],
            "socket": self,
        }
        try:
            await self._sockets.app(scope, _no_messages, _no_messages)
        except Exception:
            log.exception("A socket could not be opened")
            self._transport.abort()
        self._handshake_task = None
        if self._request:  # The application did not accept it.
            self._protocol.send_response(self._protocol.reject(403, ""))
            self._flush()

    def _free_protocol(self) -> None:
        """It and its parser refer to each other, and would wait for a search of all memory."""
        self._protocol.parser.close()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if not data:  # How websockets asks for the connection to be closed.
                self._transport.close()
            elif not self._transport.is_closing():
                self._transport.write(data)


async def _no_messages(*_: object) -> Any:
    """Fill the places of ASGI's `receive` and `send`, which the application has no use for."""
    return {}
