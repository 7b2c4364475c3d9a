"""The shapes of the table's own moves, and of the questions that it votes on."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gloaming.kit import Choice, Move, Offer, Pick, Seat
from gloaming.table.model.draft import Draft
from gloaming.table.model.snapshot import Motion
from gloaming.table.model.table import Table


@dataclass(frozen=True, slots=True)
class Action:
    offers: Callable[[Table, Seat], Iterable[Offer]]
    perform: Callable[[Draft, Seat, Move], None]


@dataclass(frozen=True, slots=True)
class Anonymous:
    """An action that is never told who took it, and so cannot store or show that."""

    offers: Callable[[Table], Iterable[Offer]]
    perform: Callable[[Draft, Move], None]


@dataclass(frozen=True, slots=True)
class Question:
    wording: Callable[[Table, Motion], str | None]
    """Gives `None` once there is no longer anything to decide."""
    carry: Callable[[Draft, Motion], None]
    unanimous: bool = False
    """A single no defeats it."""
    final: bool = False
    """Nothing can put it right afterwards, so the silent are never passed over."""


def pick_seat(table: Table, seats: Iterable[Seat]) -> Pick:
    return Pick("seat", tuple(Choice(seat, table.circle.name(seat)) for seat in seats), "Who")
