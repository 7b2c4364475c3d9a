"""From a file to a game's deck."""

from collections.abc import Iterable

from gloaming.kit import BadSheet, Deck, DeckFormat, Problem, Row, listed
from gloaming.sheets import formulas
from gloaming.sheets.files import Worksheet, read_worksheets
from gloaming.sheets.limits import MAX_CARDS

_MOST_PROBLEMS = 50


def read_deck(data: bytes, deck_format: DeckFormat) -> Deck:
    """Read a deck, or raise `BadSheet`. Of several worksheets, exactly one must hold cards."""
    try:
        return _only_deck(read_worksheets(data), deck_format)
    except BadSheet as bad:
        if (more := len(bad.problems) - _MOST_PROBLEMS) > 0:
            summary = Problem(f"Problems not listed here: {more:,}.")
            raise BadSheet(*bad.problems[:_MOST_PROBLEMS], summary) from None
        raise


def _only_deck(sheets: list[Worksheet], deck_format: DeckFormat) -> Deck:
    if len(sheets) == 1:
        return _deck(sheets[0].rows, deck_format)
    # The longest worksheet must be the deck. Otherwise one mistake in it would let a page of notes
    # be taken for the cards.
    longest, *others = sorted(sheets, key=lambda sheet: -len(sheet.rows))
    rivals = [sheet for sheet in others if _holds_cards(sheet, deck_format)]
    try:
        deck = _deck(longest.rows, deck_format)
    except BadSheet as bad:
        where = Problem(
            f"The longest worksheet, {_names([longest])}, cannot be read. "
            "If the cards are on another, paste its cells or save it as CSV."
        )
        raise BadSheet(where, *bad.problems) from None
    if rivals:
        names = _names([longest, *rivals])
        cause = f"The cards could be on the worksheet {names}. Keep only one, or paste its cells."
        raise BadSheet(Problem(cause))
    remark = f"The cards are from the worksheet {_names([longest])}, not {_names(others)}."
    return deck.but(remarks=(remark, *deck.remarks))


def _holds_cards(sheet: Worksheet, deck_format: DeckFormat) -> bool:
    try:
        return bool(deck_format.read(sheet.rows).cards)
    except BadSheet:
        return False


def _deck(rows: list[Row], deck_format: DeckFormat) -> Deck:
    deck = deck_format.read(rows)
    if (count := len(deck.cards)) > MAX_CARDS:
        raise BadSheet(Problem(f"There are {count:,} cards. A deck holds at most {MAX_CARDS:,}."))
    # An error matters only if it has reached a card; other columns are the writer's own affair.
    texts = {text for card in deck.cards for text in (card.top, card.bottom, card.back)}
    if errors := texts & formulas.ERRORS:
        cause = "A cell holds the error {} in place of its text. Type it after an apostrophe."
        found = ((row.number, cell) for row in rows for cell in row.cells if cell in errors)
        raise BadSheet(*(Problem(cause.format(cell), number) for number, cell in found))
    return deck


def _names(sheets: Iterable[Worksheet]) -> str:
    return listed((f"“{sheet.name}”" for sheet in sheets), "or")
