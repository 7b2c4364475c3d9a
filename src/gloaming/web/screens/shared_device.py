"""What a device shows when it holds several seats, and is passed from one player to the next."""

from gloaming.i18n import _
from gloaming.kit import Offer, Pick, Value
from gloaming.table.engine.offers import awaited_in_play, game_offers
from gloaming.table.engine.shared_device import hides_hands, needs_privacy
from gloaming.web.screens.circle import Avatar, avatar_of
from gloaming.web.screens.forms import Form, form_for
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import NOBODY, Viewer


class SeatLink(Value, frozen=True):
    name: str
    avatar: Avatar
    address: str


class Curtain(Part, frozen=True):
    macro = "shared_device.curtain"
    next: SeatLink | None


class PassRound(Part, frozen=True):
    """Names every seat alike, since to name one would tell who has yet to answer."""

    macro = "shared_device.pass_round"
    seats: tuple[SeatLink, ...]


class Holder(Part, frozen=True):
    macro = "shared_device.holder"
    seat: SeatLink
    in_turn: bool
    curtain_address: str
    """Empty where hands are open."""
    has_checked_in: bool


class SeatPicker(Part, frozen=True):
    macro = "shared_device.seat_picker"
    playing_as: str
    others: tuple[SeatLink, ...]
    hide_address: str


class SeatSheet(Part, frozen=True):
    macro = "shared_device.seat_sheet"
    others: tuple[SeatLink, ...]


def hand_over(viewer: Viewer) -> Pieces:
    """Say in the dock who has the device, or who should."""
    table = viewer.table
    if not viewer.is_shared:
        return {}
    links = {seat: seat_link(viewer, seat) for seat in viewer.held}
    others = tuple(link for seat, link in links.items() if seat != viewer.seat)
    sheet = {"sheet-seats": Piece("sheets", SeatSheet(others))}
    if table.snapshot.status != "playing":
        return sheet
    awaited = [seat for seat in awaited_in_play(table) if seat in viewer.held]
    part: Part
    if viewer.seat:
        drawn = viewer.links.as_seat(NOBODY).to() if hides_hands(table) else ""
        in_turn = viewer.seat in awaited
        answered = table.hold == "check-in" and viewer.seat in table.present and not in_turn
        part = Holder(links[viewer.seat], in_turn, drawn, answered)
    elif table.hold == "check-in":
        part = PassRound(tuple(links[seat] for seat in table.present if seat in links))
    else:
        part = Curtain(next((links[each] for each in awaited if needs_privacy(table, each)), None))
    return {"curtain": Piece("dock", part), **sheet}


def seat_picker(viewer: Viewer, drawer: str) -> Pieces:
    """Say at the head of a drawer whose it is, since some of what it holds is one seat's own."""
    if not viewer.is_shared:
        return {}
    name = viewer.table.circle.name(viewer.seat) if viewer.seat else ""
    others = tuple(seat_link(viewer, seat, drawer) for seat in viewer.held if seat != viewer.seat)
    hide = viewer.links.as_seat(NOBODY).to() if viewer.links.seat != NOBODY else ""
    return {f"{drawer}-seat": Piece(drawer, SeatPicker(name, others, hide))}


def seat_link(viewer: Viewer, seat: str, page: str = "") -> SeatLink:
    avatar = avatar_of(viewer.table.player(seat))
    return SeatLink(viewer.table.circle.name(seat), avatar, viewer.links.as_seat(seat).to(page))


def at_one_tap(form: Form) -> Form:
    """Lifting the curtain has cost a tap, so a card needs no confirming unless it has a warning."""
    match form.offer:
        case Offer(fields=(Pick(min=1, max=1) as pick,), required=True, instant=False):
            if all(choice.card and not choice.warning for choice in pick.choices):
                label = _("Tap a card to choose it")
                return form.but(offer=form.offer.but(instant=True, label=label))
    return form


def others_moves(viewer: Viewer) -> list[Form]:
    """Where hands are open, give the other seats' moves, so that nobody has to change seats."""
    table = viewer.table
    return [
        form_for(each, seat, table.circle.name(seat))
        for seat in viewer.held
        if seat != viewer.seat
        for each in game_offers(table, seat)
    ]
