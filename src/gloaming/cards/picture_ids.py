"""The ids of the pictures on cards, like `3f9a0c1d5e7b2a64-750x1050.jpg`.

An id holds the picture's size, so that a page can keep room for it before it loads.
"""

import re
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from gloaming.kit import Card, DeckCard

_ID = re.compile(r"[0-9a-f]{16}-([1-9][0-9]{0,3})x([1-9][0-9]{0,3})\.jpg")


class Size(NamedTuple):
    width: int
    height: int


def id_for(jpeg: bytes, size: Size) -> str:
    return f"{sha256(jpeg).hexdigest()[:16]}-{size.width}x{size.height}.jpg"


def is_id(name: str) -> bool:
    return bool(_ID.fullmatch(name))


def size_of(picture: str) -> Size:
    """A name that is not an id is taken for a square."""
    found = _ID.fullmatch(picture)
    return Size(int(found[1]), int(found[2])) if found else Size(100, 100)


def pictures_of(cards: Iterable[Card | DeckCard]) -> set[str]:
    return {card.picture for card in cards if card.picture}
