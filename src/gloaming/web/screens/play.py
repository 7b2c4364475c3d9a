"""The page that a game is played on, made from its view and its offers."""

from collections.abc import Iterable

from gloaming.kit import Badge, Block, Digest, View, Zone
from gloaming.table.engine import moves, status
from gloaming.table.engine.moves import KeyedOffer
from gloaming.table.model.table import Table
from gloaming.web.rendering import Piece, is_tucked_away
from gloaming.web.screens import shared_device
from gloaming.web.screens.viewer import Pieces, Viewer


def play(viewer: Viewer, undo: tuple[KeyedOffer, ...]) -> Pieces:
    table = viewer.table
    view = status.view(table, viewer.seat)
    placed = _placed(viewer, view)

    def shown(some: Iterable[Block], slot: str) -> Pieces:
        return {f"b-{b.id}": block(b, viewer, slot, tuple(placed.get(b.id, ()))) for b in some}

    hand = [each for each in view.blocks if each.id == "hand"]
    folded = [each for each in view.blocks if is_folded(each) and each not in hand]
    turned = [each for each in view.blocks if has_just_turned(each) and each not in hand + folded]
    others = [each for each in view.blocks if each not in hand + folded + turned]

    # On a phone the story comes between the stage and what is below. Aloud, it can come last.
    below = "stage" if table.snapshot.mode == "spoken" else "below"
    writing = below == "below" and _in_a_scene(table)
    questions, forms, buttons = _moves(placed.get("", []), undo, below if writing else "stage")
    hand_is_wanted = any(e.offer.required or e.offer.instant for e in placed.get("hand", ()))

    pieces = shown(turned, "stage") | heading(view)
    if writing:  # Only cards come before the story, and the next move comes straight after it.
        zones = [each for each in others if isinstance(each, Zone)]
        pieces |= shown(zones, "stage") | buttons | questions | forms
        pieces |= shown((each for each in others if each not in zones), below)
        pieces |= shown(hand, "stage" if hand_is_wanted else below)
    elif hand_is_wanted:
        pieces |= shown(others + hand, "stage") | questions | forms | buttons
    elif others:
        pieces |= shown(others, "stage") | questions | forms | buttons | shown(hand, below)
    else:  # The hand is all that there is to viewer at.
        pieces |= questions | shown(hand, "stage") | forms | buttons
    pieces |= shared_device.other_hands(viewer, below)
    pieces["seats"] = Piece(below, "play.seats", (seats(table, view), viewer.seat))
    pieces |= shown(folded, below)
    if more := placed.get("more"):
        pieces["more"] = Piece(below, "play.more", (tuple(more),))
    return pieces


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
        own = moves.game_offers(viewer.table, viewer.seat)
        return [*map(shared_device.at_one_tap, own)] if len(viewer.held) > 1 else own
    found = shared_device.in_the_open(viewer.table, viewer.held).values()
    return [each for _, each in found if each.scope == "game"]


def _in_a_scene(table: Table) -> bool:
    offers = (offer for seat in table.circle.seats for offer in table.rules.offers(seat))
    return table.in_play and any(offer.closes for offer in offers)


def has_just_turned(shown: Block) -> bool:
    return isinstance(shown, Zone) and any(card.turning for card in shown.cards)


def _moves(
    offers: list[KeyedOffer], undo: tuple[KeyedOffer, ...], slot: str
) -> tuple[Pieces, Pieces, Pieces]:
    """Sort offers into questions to answer at a tap, forms that can wait, and plain buttons."""

    def piece(name: str, some: list[KeyedOffer]) -> Pieces:
        return {name: Piece(slot, "play.moves", (tuple(some),))} if some else {}

    buttons = sorted((e for e in offers if not e.offer.fields), key=lambda e: e.offer.required)
    forms = [each for each in offers if is_tucked_away(each.offer)]
    questions = [each for each in offers if each.offer.fields and each not in forms]
    undoing = {"undo": Piece(slot, "story.undo", undo)} if undo else {}
    return piece("questions", questions), piece("moves", forms), piece("main", buttons) | undoing


def is_folded(block: Block) -> bool:
    return isinstance(block, Digest) or block.folded


def heading(view: View) -> Pieces:
    pieces = {}
    if view.title_card:
        pieces["title-card"] = Piece("stage", "play.title_card", (view.title_card,))
    pieces["heading"] = Piece("stage", "play.heading", (view.heading, view.guidance, view.rules))
    return pieces


def block(shown: Block, viewer: Viewer, slot: str, offers: tuple[KeyedOffer, ...] = ()) -> Piece:
    if isinstance(shown, Digest):
        return Piece(slot, "blocks.digest", (shown, viewer.links.to("story", f"show={shown.id}")))
    return Piece(slot, f"blocks.{type(shown).__name__.lower()}", (shown, offers))


def seats(table: Table, view: View) -> tuple[tuple[str, Badge, bool, bool], ...]:
    """Give each seat's name and badge, whether it is awaited, and whether it is away."""
    badges, awaited = {badge.seat: badge for badge in view.badges}, table.awaited_by_game
    return tuple(
        (p.name, badges.get(p.id) or Badge(p.id, ""), p.id in awaited, p.presence == "away")
        for p in table.seated
    )
