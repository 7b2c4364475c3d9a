"""Who is looking at a table, and at which of its pages."""

from typing import NamedTuple, TypeAlias

from gloaming.kit import Seat
from gloaming.table import moves
from gloaming.table.moves import Open
from gloaming.table.table import Table
from gloaming.web.rendering import Piece

Pieces: TypeAlias = dict[str, Piece]
"""A screen: its pieces by element id, in the order that they appear in their slots."""


class Links(NamedTuple):
    """Addresses within one table, which keep to the chosen seat on a shared device."""

    base: str
    seat: Seat | None = None

    def to(self, page: str = "", query: str = "") -> str:
        query = "&".join(filter(None, (query, self.seat and f"as={self.seat}")))
        return self.base + (f"/{page}" if page else "") + (f"?{query}" if query else "")


class Look(NamedTuple):
    table: Table
    page: str
    held: tuple[Seat, ...]
    seat: Seat | None
    """`None` for a spectator, and on a shared device while its curtain is drawn."""
    links: Links
    invitation: str

    def offers(self, *actions: str) -> tuple[Open, ...]:
        return tuple(moves.table_offers(self.table, self.seat, actions))

    def anyones(self, *actions: str) -> tuple[Open, ...]:
        """Give offers that need no particular seat, and so need no curtain lifted."""
        return tuple(moves.table_offers(self.table, next(iter(self.held), None), actions))


def standing(table: Table, holder: str) -> str:
    """Sum up what a token is to a table. When this changes, its pages must load afresh."""
    if table.shows_to(holder):
        return "-".join(sorted(table.seats_of(holder))) or "watching"
    return "waiting" if table.keeps_waiting(holder) else "outside"
