"""CSV, TSV and pasted cells."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from gloaming.i18n import _
from gloaming.kit import BadSheet, Problem
from gloaming.sheets.grid import CELL_TOO_LONG, Cell
from gloaming.sheets.separator import RowTest, find_separator

_UNCLOSED = _(
    "A cell opens with a quotation mark that does not close at its end. "
    "Put the whole cell in quotation marks, and double those inside it."
)


def read_delimited(text: str, is_laid_out: RowTest | None = None) -> Iterator[Cell]:
    separator, text = find_separator(text, is_laid_out)
    rows = csv.reader(StringIO(_quote_speech(text, separator)), delimiter=separator, strict=True)
    number = 0
    widths: dict[int, int] = {}
    spaced: set[int] = set()
    try:
        for number, cells in enumerate(rows, 1):
            if any(cells):
                yield from _cells(number, cells, separator)
                widths[number] = len(cells) - 1  # So a row of one cell sets no usual width.
                if any(cell.startswith(" ") and cell.strip() for cell in cells[1:]):
                    spaced.add(number)
    except csv.Error as error:
        cause = CELL_TOO_LONG if "field limit" in str(error) else _UNCLOSED
        raise BadSheet(Problem(cause, number + 1)) from None
    if separator != "\t":
        _refuse_spills(widths, spaced, separator)


def _cells(number: int, texts: list[str], separator: str) -> Iterator[Cell]:
    for column, text in enumerate(texts):
        if text:
            is_prose = column and separator in ",;" and text[0] == " " and text[-1] != " "
            yield Cell(number, column, text, run_on=separator if is_prose else "")


def _quote_speech(text: str, separator: str) -> str:
    """Quote each cell that only starts with a quotation, and trim spaces round quoted cells.

    Spreadsheets paste `"Go" or "stay"` as it is. `csv` refuses that or drops quotation marks from
    it, and so does CleverCSV.
    """

    def quote(cell: re.Match[str]) -> str:
        quoted, speech = cell.groups()
        if speech is None:
            return f'"{quoted.lstrip(" ")}"'
        # With an odd number of marks, write a cell that `csv` refuses, so that it names the row.
        return '""?' if speech.count('"') % 2 else '"' + speech.replace('"', '""') + '"'

    inside = rf"[^{re.escape(separator)}\n]"
    quoted = rf' *+"((?:[^"]++|"")*+)" *+(?!{inside})'
    speech = rf'([^\S\n{re.escape(separator)}]*+"{inside}*+)'
    return re.sub(rf"(?<!{inside})(?:{quoted}|{speech})", quote, text)


def _refuse_spills(widths: dict[int, int], spaced: set[int], separator: str) -> None:
    """Catch prose typed without quotation marks: too many cells, one starting with a space."""
    usual = max((width for row, width in widths.items() if row not in spaced), default=0)
    first_full = min((row for row, width in widths.items() if width >= usual), default=0)
    # A title may hold anything, and a file with a space after every separator has no usual row.
    spilled = [row for row in sorted(spaced) if usual and row > first_full and widths[row] > usual]
    if spilled:
        cause = _(
            "A “{separator}” in the text splits a cell in two, so the row is wider than the "
            "others. Put that cell in quotation marks.",
            separator=separator,
        )
        raise BadSheet(*(Problem(cause, row) for row in spilled))
