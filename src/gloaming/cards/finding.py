"""Finds the cards in anything that a game gives to be shown."""

from collections.abc import Iterator

import msgspec

from gloaming.kit import Card


def cards_in(value: object) -> Iterator[Card]:
    """Look through a view, an offer or a telling, or any number of them, however deep."""
    if isinstance(value, Card):
        yield value
    elif isinstance(value, msgspec.Struct):
        yield from cards_in(msgspec.structs.astuple(value))
    elif isinstance(value, tuple | list):
        for part in value:
            if part and not isinstance(part, str):
                yield from cards_in(part)
