"""A game's cards and sheets as a PDF: the data for `layouts/printables.typ`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, TypeAlias, assert_never

from gloaming.book.typesetting import Data, card_data, register_data, typeset
from gloaming.cards.theme import hue_of
from gloaming.i18n import ENGLISH, Language, _, translate_all
from gloaming.kit import About, CardSheets, FormSheet, Printable, ReferenceSheet

SheetPaper: TypeAlias = Literal["a4", "letter"]
"""A page of cards is larger than A5."""

CARDS_PER_PAGE = 9  # The layout has three rows of three.


def printables_pdf(
    title: str,
    about: About,
    printables: Sequence[Printable],
    paper: SheetPaper = "a4",
    language: Language = ENGLISH,
    pictures: Mapping[str, bytes] | None = None,
) -> bytes:
    data = {
        "title": title,
        "hue": hue_of(about.theme, about.colour),
        "credit": about.credit,
        # Translated first, since a card's markup is parsed and its length is measured.
        "sheets": [_sheet(translate_all(printable, language)) for printable in printables],
    }
    return typeset("printables.typ", data, paper, language, pictures or {})


def _sheet(sheet: Printable) -> Data:
    match sheet:
        case CardSheets():
            return {"kind": "cards", "pages": [*_card_pages(sheet)]}
        case ReferenceSheet(title, sections):
            registers = [*map(register_data, sections)]
            return {"kind": "reference", "title": title, "sections": registers}
        case FormSheet(title, columns, rows):
            return {"kind": "form", "title": title, "columns": columns, "rows": rows}
        case _:
            assert_never(sheet)


def _card_pages(sheet: CardSheets) -> Iterator[Data]:
    starts = range(0, len(sheet.cards), CARDS_PER_PAGE)
    for number, start in enumerate(starts, 1):
        label = _(
            "{title}, sheet {number} of {total}. Print on both sides, at actual size.",
            title=sheet.title,
            number=number,
            total=len(starts),
        )
        cards = sheet.cards[start : start + CARDS_PER_PAGE]
        yield {"label": label, "cards": [*map(card_data, cards)]}
