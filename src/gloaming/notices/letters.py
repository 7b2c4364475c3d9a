"""What a notice says, and the request that carries it."""

from collections.abc import Mapping
from typing import NamedTuple


class Notice(NamedTuple):
    """All that may leave the table. There is no room in it for the story."""

    game: str
    code: str
    names: tuple[str, ...]


class Letter(NamedTuple):
    address: str
    headers: Mapping[str, str]
    body: bytes
    gone: tuple[int, ...]
    """The statuses by which this receiver says never to write again."""
