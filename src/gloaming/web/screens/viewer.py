"""Who is looking at a table, and at which of its pages."""

from typing import NamedTuple, TypeAlias

from gloaming.kit import Seat
from gloaming.table.engine import moves
from gloaming.table.engine.moves import KeyedOffer
from gloaming.table.model.table import Table
from gloaming.web.rendering import Piece

NOBODY = "nobody"
"""In place of a seat in an address: a shared device with its curtain drawn."""

Pieces: TypeAlias = dict[str, Piece]
"""By element id, in the order that they appear in their slots."""
Marks: TypeAlias = dict[str, int]
"""Each piece's hash. It is all that must be kept of a screen to tell what has changed."""


class Screen(NamedTuple):
    pieces: Pieces
    marks: Marks

    @classmethod
    def of(cls, pieces: Pieces) -> "Screen":
        return cls(pieces, {name: hash(piece) for name, piece in pieces.items()})

    def then(self, *others: "Screen") -> "Screen":
        pieces, marks = self.pieces.copy(), self.marks.copy()
        for other in others:
            pieces |= other.pieces
            marks |= other.marks
        return Screen(pieces, marks)


class Links(NamedTuple):
    """Addresses within one table, which keep to the chosen seat on a shared device."""

    base: str
    seat: Seat | None = None

    def to(self, page: str = "", query: str = "") -> str:
        query = "&".join(filter(None, (query, self.seat and f"as={self.seat}")))
        return self.base + (f"/{page}" if page else "") + (f"?{query}" if query else "")


class Viewer(NamedTuple):
    table: Table
    page: str
    held: tuple[Seat, ...]
    seat: Seat | None
    """`None` for a spectator, and on a shared device while its curtain is drawn."""
    links: Links
    invitation: str

    def offers(self, *actions: str) -> tuple[KeyedOffer, ...]:
        return tuple(moves.table_offers(self.table, self.seat, actions))

    def anyones(self, *actions: str) -> tuple[KeyedOffer, ...]:
        """Give offers that need no particular seat, and so need no curtain lifted."""
        return tuple(moves.table_offers(self.table, next(iter(self.held), None), actions))


def standing(table: Table, holder: str) -> str:
    """Sum up what a token is to a table. When this changes, its pages must load afresh."""
    if table.shows_to(holder):
        return "-".join(sorted(table.seats_of(holder))) or "watching"
    return "waiting" if table.keeps_waiting(holder) else "outside"
