"""Who is looking at a table, and at which of its pages."""

from typing import NamedTuple

from gloaming.kit import Seat
from gloaming.table.engine.offers import KeyedOffer, table_offers
from gloaming.table.model.table import Table

NOBODY = "nobody"
"""In place of a seat in an address: a shared device with its curtain drawn."""


class Links(NamedTuple):
    """Addresses within one table, which keep to the chosen seat on a shared device."""

    base: str
    seat: Seat | None = None

    def to(self, page: str = "", query: str = "") -> str:
        query = "&".join(filter(None, (query, self.seat and f"as={self.seat}")))
        return self.base + (f"/{page}" if page else "") + (f"?{query}" if query else "")

    def as_seat(self, seat: Seat) -> "Links":
        return Links(self.base, seat)


class Viewer(NamedTuple):
    table: Table
    page: str
    held: tuple[Seat, ...]
    """Every seat that this device holds."""
    seat: Seat | None
    """`None` for a spectator, and on a shared device while its curtain is drawn."""
    links: Links
    invitation: str

    def offers(self, *actions: str) -> tuple[KeyedOffer, ...]:
        return tuple(table_offers(self.table, self.seat, actions))

    def device_offers(self, *actions: str) -> tuple[KeyedOffer, ...]:
        """Give offers that any of the device's seats could take, so the curtain can stay drawn."""
        return tuple(table_offers(self.table, next(iter(self.held), None), actions))


def access_of(table: Table, holder: str) -> str:
    """Sum up a token's place at a table. When this changes, its pages must load afresh."""
    if table.shows_to(holder):
        return "-".join(sorted(table.seats_of(holder))) or "watching"
    return "waiting" if table.has_knocking(holder) else "outside"
