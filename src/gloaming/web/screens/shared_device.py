"""A device that holds several seats, and is passed from one player to the next."""

from gloaming.kit import Offer, Pick, Seat
from gloaming.table.engine import moves, status
from gloaming.table.engine.moves import KeyedOffer
from gloaming.table.model.snapshot import Motion
from gloaming.table.model.table import Table
from gloaming.web.rendering import Piece
from gloaming.web.screens.viewer import NOBODY, Links, Pieces, Viewer


def _hides_hands(table: Table) -> bool:
    return table.game.about.hidden_hands and table.snapshot.status == "playing"


def _needs_no_hand(offer: Offer) -> bool:
    return offer.openly or (offer.closes and offer.required and not offer.fields)


def _needs_privacy(table: Table, seat: Seat) -> bool:
    """A seat needs the device to itself for any awaited move but a vote or one made openly."""
    return any(
        not (_needs_no_hand(offer) or (scope, offer.action) == ("table", "vote"))
        for _, scope, offer in moves.required_offers(table, seat)
    )


def own_undo(table: Table, seat: Seat | None) -> tuple[KeyedOffer, ...]:
    """Give the offer to undo the latest step, if this seat made it."""
    step = table.step
    if step is None or seat not in step.seats:
        return ()
    offers = moves.table_offers(table, seat, ["undo"])
    return tuple(each for each in offers if each.offer.about == str(step.number))


def in_the_open(table: Table, held: tuple[Seat, ...]) -> dict[str, tuple[Seat, KeyedOffer]]:
    """Give the moves that can be made with the curtain drawn, by key, and whose each is.

    An offer that nobody awaits may be a secret. Showing it would narrow its owner down to the seats
    on this device, and so tells nothing only if they are all the seats.
    """
    everyone = len(held) == len(table.seated)
    found = {
        each.key: (seat, each)
        for seat in held
        for each in moves.game_offers(table, seat)
        if _needs_no_hand(each.offer) and (each.offer.required or everyone)
    }
    return found | {each.key: (seat, each) for seat in held for each in own_undo(table, seat)}


def at_one_tap(offered: KeyedOffer) -> KeyedOffer:
    """Lifting the curtain has cost a tap, so a card needs no confirming unless it has a warning."""
    match offered.offer:
        case Offer(_, label, (Pick(min=1, max=1, choices=choices),), required=True, place="hand"):
            if all(choice.card and not choice.warning for choice in choices):
                quick = offered.offer.but(instant=True, label=f"{label}, with one tap")
                return offered._replace(offer=quick)
    return offered


def passed_on(before: Table, viewer: Viewer) -> Links | None:
    """Say who has the device after its player's move. `None` leaves it where it is."""
    table, seat = viewer.table, viewer.links.seat
    if seat is None or seat not in moves.awaited(before):
        return None
    if _hides_hands(table):
        keeps_it = before.snapshot.status != "lobby" and _needs_privacy(table, seat)
        return None if keeps_it else viewer.links._replace(seat=NOBODY)
    awaited = [each for each in moves.awaited(table) if each in viewer.held]
    return viewer.links._replace(seat=awaited[0]) if awaited and seat not in awaited else None


def curtain(viewer: Viewer) -> Pieces:
    if viewer.held in ((), (viewer.seat,)):
        return {}
    table, hidden = viewer.table, _hides_hands(viewer.table)
    called = [seat for seat in status.awaited_in_play(table) if _needs_privacy(table, seat)]
    others = tuple(
        (table.circle.name(seat), viewer.links._replace(seat=seat).to(viewer.page), seat in called)
        for seat in viewer.held
        if seat != viewer.seat
    )
    if viewer.seat:
        drawn = viewer.links._replace(seat=NOBODY).to()
        values = (table.circle.name(viewer.seat), others, hidden, drawn)
        return {"curtain": Piece("alerts", "sharing.switcher", values)}

    # Before and after the game, little on the main page needs a particular seat.
    slot = "alerts" if viewer.page or table.snapshot.status == "playing" else "below"
    return {"curtain": Piece(slot, "sharing.curtain", (others, hidden))}


def other_hands(viewer: Viewer, slot: str) -> Pieces:
    """Where hands are open, a card that is played by a tap needs no change of seat."""
    if _hides_hands(viewer.table):
        return {}
    return {
        f"hand-{seat}": Piece(slot, "sharing.hand", (viewer.table.circle.name(seat), seat, each))
        for seat in viewer.held
        if seat != viewer.seat
        for each in moves.game_offers(viewer.table, seat)
        if each.offer.instant and each.offer.place == "hand"
    }


def ballots(viewer: Viewer, motion: Motion) -> tuple[tuple[str, Seat, KeyedOffer], ...]:
    """With the curtain drawn, each of the device's seats votes on a row of its own."""
    if viewer.seat or viewer.page == "screen":
        return ()
    return tuple(
        (viewer.table.circle.name(seat), seat, each)
        for seat in viewer.held
        for each in moves.table_offers(viewer.table, seat, ["vote"])
        if each.offer.about == str(motion.id)
    )
