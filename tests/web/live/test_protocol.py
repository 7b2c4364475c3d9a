"""The socket's own protocol, spoken by hand."""

import socket
import sys

import pytest

from tests.support.api import Table
from tests.support.server import Server
from tests.support.sockets import following

PING = b"\x89\xfd\0\0\0\0" + b"p" * 125
QUICK_PINGS = (
    "import gloaming.web.live.protocol as w, gloaming.cli as c; w._PING_SECONDS = 0.5; c.app()"
)


def opened(server, seat):
    wire = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    lines = (
        f"GET /t/{seat.table.code}/live?access={seat.id} HTTP/1.1",
        "Host: 127.0.0.1",
        "Upgrade: websocket",
        "Connection: Upgrade",
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
        "Sec-WebSocket-Version: 13",
        f"Cookie: gloaming={seat.token}",
    )
    wire.sendall("\r\n".join((*lines, "", "")).encode())
    assert wire.recv(12) == b"HTTP/1.1 101"
    return wire


def test_a_socket_that_misses_a_ping_is_dropped_and_one_that_answers_is_kept(tmp_path):
    with Server(tmp_path / "db", command=(sys.executable, "-c", QUICK_PINGS)) as server:
        table = Table(server.url, "shade")
        with following(table[1]) as answering, opened(server, table[0]) as silent:
            while silent.recv(65536):
                pass
            table[0].do("say", text="Still here")
            assert "Still here" in answering.recv(timeout=20)


def test_a_socket_that_sends_without_reading_is_not_listened_to(server):
    with opened(server, Table(server.url, "shade")[0]) as wire:
        wire.settimeout(1)
        with pytest.raises(TimeoutError):
            wire.sendall(PING * 500_000)
