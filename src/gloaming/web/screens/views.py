"""The pieces that draw a game's view: its heading, its blocks and its seats."""

from collections.abc import Iterable, Mapping, Sequence

from gloaming.kit import Badge, Block, Digest, Register, Relations, TitleCard, Value, View, Zone
from gloaming.table.engine.offers import KeyedOffer
from gloaming.table.model.table import Table
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import Viewer


class Title(Part, frozen=True):
    macro = "play.title_card"
    card: TitleCard


class Heading(Part, frozen=True):
    macro = "play.heading"
    heading: str
    guidance: str
    rules: tuple[str, ...]


class BlockPart(Part, frozen=True):
    macro = "blocks.block"
    block: Zone | Register | Relations
    offers: tuple[KeyedOffer, ...]


class DigestLink(Part, frozen=True):
    macro = "blocks.digest"
    title: str
    address: str


class SeatStatus(Value, frozen=True):
    name: str
    badge: Badge
    awaited: bool
    away: bool


def heading(view: View) -> Pieces:
    title = {"title-card": Piece("stage", Title(view.title_card))} if view.title_card else {}
    return title | {"heading": Piece("stage", Heading(view.heading, view.guidance, view.rules))}


def blocks(
    shown: Iterable[Block],
    viewer: Viewer,
    slot: str,
    placed: Mapping[str, Sequence[KeyedOffer]] | None = None,
) -> Pieces:
    """Give a piece for each block, with the offers that are `placed` under its id."""

    def part(block: Block) -> Part:
        if isinstance(block, Digest):
            return DigestLink(block.title, viewer.links.to("story", f"show={block.id}"))
        return BlockPart(block, tuple(placed.get(block.id, ())) if placed else ())

    return {f"b-{block.id}": Piece(slot, part(block)) for block in shown}


def is_folded(block: Block) -> bool:
    return isinstance(block, Digest) or block.folded


def has_just_turned(block: Block) -> bool:
    return isinstance(block, Zone) and any(card.turning for card in block.cards)


def seats(table: Table, view: View) -> tuple[SeatStatus, ...]:
    version = (table.rules.version, table.awaited_by_game, view.badges)
    return table.memo.get("seats", version, _seats, table, view)


def _seats(table: Table, view: View) -> tuple[SeatStatus, ...]:
    badges, awaited = {badge.seat: badge for badge in view.badges}, table.awaited_by_game
    return tuple(
        SeatStatus(p.name, badges.get(p.id, Badge(p.id, "")), p.id in awaited, p.presence == "away")
        for p in table.seated
    )
