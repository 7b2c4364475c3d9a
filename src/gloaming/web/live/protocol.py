"""A WebSocket that only sends, for uvicorn to use in place of its own.

A socket under ASGI keeps its handshake, a queue and a stack of waiting coroutines for as long as it
is open, which is most of what an idle table would cost. Here the application sees the handshake
like any other request, takes the `PushSocket` from its scope, and returns.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast
from urllib.parse import unquote

from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from gloaming import limits

if TYPE_CHECKING:
    from uvicorn import Config
    from uvicorn.server import ServerState

log = logging.getLogger(__name__)

_PING_SECONDS = 25
"""Often enough to keep a proxy from closing it. A socket that misses one ping is dropped."""


def _nothing() -> None:
    pass


class PushSocket(asyncio.Protocol):
    def __init__(self, config: "Config", server_state: "ServerState", **_: object) -> None:
        self._app, self._server = config.loaded_app, server_state
        self._protocol = ServerProtocol()
        self._request: Request | None = None
        self._answered = True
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
        if self.is_open:  # A fresh one, since the old holds on to the handshake.
            self._protocol.parser.close()
            self._protocol = ServerProtocol(state=State.OPEN, max_size=limits.FRAME_BYTES)
        self._request = None

    def send(self, text: str) -> None:
        if self.is_open:
            self._protocol.send_text(text.encode())
            self._flush()

    def close(self, code: int = CloseCode.NORMAL_CLOSURE, reason: str = "") -> None:
        if self.is_open:
            self._protocol.send_close(code, reason)
            self._flush()

    # For asyncio and uvicorn

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        # Each parser is in a cycle with its protocol, and this server seldom searches for old
        # cycles. So ours are closed when done with, and here is the one that HTTP has left behind.
        cast(Any, self._transport.get_protocol()).parser = None
        self._server.connections.add(cast(Any, self))
        self._timer = asyncio.get_running_loop().call_later(_PING_SECONDS, self._ping)

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Request):
                self._request = event
                task = asyncio.create_task(self._handshake(event))
                self._server.tasks.add(task)
                task.add_done_callback(self._server.tasks.discard)
            elif isinstance(event, Frame) and event.opcode is Opcode.PONG:
                self._answered = True
        self._flush()

    def pause_writing(self) -> None:
        self.congested = True
        self._transport.pause_reading()  # Or each ping that it sent would add a pong to the pile.

    def resume_writing(self) -> None:
        self.congested = False
        self._transport.resume_reading()
        self.on_drained()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._protocol.parser.close()
        self._server.connections.discard(cast(Any, self))
        self.on_lost()
        self.on_lost = self.on_drained = _nothing

    def shutdown(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        if self.congested:
            self._transport.abort()
        self._transport.close()

    def retire(self, within: float) -> None:
        """uvicorn's warning of a shutdown. Pages reconnect by themselves when it comes."""

    async def _handshake(self, request: Request) -> None:
        if self._transport.is_closing():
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
            await self._app(scope, _no_messages, _no_messages)
        except Exception:
            log.exception("A socket could not be opened")
            self._transport.abort()
        if self._request:
            self._protocol.send_response(self._protocol.reject(403, ""))
            self._flush()

    def _ping(self) -> None:
        if not (self._answered and self.is_open):
            self._transport.abort()
            return
        self._answered = False
        self._protocol.send_ping(b"")
        self._flush()
        self._timer = asyncio.get_running_loop().call_later(_PING_SECONDS, self._ping)

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if not data:
                self._transport.close()
            elif not self._transport.is_closing():
                self._transport.write(data)


async def _no_messages(*_: object) -> None:
    """Stands for ASGI's `receive` and `send`. A handshake that is not accepted is refused."""
