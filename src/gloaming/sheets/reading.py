"""From a file to a game's deck."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from gloaming.i18n import _, ngettext, word_list
from gloaming.kit import BadSheet, Deck, DeckFormat, GameSheet, Problem, Row
from gloaming.sheets.files import read_worksheets
from gloaming.sheets.formulas import is_error
from gloaming.sheets.grid import Worksheet
from gloaming.sheets.limits import MAX_CARDS, MAX_TEXT

_MOST_PROBLEMS = 50
_NOTES = re.compile(r"\b(notes?|read ?me|about|help|to ?do|change ?log)\b", re.IGNORECASE)

_Reader = Callable[[Sequence[Row]], Deck]


def read_deck(
    data: bytes,
    deck_format: DeckFormat,
    encoding: str = "",
    in_worker: bool = False,
    read_as: str = "",
) -> Deck:
    """Read a deck, or raise `BadSheet`. The encoding of a text file is detected unless given.

    A workbook is read in a process of its own, unless the caller is `in_worker` already.
    `read_as` is one of `GameSheet.formats`.
    """
    read = _reader(deck_format, read_as)
    sheets = [each for each in worksheets_in(data, deck_format, encoding, in_worker) if each.rows]
    if not sheets:
        raise BadSheet(Problem(_("The sheet is empty.")))
    try:
        return _first_deck(sheets, deck_format, read) if sheets[1:] else _deck(sheets[0], read)
    except BadSheet as bad:
        if (more := len(bad.problems) - _MOST_PROBLEMS) > 0:
            summary = Problem(_("Problems not listed here: {count}.", count=more))
            raise BadSheet(*bad.problems[:_MOST_PROBLEMS], summary) from None
        raise


def worksheets_in(
    data: bytes, deck_format: DeckFormat, encoding: str, in_worker: bool
) -> list[Worksheet]:
    """Only a `GameSheet` takes a plain list, so only it is asked whether a text is in cells."""
    is_laid_out = deck_format.looks_like_cards if isinstance(deck_format, GameSheet) else None
    return read_worksheets(data, encoding, in_worker, is_laid_out)


def _reader(deck_format: DeckFormat, read_as: str) -> _Reader:
    if not read_as:
        return deck_format.read
    if not (isinstance(deck_format, GameSheet) and deck_format.formats):
        raise BadSheet(Problem(_("This game’s sheets have only one format.")))
    if read_as not in deck_format.formats:
        cause = _("The format must be {formats}.", formats=word_list(deck_format.formats, "or"))
        raise BadSheet(Problem(cause))
    return partial(deck_format.read_as, chosen=read_as)


def _first_deck(sheets: list[Worksheet], deck_format: DeckFormat, read: _Reader) -> Deck:
    # Almost any page of notes can be read as cards, so it must not stand in for a faulty deck.
    likely = [sheet for sheet in sheets if deck_format.looks_like_cards(sheet.rows)]
    likely = likely or [sheet for sheet in sheets if not _NOTES.search(sheet.name)] or sheets
    refused: list[tuple[Worksheet, BadSheet]] = []
    for sheet in sorted(likely, key=lambda sheet: bool(_NOTES.search(sheet.name))):
        try:
            deck = _deck(sheet, read)
        except BadSheet as bad:
            refused.append((sheet, bad))
            continue
        others = _names(each for each in sheets if each is not sheet)
        remark = _(
            "The cards are from the worksheet {name}, not {others}.",
            name=_names([sheet]),
            others=others,
        )
        passed_over = (_passed_over(*each) for each in refused)
        return deck.but(remarks=(remark, *passed_over, *deck.remarks))
    sheet, first = max(refused, key=lambda each: len(each[0].rows))
    cause = _(
        "No worksheet reads as cards. This is what is wrong with {name}.", name=_names([sheet])
    )
    raise BadSheet(Problem(cause), *first.problems)


def _passed_over(sheet: Worksheet, bad: BadSheet) -> str:
    """It gives no cause, since one may quote a card, and a remark outlives the X-card."""
    row, name = bad.problems[0].row, _names([sheet])
    if row is None:
        return _("The worksheet {name} comes first, but cannot be read as cards.", name=name)
    return _(
        "The worksheet {name} comes first, but has a problem in row {number}.",
        name=name,
        number=str(row),
    )


def _deck(sheet: Worksheet, read: _Reader) -> Deck:
    deck = read(sheet.rows)
    if len(deck.cards) > MAX_CARDS:
        cause = ngettext(
            "There is {count} card. A deck holds at most {limit}.",
            "There are {count} cards. A deck holds at most {limit}.",
            len(deck.cards),
            limit=MAX_CARDS,
        )
        raise BadSheet(Problem(cause))
    if sum(len(card.top) + len(card.bottom) + len(card.back) for card in deck.cards) > MAX_TEXT:
        raise BadSheet(
            Problem(_("With all their copies, the cards hold more text than a deck can."))
        )
    _refuse_errors(deck, sheet)
    return deck


def _refuse_errors(deck: Deck, sheet: Worksheet) -> None:
    """Refuse spreadsheet errors that players would see. Those in ignored columns do not matter."""
    texts = {text for card in deck.cards for text in (card.top, card.bottom, card.back)}
    texts |= {deck.title, deck.byline, deck.blurb, deck.content_note}
    if errors := {text for text in texts if text in sheet.errors or is_error(text)}:
        found = ((row.number, cell) for row in sheet.rows for cell in row.cells if cell in errors)
        raise BadSheet(*(Problem(_error_cause(cell), number) for number, cell in found))


def _error_cause(error: str) -> str:
    return _(
        "A cell holds the error {error} in place of its text. Type it after an apostrophe.",
        error=error[:40],
    )


def _names(sheets: Iterable[Worksheet]) -> str:
    return word_list((_("“{name}”", name=sheet.name) for sheet in sheets), "or")
