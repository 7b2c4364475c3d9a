"""Holding a page's socket open, with no browser."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect


@contextmanager
def watching(seat, **options):
    """Open a seat's live socket, and take the first frame, which is its whole screen."""
    address = f"ws{seat.url.removeprefix('http')}/t/{seat.table.code}/live?standing={seat.id}"
    cookie = {"cookie": f"gloaming={seat.token}"}
    options = {"proxy": None, "max_size": None, "close_timeout": 0.1, **options}
    with connect(address, additional_headers=cookie, **options) as socket:
        assert next_frame(socket)["whole"]
        yield socket


def next_frame(socket):
    return json.loads(socket.recv(timeout=30))


def frames_until(socket, revision):
    frames = [next_frame(socket)]
    while frames[-1]["revision"] < revision:
        frames.append(next_frame(socket))
    return frames
