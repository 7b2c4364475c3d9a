import asyncio
import gc
import socket
import weakref

import pytest
import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from websockets.asyncio.client import connect

from gloaming.web.live.protocol import PushSockets


async def greet(scope, _receive, _send):
    scope["socket"].accept()
    scope["socket"].send(b"Hello")


@pytest.mark.anyio
async def test_what_read_the_handshake_is_freed_without_the_collector():
    readers, sockets = [], PushSockets(greet)

    def read_http(**state):
        reader = HttpToolsProtocol(**state)
        readers.append(weakref.ref(reader))
        return reader

    config = uvicorn.Config(
        greet, http=read_http, ws=sockets.create, lifespan="off", log_config=None
    )
    server, listener = uvicorn.Server(config), socket.create_server(("127.0.0.1", 0))
    serving = asyncio.create_task(server.serve([listener]))
    gc.disable()
    try:
        async with connect(f"ws://127.0.0.1:{listener.getsockname()[1]}", proxy=None) as page:
            assert await page.recv() == "Hello"
            assert [reader() for reader in readers] == [None]
    finally:
        gc.enable()
        server.should_exit = True
        await serving
