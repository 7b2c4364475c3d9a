"""A page's socket, without the browser."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect


@contextmanager
def watching(seat, page="", access=None, language="en", **more):
    address = f"{seat.url}/t/{seat.table.code}/live?page={page}&access={access or seat.id}"
    headers = {"cookie": f"gloaming={seat.token}", "accept-language": language}
    with connect(
        address.replace("http", "ws", 1),
        additional_headers=headers,
        proxy=None,
        max_size=None,
        close_timeout=0.1,
        **more,
    ) as socket:
        yield socket


def frames_until(socket, revision):
    """Give every frame, as text, up to the one that brings this revision."""
    frames = [socket.recv(timeout=20)]
    while json.loads(frames[-1]).get("revision", revision) < revision:
        frames.append(socket.recv(timeout=20))
    return frames


@contextmanager
def following(seat, **options):
    """Open a seat's socket, and take its first frame, so that only changes are left to come."""
    with watching(seat, **options) as socket:
        assert next_frame(socket)["whole"]
        yield socket


def next_frame(socket):
    return json.loads(socket.recv(timeout=30))
