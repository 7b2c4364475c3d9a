"""The blocks of a game's view, with the moves that are made on them."""

from collections.abc import Sequence

from gloaming.kit import Block, Digest, Item, Pick, Register, Relations, Value, Zone
from gloaming.kit.view import is_hand
from gloaming.table.model.table import Table
from gloaming.web.screens.circle import Avatar, avatar_of
from gloaming.web.screens.forms import Form, Sheet, element_id, with_first_pick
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


class RegisterPart(Part, frozen=True):
    macro = "blocks.register"
    title: str
    note: str
    rows: tuple[Row, ...]
    titled: bool


class RelationsPart(Part, frozen=True):
    macro = "blocks.relations"
    relations: Relations


class DigestLink(Part, frozen=True):
    macro = "blocks.digest"
    title: str
    address: str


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
    viewer: Viewer, block: Block, slot: str, forms: Sequence[Form] = ()
) -> tuple[Pieces, list[Form]]:
    """Draw a block. Of the forms that were placed in it, give back those that it has not drawn."""
    name, rest = element_id("b", block.id), [*forms]
    match block:
        case Zone():
            form = next((each for each in forms if each.card_pick), None)
            return {name: Piece(slot, ZonePart(block, form))}, [f for f in forms if f is not form]
        case Register():
            table = viewer.table
            version = (table.rules.version, block, forms)
            found, rest = table.memo.get((name, slot), version, _register, table, block, slot, rest)
            return found, rest
        case Relations():
            return {name: Piece(slot, RelationsPart(block))}, rest
    link = DigestLink(block.title, viewer.links.to("story", f"show={block.id}"))
    return {name: Piece(slot, link)}, rest


def _register(
    table: Table, register: Register, slot: str, forms: list[Form]
) -> tuple[Pieces, list[Form]]:
    sheets: Pieces = {}
    rows, drawn = [], set[str]()
    for item in register.items:
        own = {form.id: found for form in forms if item.key and (found := _for_item(form, item))}
        sheet = element_id("sheet", register.id, item.key) if own else ""
        if own:
            sheets[sheet] = Piece("sheets", Sheet(item.title, tuple(own.values())))
            drawn.update(own)
        if item.seat:
            player = table.player(item.seat)
            rows.append(Row(item, player.name, avatar_of(player), sheet))
        else:
            rows.append(Row(item, sheet=sheet))
    part = RegisterPart(register.title, register.note, tuple(rows), register.titled)
    keys = {item.key for item in register.items if item.key}
    rest = [form for form in forms if form.id not in drawn or _has_other_choices(form, keys)]
    return {element_id("b", register.id): Piece(slot, part), **sheets}, rest


def _has_other_choices(form: Form, keys: set[str]) -> bool:
    """Tell whether it has choices that no item stands for, and so needs a button as well."""
    first = None if form.offer.about in keys else form.offer.fields[0]
    return isinstance(first, Pick) and any(each.value not in keys for each in first.choices)


def _for_item(form: Form, item: Item) -> Form | None:
    return form if form.offer.about == item.key else with_first_pick(form, item.key)


def fans_css() -> str:
    """Say how far each of up to nine cards or seats is along a fan, from -1 to 1. More lie flat."""
    return "".join(
        f":is(.cards,#circle)>:nth-child({n}):nth-last-child({count - n + 1})"
        f"{{--lean:{(2 * n - count - 1) / max(count - 1, 4):.1f}}}\n"
        for count in range(2, 10)
        for n in range(1, count + 1)
    )
