"""CSV, TSV and pasted cells.

The `csv` module either refuses a pasted cell such as `"Wait," she said` or drops its quotation
marks, and it cannot tell which cells were quoted. So cells are matched here.
"""

import re
from collections.abc import Iterator

from gloaming.kit import BadSheet, Problem
from gloaming.sheets.grid import Cell
from gloaming.sheets.separator import find_separator

_UNCLOSED = (
    "A cell opens with a quotation mark that does not close at its end. "
    "Put the whole cell in quotation marks, and double those inside it."
)
_SPILLED = (
    "A “{}” in the text splits a cell in two, so the row is wider than the others. "
    "Put that cell in quotation marks."
)


def read_delimited(text: str) -> Iterator[Cell]:
    separator, text = find_separator(text)
    row, column = 1, 0
    widths: dict[int, int] = {}
    spaced: set[int] = set()
    for match in _cell_pattern(separator).finditer(text):
        quoted, bare, gap = match.groups()
        if quoted is not None:
            yield Cell(row, column, quoted.replace('""', '"'))
        elif bare:
            if bare.lstrip().startswith('"') and bare.count('"') % 2:
                raise BadSheet(Problem(_UNCLOSED, row))
            if column and bare.startswith(" ") and bare.strip():
                spaced.add(row)
            yield Cell(row, column, bare)
        rest_of_row, newline, _ = gap.partition("\n")
        widths[row] = column = column + len(rest_of_row)
        if newline:
            row, column = row + gap.count("\n"), len(gap.rpartition("\n")[2])
    if separator != "\t":
        _refuse_spills(widths, spaced, separator)


def _cell_pattern(separator: str) -> re.Pattern[str]:
    """Match a cell and all the separators and line ends after it, so blank space costs nothing."""
    ends = re.escape(separator) + r"\n"
    quoted = rf' *+"((?:[^"]++|"")*+)" *+(?![^{ends}])'
    return re.compile(rf"(?:{quoted}|([^{ends}]*+))([{ends}]*+)")


def _refuse_spills(widths: dict[int, int], spaced: set[int], separator: str) -> None:
    """Catch prose typed without quotation marks: too many cells, one starting with a space."""
    usual = max((width for row, width in widths.items() if row not in spaced), default=0)
    first_full = min((row for row, width in widths.items() if width >= usual), default=0)
    # A title may hold anything, and a file with a space after every separator has no usual row.
    spilled = [row for row in sorted(spaced) if usual and row > first_full and widths[row] > usual]
    if spilled:
        raise BadSheet(*(Problem(_SPILLED.format(separator), row) for row in spilled))
