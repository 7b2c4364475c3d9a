"""Who is looking at a table, and at which of its pages."""

from collections.abc import Hashable

from gloaming.kit import Seat, Value
from gloaming.table.engine.offers import KeyedOffer, table_offers
from gloaming.table.engine.shared_device import seat_in_turn
from gloaming.table.model.table import Table
from gloaming.web.screens.forms import Form, form_for

NOBODY = "nobody"
"""In place of a seat in an address: a shared device on which nobody has chosen theirs."""
TABLE_PAGES = ("", "screen", "latest", "talk", "people", "rules", "safety", "table")
"""The live table itself, the shared screen, and the table with each of its drawers open."""


class Links(Value, frozen=True):
    """Addresses within one table, which keep to the chosen seat on a shared device."""

    base: str
    seat: Seat | None = None

    def to(self, page: str = "", query: str = "") -> str:
        query = "&".join(filter(None, (query, self.seat and f"as={self.seat}")))
        return self.base + (f"/{page}" if page else "") + (f"?{query}" if query else "")

    def as_seat(self, seat: Seat) -> "Links":
        return Links(self.base, seat)


class Viewer(Value, frozen=True):
    table: Table
    page: str
    held: tuple[Seat, ...]
    """Every seat that this device holds."""
    seat: Seat | None
    """`None` for a spectator, and on a shared device while its curtain is drawn."""
    links: Links
    invitation: str

    @property
    def only_watches(self) -> bool:
        """It shows what is public and nothing else, as a TV does."""
        return self.page == "screen" or not self.held

    @property
    def speaks_for(self) -> tuple[Seat, ...]:
        """A shared device with its curtain drawn speaks for all its seats."""
        return (self.seat,) if self.seat else self.held

    @property
    def device(self) -> Hashable:
        """Names what is kept for this device's screen. All spectators share one name."""
        return self.page == "screen", self.held, self.links

    @property
    def follows_people(self) -> bool:
        """The People drawer is open, or may be: a screen that only watches does not say."""
        return self.page == "people" or self.only_watches

    @property
    def is_shared(self) -> bool:
        return self.held != (self.seat,) and not self.only_watches

    def at(self, table: Table) -> "Viewer":
        """Give the same viewer at another revision. With no seat chosen, it follows the turn."""
        follows = self.links.seat == NOBODY and self.page != "screen"
        seat = seat_in_turn(table, self.held) if follows else self.seat
        return Viewer(table, self.page, self.held, seat, self.links, self.invitation)

    def form(self, keyed: KeyedOffer) -> Form:
        return form_for(keyed, self.seat if self.seat and len(self.held) > 1 else "")

    def forms(self, *actions: str) -> tuple[Form, ...]:
        return tuple(map(self.form, table_offers(self.table, self.seat, actions)))

    def device_forms(self, *actions: str) -> tuple[Form, ...]:
        """Give moves that any of the device's seats could make, so the curtain can stay drawn."""
        return tuple(map(form_for, table_offers(self.table, next(iter(self.held), None), actions)))


def access_of(table: Table, holder: str) -> str:
    """Sum up a token's place at a table. When this changes, its pages must load afresh."""
    if table.shows_to(holder):
        return "-".join(sorted(table.seats_of(holder))) or "watching"
    return "waiting" if table.has_knocking(holder) else "outside"
