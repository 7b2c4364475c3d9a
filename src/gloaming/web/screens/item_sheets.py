"""The sheet that a tap on an item of a register opens, with every move that is about that item."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gloaming.kit import Register
from gloaming.table.model.memo import Memo
from gloaming.web.screens.forms import Form, Sheet, each_first_pick, element_id
from gloaming.web.screens.pieces import EMPTY, Piece, Section, SharedSection


class ItemSheets(NamedTuple):
    section: Section
    complete: frozenset[str]
    """The ids of the forms that can be made, with any choice, from these sheets."""

    def opened_from(self, register: Register) -> dict[str, str]:
        """Give the id of each item's sheet, by its key."""
        ids = ((item.key, _sheet_id(register, item.key)) for item in register.items if item.key)
        return {key: sheet for key, sheet in ids if sheet in self.section.pieces}

    def needs_a_button(self, form: Form) -> bool:
        return form.id not in self.complete


NONE = ItemSheets(EMPTY, frozenset())


def build(
    memo: Memo, registers: Sequence[Register], placed: Mapping[str, Sequence[Form]]
) -> ItemSheets:
    titles: dict[str, str] = {}
    found: dict[str, list[Form]] = {}
    complete = set[str]()
    for register in registers:
        ids = {item.key: _sheet_id(register, item.key) for item in register.items if item.key}
        for item in register.items:
            if item.key and not (register.shares and ids[item.key] in titles):
                titles[ids[item.key]] = item.title
        for form in placed.get(register.id, ()):
            if form.offer.about in ids:
                by_key = {form.offer.about: form}
            else:  # A register changes far more often than the moves in it.
                by_key = memo.get(("first picks", form.id), form, each_first_pick, form)
            for key, own in by_key.items():
                if key in ids:
                    found.setdefault(ids[key], []).append(own)
            if by_key and by_key.keys() <= ids.keys():
                complete.add(form.id)
    sheets = {id_: Piece("sheets", Sheet(titles[id_], (*forms,))) for id_, forms in found.items()}
    return ItemSheets(SharedSection(sheets), frozenset(complete))


def _sheet_id(register: Register, key: str) -> str:
    return element_id("sheet", register.shares or register.id, key)
