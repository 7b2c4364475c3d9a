"""The blocks of a game's view, with the moves that are made on them."""

from collections.abc import Mapping, Sequence

from gloaming.kit import Block, Digest, Item, Register, Relations, Value, Zone
from gloaming.kit.pictures import Picture
from gloaming.kit.view import is_hand
from gloaming.table.model.passage import Passage
from gloaming.table.model.table import Table
from gloaming.web.page_size import latest_that_fit
from gloaming.web.screens import item_sheets
from gloaming.web.screens.circle import Avatar, avatar_of
from gloaming.web.screens.forms import Form, element_id
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import Viewer


class ZonePart(Part, frozen=True):
    macro = "blocks.zone"
    zone: Zone
    form: Form | None
    """A choice of cards, which is drawn in place of the zone's own."""


class Row(Value, frozen=True):
    item: Item
    player: str = ""
    avatar: Avatar | None = None
    sheet: str = ""
    """The id of the sheet that a tap on it opens."""
    mine: bool = False
    """The viewer has this part, so it comes first, with all its notes."""


class RegisterPart(Part, frozen=True):
    macro = "blocks.register"
    title: str
    note: str
    rows: tuple[Row, ...]
    titled: bool
    picture: Picture | None
    links: tuple[tuple[str, str], ...]
    """For the picture: each key, and the address of its sheet."""


class RelationsPart(Part, frozen=True):
    macro = "blocks.relations"
    relations: Relations


class DigestPart(Part, frozen=True):
    macro = "blocks.digest"
    digest: Digest
    address: str
    passages: tuple[Passage, ...] | None
    """`None` until its drawer is opened, since they may change with every line."""


def slot_of(block: Block) -> str | None:
    """Say where a block goes. One that lies at a seat is drawn by the circle."""
    if isinstance(block, Zone) and block.seat:
        return None
    if is_hand(block):
        return "hand"
    if isinstance(block, Digest) or block.folded:
        return "guide" if isinstance(block, Register) and block.drawer == "rules" else "people"
    return "stage"


def pieces(
    viewer: Viewer,
    block: Block,
    slot: str,
    forms: Sequence[Form] = (),
    sheets: item_sheets.ItemSheets = item_sheets.NONE,
) -> tuple[Pieces, list[Form]]:
    """Draw a block. Of the forms that were placed in it, give back those that it has not drawn."""
    name, rest = element_id("b", block.id), [*forms]
    match block:
        case Zone():
            form = next((each for each in forms if each.card_pick), None)
            return {name: Piece(slot, ZonePart(block, form))}, [f for f in forms if f is not form]
        case Register():
            rest = [form for form in forms if sheets.needs_a_button(form)]
            if block.picture and slot == "people" and not viewer.follows_people:
                # A picture is large and changes with every scene, so it waits for its drawer.
                part = RegisterPart(block.title, "", (), block.titled, None, ())
                return {name: Piece(slot, part)}, rest
            table, opened = viewer.table, sheets.opened_from(block)
            version = (table.circle, block, opened)
            part = table.memo.get((name, slot), version, _register, table, block, opened)
            return {name: Piece(slot, _mine_first(part, viewer))}, rest
        case Relations():
            return {name: Piece(slot, RelationsPart(block))}, rest
    address = viewer.links.to("story", f"show={block.id}")
    passages = facts_in(viewer.table, block) if viewer.page == "people" else None
    return {name: Piece(slot, DigestPart(block, address, passages))}, rest


def facts_in(table: Table, digest: Digest) -> tuple[Passage, ...]:
    lines = [each for each in table.facts if each.text and each.event.kind() in digest.kinds]
    return tuple(map(table.rules.passage, latest_that_fit(table, lines)))


def _register(table: Table, register: Register, opened: Mapping[str, str]) -> RegisterPart:
    def row(item: Item) -> Row:
        sheet, player = opened.get(item.key, ""), table.player(item.seat) if item.seat else None
        return (
            Row(item, player.name, avatar_of(player), sheet) if player else Row(item, sheet=sheet)
        )

    rows, links = map(row, register.items), ((key, f"#{id_}") for key, id_ in opened.items())
    return RegisterPart(
        register.title, register.note, tuple(rows), register.titled, register.picture, tuple(links)
    )


def _mine_first(part: RegisterPart, viewer: Viewer) -> RegisterPart:
    def is_mine(row: Row) -> bool:
        return bool(row.item.notes and row.item.seat) and row.item.seat == viewer.seat

    mine = [row.but(mine=True) for row in part.rows if is_mine(row)]
    return part.but(rows=(*mine, *(row for row in part.rows if not is_mine(row)))) if mine else part


def fans_css() -> str:
    """Say how far each of up to nine cards or seats is along a fan, from -1 to 1. More lie flat."""
    fans = ((n, count) for count in range(2, 10) for n in range(1, count + 1))
    return "".join(_lean(*each) for each in fans)


def _lean(n: int, count: int) -> str:
    child, lean = f">:nth-child({n}):nth-last-child({count - n + 1})", 2 * n - count - 1
    # Not with `:is()`, which a browser would try on every element.
    return f".cards{child},#circle{child}{{--lean:{lean / max(count - 1, 4):.1f}}}\n"
