"""Puts each of a game's moves where it belongs: on a block, in the middle, or in the dock."""

from collections.abc import Sequence
from typing import NamedTuple, TypeGuard

from gloaming.kit import Block, Register, View, Zone
from gloaming.table.model.table import Table
from gloaming.web.screens import blocks, dock, item_sheets
from gloaming.web.screens.dock import Control, control_for
from gloaming.web.screens.forms import Form, Forms, element_id
from gloaming.web.screens.pieces import Part, Piece, Pieces, Section
from gloaming.web.screens.viewer import Viewer


class OtherHand(Part, frozen=True):
    macro = "blocks.other_hand"
    form: Form


class Placed(NamedTuple):
    blocks: Section
    item_sheets: Section
    controls: Sequence[Control]
    """What is left for the dock."""
    more: Sequence[Control]


def place(viewer: Viewer, view: View, own: list[Form], others: list[Form]) -> Placed:
    """Most moves change no block and no move of the other seats, and so this is kept."""
    table, slotted = viewer.table, [(b, slot) for b in view.blocks if (slot := blocks.slot_of(b))]
    facts = viewer.page == "people" and table.facts
    version = (slotted, own, others, table.circle, viewer.seat, facts)
    return table.memo.get(("placed", viewer.device), version, _place, viewer, slotted, own, others)


def _place(
    viewer: Viewer, slotted: list[tuple[Block, str]], own: list[Form], others: list[Form]
) -> Placed:
    placed: dict[str, list[Form]] = {}
    for form in own:
        if not form.offer.on_seats:
            placed.setdefault(form.offer.place, []).append(form)
    registers = tuple(block for block, _ in slotted if isinstance(block, Register))
    sheets = _item_sheets(viewer.table, registers, placed)
    pieces: Pieces = {}
    loose, controls = placed.pop("", []), []
    for block, slot in slotted:
        forms = placed.pop(block.id, [])
        if _is_folded_hand(block, forms):
            pieces |= dock.folded_hand(block, tuple(map(control_for, forms)))
            continue
        drawn, rest = blocks.pieces(viewer, block, slot, forms, sheets)
        pieces |= drawn
        in_cards = (form for form in forms if isinstance(block, Zone) and form not in rest)
        submits = [Control(form, "submit") for form in in_cards if not form.offer.instant]
        if slot in ("people", "guide") and not any(form.offer.required for form in forms):
            pieces |= _in_a_drawer(block.id, slot, (*submits, *map(control_for, rest)))
        else:
            loose += rest
            controls += submits

    questions = tuple(form for form in loose if form.offer.required and form.offer.fields)
    for form in questions:
        slot = "prompt" if form.offer.instant and not form.card_pick else "stage"
        pieces[f"ask-{form.id}"] = Piece(slot, Forms((form,), submitted_elsewhere=True))
    controls += [Control(form, "submit") for form in questions if not form.offer.instant]
    controls += [control_for(form) for form in loose if form not in questions]
    more = [control_for(form) for forms in placed.values() for form in forms]
    for form in others:
        if form.card_pick and form.offer.instant:
            pieces[f"hand-{form.id}"] = Piece("hand", OtherHand(form))
        else:
            (controls if form.offer.place == "" else more).append(control_for(form))
    return Placed(Section(pieces), sheets.section, controls, more)


def _is_folded_hand(block: Block, forms: list[Form]) -> TypeGuard[Zone]:
    """One that the table is waiting on is shown open."""
    is_awaited = any(form.offer.required for form in forms)
    return isinstance(block, Zone) and block.role == "hand" and block.folded and not is_awaited


def _item_sheets(
    table: Table, registers: tuple[Register, ...], placed: dict[str, list[Form]]
) -> item_sheets.ItemSheets:
    """Most seats have the same moves on the same items, so these are made once for them all."""
    forms = {each.id: placed[each.id] for each in registers if each.id in placed}
    name = ("item sheets", *map(len, forms.values()))
    return table.memo.get(name, (registers, forms), item_sheets.build, registers, forms)


def _in_a_drawer(block: str, slot: str, controls: tuple[Control, ...]) -> Pieces:
    if not controls:
        return {}
    return {element_id("moves", block): Piece(slot, dock.Controls(controls))} | dock.sheets(
        controls
    )
