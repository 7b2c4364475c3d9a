"""Our own layout, of which a plain list and Story Synth's Shuffled format are special cases."""

import re
from collections.abc import Sequence

from gloaming.games.prompt_deck import settings
from gloaming.games.prompt_deck.sheet import options
from gloaming.games.prompt_deck.sheet.card_rows import CardRows
from gloaming.games.prompt_deck.sheet.columns import (
    Cells,
    Columns,
    find_header,
    is_header,
    is_numbered,
    key,
    named_columns,
)
from gloaming.games.prompt_deck.sheet.gathering import Gathering
from gloaming.games.prompt_deck.sheet.step_rows import is_step, pile_key, read_step
from gloaming.games.prompt_deck.sheet.typed_text import (
    SENTENCE_ENDS,
    is_one_sentence,
    rejoined,
    without_markers,
)
from gloaming.kit import BadSheet, Deck, Row, _


def read(rows: Sequence[Row]) -> Deck:
    rows, found = without_markers(rows), Gathering()
    header = find_header(rows)
    columns = named_columns(header, rows) if header else Columns()
    is_list = all(len(row.cells) == 1 for row in rows)
    steps, cards = list[tuple[Row, Cells]](), list[Row]()
    for row in (each for each in rows if each is not header):
        own_columns = None if is_list else _columns_unless_a_card(row, columns)
        if own_columns is None:
            cards.append(row)
        elif _kind(cells := own_columns.cells(row)) == "step":
            steps.append((row, cells))
        else:
            found.take_setting(_kind(cells), cells.title, _value(row, own_columns), row)
    if not (header or steps):
        if all(map(is_one_sentence, cards)):
            cards = [Row(row.number, (rejoined(row, 0),)) for row in cards]
        columns = _guess_columns(found, cards)
    # Options are read before cards, since one of them says what the fourth column is.
    if found.options.get(settings.REVERSIBLE) == "TRUE":
        columns = columns.with_back()
    piles = CardRows(found, cards, header, columns, has_steps=bool(steps)).take()
    for row, cells in steps:
        _take_step(found, row, cells, piles)
    return found.deck()


def is_laid_out(rows: Sequence[Row]) -> bool:
    """Tell rows of cells from prose that happens to hold commas."""
    wide = [row for row in rows if len(row.cells) > 1]
    if wide and 2 * sum(map(is_numbered, wide)) >= len(rows):
        return True
    if any(is_header(row) and not row.cells[-1].endswith(SENTENCE_ENDS) for row in wide):
        return True
    return any(_kind(cells) and _makes_sense(cells) for cells in map(Columns().cells, wide))


def _columns_unless_a_card(row: Row, usual: Columns) -> Columns | None:
    """Give the columns in which a row is an option, an extension or a step."""
    # Where the columns have been rearranged, its cells may or may not have moved.
    ways = [each for each in (usual, Columns()) if _kind(each.cells(row))]
    if not ways:
        return None
    columns = next((each for each in ways if _makes_sense(each.cells(row))), ways[-1])
    cells = columns.cells(row)
    has_room = usual.pile is not None or bool(cells.text)
    if _makes_sense(cells) or (has_room and key(cells.pile) == _kind(cells)):
        return columns
    return None  # It is a card that happens to be called so.


def _guess_columns(found: Gathering, rows: Sequence[Row]) -> Columns:
    if not rows or any(map(is_numbered, rows)):
        return Columns()
    width = max(len(row.cells) for row in rows)
    if width == 1:
        return Columns(None, None, 0)
    if width > 2:
        found.notes.append(_("With no header, the columns were taken as pile, title and text."))
        return Columns()
    if 2 * len({row.cells[0] for row in rows}) <= len(rows):
        found.notes.append(_("With no header, the columns were taken as pile and text."))
        return Columns(0, None, 1)
    found.notes.append(_("With no header, the columns were taken as title and text."))
    return Columns(None, 0, 1)


def _take_step(found: Gathering, row: Row, cells: Cells, piles: dict[str, int]) -> None:
    # Typed without quotation marks, a list of piles runs on into the next cells.
    first = row.cells.index(cells.text) + 1 if cells.text else len(row.cells)
    after = [*filter(None, row.cells[first:])]
    more = [each for each in after if row.run_on or pile_key(each) in piles]
    more = [each for each in more if each != cells.copies or not each.isdecimal()]
    if more != after:
        found.ignore("other-columns", row)
    try:
        found.steps.append((read_step(cells.title, [cells.text, *more], piles), row.number))
    except BadSheet as bad:
        found.refuse(bad.problems[0].cause, row)


def _kind(cells: Cells) -> str:
    """Say whether a row begins as an option, an extension or a step does."""
    found = re.fullmatch(r"(option|extension|step)s?[0-9]*", key(cells.pile))
    return found[1] if found else ""


def _makes_sense(cells: Cells) -> bool:
    return bool(options.name_of(cells.title)) or is_step(cells.title)


def _value(row: Row, columns: Columns) -> str:
    cells = columns.cells(row)
    if columns.text is None or not cells.text:
        return ""
    if options.name_of(cells.title) == settings.DRAWN:
        # Typed without quotation marks, 3,5,2,1 runs on into the next cells.
        return ",".join([cells.text, *filter(str.isdecimal, row.cells[columns.text + 1 :])])
    return rejoined(row, columns.text) if row.run_on else cells.text
