"""A device that holds several seats: what it may offer to the room, and for which seat it moves."""

from gloaming.kit import Offer, Seat
from gloaming.table.engine.offers import KeyedOffer, game_offers, required_offers, table_offers
from gloaming.table.model.table import Table


def acting_seat(table: Table, holder: str, wanted: Seat | None, key: str) -> Seat | None:
    """Find the seat that makes a move, or `None` for a spectator.

    A shared device sends its `open_offers` without a seat. Such a move is made by the seat that it
    was offered to.
    """
    held = table.seats_of(holder)
    if wanted is None and len(held) > 1 and (found := open_offers(table, held).get(key)):
        return found[0]
    return table.acting_seat(holder, wanted)


def open_offers(table: Table, held: tuple[Seat, ...]) -> dict[str, tuple[Seat, KeyedOffer]]:
    """Give the moves that can be made with no hand showing, by key, and whose each is.

    An offer that nobody awaits may be a secret. Showing it would narrow its owner down to the seats
    on this device, and so tells nothing only if they are all the seats. They are sorted, since the
    order of the seats would tell too.
    """
    everyone = len(held) == len(table.seated)
    found = {
        each.key: (seat, each)
        for seat in held
        for each in game_offers(table, seat)
        if _needs_no_hand(each.offer) and (each.offer.required or everyone)
    }
    for seat in held:
        for own in own_undo(table, seat):  # A program may ask for it under either name.
            both = table_offers(table, seat, ["undo", "undo-step"])
            found |= {e.key: (seat, e) for e in both if e.offer.about == own.offer.about}
    # What is filled in together keeps the order that the game gave it.
    edits = ([each for each in game_offers(table, seat) if each.offer.edits] for seat in held)
    places = {each.key: place for own in edits for place, each in enumerate(own)}
    return {key: found[key] for key in sorted(found, key=lambda key: (places.get(key, 0), key))}


def own_undo(table: Table, seat: Seat | None) -> tuple[KeyedOffer, ...]:
    """Give the offer to undo the latest step, if this seat made it."""
    return step_undo(table, seat) if table.step and seat in table.step.seats else ()


def step_undo(table: Table, seat: Seat | None) -> tuple[KeyedOffer, ...]:
    """Give the offer to undo the latest step, alone or by a vote."""
    return (*table_offers(table, seat, ["undo-step"]),)


def seat_in_turn(table: Table, held: tuple[Seat, ...]) -> Seat | None:
    """Find the seat that a device shows by itself: where hands are open, whichever is awaited."""
    if len(held) < 2 or hides_hands(table) or table.hold == "check-in":
        return None
    return next((seat for seat in (*table.unheard, *table.awaited_by_game) if seat in held), None)


def hides_hands(table: Table) -> bool:
    return table.about.hidden_hands and table.snapshot.status == "playing"


def needs_privacy(table: Table, seat: Seat) -> bool:
    """Tell whether a seat is awaited for a move that cannot be made openly."""
    return not all(_needs_no_hand(each.offer) for each in required_offers(table, seat))


def _needs_no_hand(offer: Offer) -> bool:
    return offer.openly or (offer.closes and offer.required and not offer.fields)
