"""A device that holds several seats, and is passed from one player to the next."""

from gloaming.kit import Seat
from gloaming.table import moves, outlook
from gloaming.table.moves import Open
from gloaming.table.table import Table
from gloaming.web.rendering import Piece
from gloaming.web.screens.look import NOBODY, Look, Pieces


def hides_hands(table: Table) -> bool:
    return table.game.about.hidden_hands and table.snapshot.status == "playing"


def needs_privacy(table: Table, seat: Seat) -> bool:
    """A seat needs the device to itself for any awaited move but a vote or a scene's end."""
    return any(not _is_public(each) for each in moves.required(table, seat))


def _is_public(offered: Open) -> bool:
    offer = offered.offer
    return (offered.scope, offer.action) == ("table", "vote") or (offer.closes and not offer.fields)


def curtain(look: Look) -> Pieces:
    if look.held in ((), (look.seat,)):
        return {}
    table, hidden = look.table, hides_hands(look.table)
    called = [seat for seat in outlook.called_on(table) if needs_privacy(table, seat)]
    others = tuple(
        (table.circle.name(seat), look.links._replace(seat=seat).to(look.page), seat in called)
        for seat in look.held
        if seat != look.seat
    )
    if look.seat:
        drawn = look.links._replace(seat=NOBODY).to()
        values = (table.circle.name(look.seat), others, hidden, drawn)
        return {"curtain": Piece("alerts", "play.switcher", values)}

    in_the_open = tuple(
        (table.circle.name(seat), seat, each)
        for seat in look.held
        for each in (*moves.table_offers(table, seat, ["vote"]), *moves.game_offers(table, seat))
        if _is_public(each) and (each.offer.required or each.scope == "table")
    )
    # Before and after the game, little on the main page needs a particular seat.
    needed = look.page or in_the_open or table.snapshot.status == "playing"
    slot = "alerts" if needed else "below"
    return {"curtain": Piece(slot, "play.curtain", (others, hidden, in_the_open))}
