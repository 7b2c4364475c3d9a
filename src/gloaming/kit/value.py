"""The base of every immutable value, and the few plain types that everything shares."""

from typing import TYPE_CHECKING, Literal, NewType, Self, TypeAlias, TypeVar

import msgspec

Seat: TypeAlias = str
"""A seat's id. It lasts the whole game, whoever sits there."""

Words = NewType("Words", int)
"""Stands for something a player typed, so that striking it never has to touch a game's state."""

Mode: TypeAlias = Literal["spoken", "written", "post"]

_T = TypeVar("_T")
Changes: TypeAlias = _T | object
"""Annotates `**changes` that are fields of a class. Our mypy plugin checks them against it."""


class Value(msgspec.Struct, frozen=True, cache_hash=True):
    """An immutable record that can be compared, stored and sent.

    msgspec makes fields keyword-only a class at a time, so the kit keeps those in a private base.

    >>> class Lantern(Value, frozen=True):
    ...     lit: bool = False
    >>> Lantern().but(lit=True)
    Lantern(lit=True)
    """

    if TYPE_CHECKING:

        def but(self, **changes: Changes[Self]) -> Self:
            """Give a copy with some fields changed."""

    else:
        but = msgspec.Struct.__replace__  # Itself, since a move calls it some fifty times.
