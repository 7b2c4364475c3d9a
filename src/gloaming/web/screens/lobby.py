"""The lobby's page."""

from gloaming.kit import Offer, Pick, Seat, Value
from gloaming.table.engine import status
from gloaming.table.engine.offers import KeyedOffer
from gloaming.web.screens.forms import Forms
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import Viewer


class Invitation(Part, frozen=True):
    macro = "lobby.invitation"
    title: str
    code: str
    address: str


class NamedSeat(Value, frozen=True):
    seat: Seat
    name: str


class SeatOrder(Part, frozen=True):
    macro = "lobby.seat_order"
    seats: tuple[NamedSeat, ...]
    move_up: tuple[KeyedOffer, ...]
    add_address: str


class ChosenOption(Value, frozen=True):
    label: str
    value: str


class Options(Part, frozen=True):
    macro = "lobby.options"
    chosen: tuple[ChosenOption, ...]
    advice: str
    offers: tuple[KeyedOffer, ...]
    cards_address: str | None
    """`None` if the game takes no deck."""
    card_count: int


class Limits(Part, frozen=True):
    macro = "lobby.limits"
    lines: tuple[str, ...]
    veils: tuple[str, ...]
    safety_address: str
    preferences: tuple[KeyedOffer, ...]


class Introduction(Part, frozen=True):
    macro = "lobby.introduction"
    paragraphs: tuple[str, ...]


def pieces(viewer: Viewer) -> Pieces:
    table, snapshot, to = viewer.table, viewer.table.snapshot, viewer.links.to
    options = viewer.device_offers("options")
    seats = tuple(NamedSeat(player.id, player.name) for player in table.seated)
    parts = {
        "invitation": Invitation(table.title, table.code, viewer.invitation),
        "order": SeatOrder(seats, viewer.device_offers("move-up"), to("seat")),
        "options": Options(
            _chosen(options[0].offer),
            status.view(table, viewer.seat).guidance,
            options,
            to("cards") if table.game.deck_format else None,
            len(table.deck.cards),
        ),
        "limits": Limits(snapshot.lines, snapshot.veils, to("safety"), viewer.offers("prefer")),
        "introduction": Introduction(table.game.about.introduction),
        "main": Forms(viewer.device_offers("start")),
    }
    return {name: Piece("stage", part) for name, part in parts.items()}


def _chosen(offer: Offer) -> tuple[ChosenOption, ...]:
    """Read the present options off the form that would change them."""
    return tuple(
        ChosenOption(field.label, choice.label)
        for field in offer.fields
        if isinstance(field, Pick)
        for choice in field.choices
        if choice.value in field.suggested
    )
