"""Puts each of a game's moves where it belongs: on a block, in the middle, or in the dock."""

from collections.abc import Sequence
from typing import NamedTuple, TypeGuard

from gloaming.kit import Block, Register, View, Zone
from gloaming.table.engine.offers import game_offers
from gloaming.table.engine.shared_device import hides_hands, open_offers
from gloaming.table.model.table import Table
from gloaming.web.screens import blocks, dock, item_sheets, shared_device
from gloaming.web.screens.dock import Control, control_for
from gloaming.web.screens.forms import Form, Forms, element_id, form_for
from gloaming.web.screens.pieces import Part, Piece, Pieces, Section
from gloaming.web.screens.viewer import Viewer


class OtherHand(Part, frozen=True):
    macro = "blocks.other_hand"
    form: Form


class SeatForms(Part, frozen=True):
    macro = "circle.seat_forms"
    forms: tuple[Form, ...]


class Placed(NamedTuple):
    blocks: Section
    item_sheets: Section
    on_people: Sequence[Form]
    controls: Sequence[Control]
    """What is left for the dock."""
    more: Sequence[Control]


def place(viewer: Viewer, view: View) -> Placed:
    """Most moves change no block and no move of the other seats, and so this is kept."""
    table, slotted = viewer.table, [(b, slot) for b in view.blocks if (slot := blocks.slot_of(b))]
    offers = [*map(table.game_offers, viewer.held)], table.rules.occasion  # What `_moves` reads.
    facts = viewer.page == "people" and table.facts
    version = (slotted, offers, table.circle, viewer.seat, facts)
    return table.memo.get(("placed", viewer.device), version, _place, viewer, slotted)


def _moves(viewer: Viewer) -> tuple[list[Form], list[Form]]:
    """Give the moves of the seat that is shown, and those of a shared device's other seats."""
    table = viewer.table
    if viewer.only_watches:
        return [], []
    own = [*map(viewer.form, game_offers(table, viewer.seat))]
    if not viewer.is_shared:
        return own, []
    if not hides_hands(table):
        return own, shared_device.others_moves(viewer)
    if viewer.seat:
        return [*map(shared_device.at_one_tap, own)], []
    # These name no seat, or the page would tell who holds a hidden card.
    found = open_offers(table, viewer.held).values()
    return [form_for(each) for _, each in found if each.scope == "game"], []


def _place(viewer: Viewer, slotted: list[tuple[Block, str]]) -> Placed:
    own, others = _moves(viewer)
    placed: dict[str, list[Form]] = {}
    for form in own:
        if not form.offer.on_seats:
            placed.setdefault(form.offer.place, []).append(form)
    registers = tuple(block for block, _ in slotted if isinstance(block, Register))
    sheets = _item_sheets(viewer.table, registers, placed)
    on_people = [form for form in own if form.offer.at_seat or form.offer.on_seats]
    seat_forms = SeatForms(tuple(form for form in on_people if form.offer.on_seats))
    pieces = {"seat-forms": Piece("sheets", seat_forms)}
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
    return Placed(Section(pieces), sheets.section, on_people, controls, more)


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
    return table.memo.get(name, (registers, forms), item_sheets.build, table.memo, registers, forms)


def _in_a_drawer(block: str, slot: str, controls: tuple[Control, ...]) -> Pieces:
    if not controls:
        return {}
    return {element_id("moves", block): Piece(slot, dock.Controls(controls))} | dock.sheets(
        controls
    )
