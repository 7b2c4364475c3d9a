"""Runs a site under uvicorn, until it is told to stop."""

import asyncio
import logging
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from socket import socket
from typing import Any, cast

import typer
import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from gloaming.cli import event_loop
from gloaming.cli.arguments import fail
from gloaming.cli.collector import collect_cycles
from gloaming.cli.qr_code import print_qr_code
from gloaming.cli.sharing import shared
from gloaming.store.errors import Unusable
from gloaming.web.app import create_app
from gloaming.web.deck_folder import BadFolder, read_folder
from gloaming.web.live.protocol import PushSockets
from gloaming.web.settings import Settings
from gloaming.web.shelf import OwnDeck
from gloaming.web.site import Site
from gloaming.web.tunnel_requests import TunnelMiddleware


def run(settings: Settings, listener: socket, trust_proxy: str, urls: list[str], qr: bool) -> None:
    app = create_app(_open_site(settings))
    if trust_proxy:  # Not by uvicorn's own option, which our sockets would bypass.
        app = cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, app), trust_proxy))
    server = _server(app, PushSockets(app))
    typer.echo(f"Gloaming is at {urls[0]}")
    if qr:
        print_qr_code(urls[0])
        for other in urls[1:]:
            typer.echo(f"If phones cannot open that, try {other}")
    server.run([listener])


def run_shared(settings: Settings, listener: socket, tunnel: str | None, local_url: str) -> None:
    site = _open_site(settings)  # First, since a tunnel can take minutes to open.
    with shared(site, tunnel) as sharing:
        app = TunnelMiddleware(create_app(site), site, sharing.port)
        sockets = PushSockets(app)
        server = _server(app, sockets, on_start=partial(sharing.follow_address, sockets))
        sharing.announce(local_url)
        server.run([listener, sharing.listener])


def decks_in(folder: Path) -> dict[str, OwnDeck]:
    try:
        return read_folder(folder, report=partial(typer.echo, err=True))
    except BadFolder as error:
        fail(str(error))


def _open_site(settings: Settings) -> Site:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    try:
        return Site(settings)
    except Unusable as error:
        fail(f"Cannot use the database: {error}")


def _server(
    app: ASGIApp, sockets: PushSockets, on_start: Callable[[], None] | None = None
) -> uvicorn.Server:
    config = uvicorn.Config(
        _with_housekeeping(app, on_start, on_stop=sockets.shut_down),
        ws=cast(Any, sockets.create),
        loop=event_loop.LOOP,
        proxy_headers=False,
        access_log=False,  # Its lines would hold one-time links, and show who paused.
        log_config=None,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=5,
    )
    # The thread that commits needs the interpreter briefly and often, and every move waits for it.
    sys.setswitchinterval(0.0005)
    # uvicorn shuts down, and then raises the signal again. That should exit with status 0.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    return uvicorn.Server(config)


def _with_housekeeping(
    app: ASGIApp, on_start: Callable[[], None] | None, on_stop: Callable[[], None]
) -> ASGIApp:
    """While the server runs, collect cycles and watch for the signal to stop."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            return await app(scope, receive, send)
        # The lifespan's own shutdown is too late: asyncio first waits for every socket to close.
        _also_on_signal(signal.SIGINT, on_stop)
        _also_on_signal(signal.SIGTERM, on_stop)
        if on_start:
            on_start()
        collector = asyncio.create_task(collect_cycles())
        try:
            return await app(scope, receive, send)
        finally:
            collector.cancel()

    return wrapped


def _also_on_signal(number: int, callback: Callable[[], None]) -> None:
    """Have a signal run `callback` on the event loop, as well as its present handler."""
    loop, present = asyncio.get_running_loop(), signal.getsignal(number)

    def handle(*arguments: Any) -> None:
        loop.call_soon_threadsafe(callback)
        if callable(present):
            present(*arguments)

    signal.signal(number, handle)
