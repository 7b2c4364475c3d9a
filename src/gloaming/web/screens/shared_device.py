"""What a device shows when it holds several seats, and is passed from one player to the next."""

from gloaming.i18n import _
from gloaming.kit import Offer, Pick, Seat, Value
from gloaming.table.engine.offers import KeyedOffer, awaited_in_play, game_offers, table_offers
from gloaming.table.engine.shared_device import hides_hands, needs_privacy
from gloaming.table.model.snapshot import Motion
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import NOBODY, Viewer


class SeatLink(Value, frozen=True):
    name: str
    address: str
    awaited: bool


class Curtain(Part, frozen=True):
    macro = "shared_device.curtain"
    seats: tuple[SeatLink, ...]
    hidden_hands: bool


class Switcher(Part, frozen=True):
    macro = "shared_device.switcher"
    name: str
    others: tuple[SeatLink, ...]
    hidden_hands: bool
    curtain_address: str


class OtherHand(Part, frozen=True):
    macro = "shared_device.other_hand"
    name: str
    seat: Seat
    keyed: KeyedOffer


class Ballot(Value, frozen=True):
    name: str
    seat: Seat
    keyed: KeyedOffer


def curtain(viewer: Viewer) -> Pieces:
    """Give the way to change seats, if there is another to change to."""
    if viewer.held in ((), (viewer.seat,)):
        return {}
    table, links, hidden = viewer.table, viewer.links, hides_hands(viewer.table)
    awaited = [seat for seat in awaited_in_play(table) if needs_privacy(table, seat)]
    others = tuple(
        SeatLink(table.circle.name(seat), links.as_seat(seat).to(viewer.page), seat in awaited)
        for seat in viewer.held
        if seat != viewer.seat
    )
    if viewer.seat:
        name, drawn = table.circle.name(viewer.seat), links.as_seat(NOBODY).to()
        return {"curtain": Piece("alerts", Switcher(name, others, hidden, drawn))}

    # Before and after the game, little on the main page needs a particular seat.
    slot = "alerts" if viewer.page or table.snapshot.status == "playing" else "below"
    return {"curtain": Piece(slot, Curtain(others, hidden))}


def at_one_tap(keyed: KeyedOffer) -> KeyedOffer:
    """Lifting the curtain has cost a tap, so a card needs no confirming unless it has a warning."""
    match keyed.offer:
        case Offer(label=label, fields=(Pick(min=1, max=1) as pick,), required=True, place="hand"):
            if all(choice.card and not choice.warning for choice in pick.choices):
                quick = keyed.offer.but(instant=True, label=_("{move}, with one tap", move=label))
                return keyed._replace(offer=quick)
    return keyed


def other_hands(viewer: Viewer, slot: str) -> Pieces:
    """Where hands are open, a card that is played by a tap needs no change of seat."""
    if hides_hands(viewer.table):
        return {}
    return {
        f"hand-{seat}": Piece(slot, OtherHand(viewer.table.circle.name(seat), seat, each))
        for seat in viewer.held
        if seat != viewer.seat
        for each in game_offers(viewer.table, seat)
        if each.offer.instant and each.offer.place == "hand"
    }


def ballots(viewer: Viewer, motion: Motion) -> tuple[Ballot, ...]:
    """With the curtain drawn, each of the device's seats votes on a row of its own."""
    if viewer.seat or viewer.page == "screen":
        return ()
    return tuple(
        Ballot(viewer.table.circle.name(seat), seat, each)
        for seat in viewer.held
        for each in table_offers(viewer.table, seat, ["vote"])
        if each.offer.about == str(motion.id)
    )
