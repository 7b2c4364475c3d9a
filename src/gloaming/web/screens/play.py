"""The main page while a game is played, made from the game's view and offers."""

from collections.abc import Iterable

from gloaming.kit import Block, Seat, View, Zone
from gloaming.table.engine import status
from gloaming.table.engine.offers import KeyedOffer, game_offers
from gloaming.table.engine.shared_device import open_offers
from gloaming.table.model.table import Table
from gloaming.web.screens import shared_device, views
from gloaming.web.screens.forms import Forms, starts_folded
from gloaming.web.screens.pieces import Part, Piece, Pieces, Screen
from gloaming.web.screens.story import Undo
from gloaming.web.screens.viewer import Viewer


class Seats(Part, frozen=True):
    macro = "play.seats"
    seats: tuple[views.SeatStatus, ...]
    me: Seat | None


class MoreMoves(Part, frozen=True):
    macro = "play.more"
    offers: tuple[KeyedOffer, ...]


def screen(viewer: Viewer, undo: tuple[KeyedOffer, ...]) -> Screen:
    """It is kept while the game stands still, so a line of the story does not rebuild it."""
    table, name = viewer.table, ("play", viewer.seat, viewer.held, viewer.links)
    version = (table.rules.version, table.hold, table.snapshot.roll_call, undo)
    return table.memo.get(name, version, lambda: Screen.of(_pieces(viewer, undo)))


def _pieces(viewer: Viewer, undo: tuple[KeyedOffer, ...]) -> Pieces:
    table = viewer.table
    view = status.view(table, viewer.seat)
    placed = _placed(viewer, view)

    def shown(blocks: Iterable[Block], slot: str) -> Pieces:
        return views.blocks(blocks, viewer, slot, placed)

    hand, folded, turned, others = _sorted_blocks(view)

    # On a phone the story comes between the stage and what is below. Aloud, it can come last.
    below = "stage" if table.snapshot.mode == "spoken" else "below"
    writing = below == "below" and _in_a_scene(table)
    questions, forms, buttons = _moves(placed.get("", []), undo, below if writing else "stage")
    hand_is_wanted = any(e.offer.required or e.offer.instant for e in placed.get("hand", ()))

    pieces = shown(turned, "stage") | views.heading(view)
    if writing:  # Only cards come before the story, and the next move comes straight after it.
        zones = [each for each in others if isinstance(each, Zone)]
        pieces |= shown(zones, "stage") | buttons | questions | forms
        pieces |= shown((each for each in others if not isinstance(each, Zone)), below)
        pieces |= shown(hand, "stage" if hand_is_wanted else below)
    elif hand_is_wanted:
        pieces |= shown(others + hand, "stage") | questions | forms | buttons
    elif others:
        pieces |= shown(others, "stage") | questions | forms | buttons | shown(hand, below)
    else:  # The hand is all that there is to look at.
        pieces |= questions | shown(hand, "stage") | forms | buttons
    pieces |= shared_device.other_hands(viewer, below)
    pieces["seats"] = Piece(below, Seats(views.seats(table, view), viewer.seat))
    pieces |= shown(folded, below)
    if more := placed.get("more"):
        pieces["more"] = Piece(below, MoreMoves(tuple(more)))
    return pieces


def _sorted_blocks(view: View) -> tuple[list[Block], list[Block], list[Block], list[Block]]:
    """Sort blocks into the hand, the folded, those with a card just turned, and the rest."""
    hand, folded, turned, others = [list[Block]() for _ in range(4)]
    for block in view.blocks:
        if block.id == "hand":
            hand.append(block)
        elif views.is_folded(block):
            folded.append(block)
        else:
            (turned if views.has_just_turned(block) else others).append(block)
    return hand, folded, turned, others


def _placed(viewer: Viewer, view: View) -> dict[str, list[KeyedOffer]]:
    """Sort offers by the block that they go in, `more`, or "" for those that stand alone."""
    places = {"", *(block.id for block in view.blocks)}
    placed: dict[str, list[KeyedOffer]] = {}
    for each in (*_game_offers(viewer), *viewer.offers("cover", "end-for")):
        place = each.offer.place if each.offer.place in places else "more"
        placed.setdefault(place, []).append(each)
    return placed


def _game_offers(viewer: Viewer) -> list[KeyedOffer]:
    if viewer.seat:
        own = game_offers(viewer.table, viewer.seat)
        return [*map(shared_device.at_one_tap, own)] if len(viewer.held) > 1 else own
    found = open_offers(viewer.table, viewer.held).values()
    return [each for _, each in found if each.scope == "game"]


def _in_a_scene(table: Table) -> bool:
    offers = (offer for seat in table.circle.seats for offer in table.rules.offers(seat))
    return table.in_play and any(offer.closes for offer in offers)


def _moves(
    offers: list[KeyedOffer], undo: tuple[KeyedOffer, ...], slot: str
) -> tuple[Pieces, Pieces, Pieces]:
    """Sort offers into questions to answer at a tap, forms that can wait, and plain buttons."""

    def piece(name: str, some: list[KeyedOffer]) -> Pieces:
        return {name: Piece(slot, Forms(tuple(some)))} if some else {}

    buttons = sorted((e for e in offers if not e.offer.fields), key=lambda e: e.offer.required)
    forms = [each for each in offers if starts_folded(each.offer)]
    questions = [each for each in offers if each.offer.fields and each not in forms]
    undoing = {"undo": Piece(slot, Undo(undo[0]))} if undo else {}
    return piece("questions", questions), piece("moves", forms), piece("main", buttons) | undoing
