"""Our own socket, tested with raw bytes where a client library would be too well behaved."""

import json
import signal
import socket
import struct
import sys

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.api import Table, http
from tests.support.server import Server
from tests.support.sockets import following, watching

PING = b"\x89\xfd\0\0\0\0" + b"p" * 125
ONE_WRONG_CODE = (
    "import gloaming.limits as l; l.WRONG_CODES_AN_ADDRESS = l.Rate(1, 9999); "
    "import gloaming.__main__"
)
QUICK_PINGS = (
    "import gloaming.web.live.protocol as w, gloaming.cli as c; w._PING_SECONDS = 0.5; c.app()"
)


def opened(server, seat, *headers):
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
    wire.sendall("\r\n".join((*lines, *headers, "", "")).encode())
    assert wire.recv(12) == b"HTTP/1.1 101"
    return wire


def first_frame(wire):
    stream = wire.makefile("rb")
    while stream.readline().strip():
        pass
    flags, _, length = struct.unpack("!BBH", stream.read(4))
    return flags, stream.read(length)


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


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_server_stops_without_waiting_for_a_congested_socket(tmp_path, number):
    with Server(tmp_path / "db") as server:
        table = Table(server.url, "shade")
        with following(table[1]) as reading, opened(server, table[0]) as congested:
            congested.settimeout(1)
            with pytest.raises(TimeoutError):
                congested.sendall(PING * 500_000)
            server.process.send_signal(number)
            with pytest.raises(ConnectionClosed, match="1012"):
                reading.recv(timeout=20)
            server.process.wait(30)
        assert server.log == ""  # It would say so, had it given up waiting.


def test_a_socket_has_the_address_that_a_trusted_proxy_gives(tmp_path):
    command, options = (sys.executable, "-c", ONE_WRONG_CODE), {"rate_limits": "on"}
    with Server(tmp_path / "db", command=command, trust_proxy="127.0.0.1", **options) as server:
        wrong, visitor = f"{server.url}/t/ZZZZZZ", {"x-forwarded-for": "192.0.2.1"}
        live = f"{wrong}/live".replace("http", "ws", 1)
        with connect(live, additional_headers=visitor, proxy=None) as page:
            page.recv(timeout=20)
        assert http.get(wrong, headers=visitor).status_code == 429
        assert http.get(wrong).status_code == 404


def test_a_large_frame_is_compressed_only_for_a_page_that_asks(server):
    seat = Table(server.url, "shade")[0]
    with watching(seat, compression=None) as plain, watching(seat) as deflating:
        assert [len(each.protocol.extensions) for each in (plain, deflating)] == [0, 1]
        whole = plain.recv(timeout=20)
        assert deflating.recv(timeout=20) == whole
    with opened(server, seat, "Sec-WebSocket-Extensions: permessage-deflate") as wire:
        flags, payload = first_frame(wire)
    assert flags & 0x40
    assert len(payload) < len(whole) / 3


def test_a_client_with_a_small_window_is_sent_plain_frames(server):
    offer = "Sec-WebSocket-Extensions: permessage-deflate; server_max_window_bits=10"
    with opened(server, Table(server.url, "shade")[0], offer) as wire:
        flags, payload = first_frame(wire)
    assert not flags & 0x40
    assert json.loads(payload)["whole"]
