"""Cells from any kind of file, tidied and gathered into rows, within the limits."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from gloaming.i18n import _
from gloaming.kit import BadSheet, Problem, Row
from gloaming.sheets.formulas import unguard
from gloaming.sheets.limits import MAX_CARDS, MAX_CELL, MAX_COLUMNS, MAX_ROWS, MAX_TEXT

CELL_TOO_LONG = _("A cell holds more than {limit} characters.", limit=MAX_CELL)

_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
# Terminal colours, controls, halves of characters, and marks that hide or reverse text.
_UNSEEN = re.compile(
    r"\x1b\[[0-9;]*m|[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u200b\u202d\u202e\ufeff]"
)
# A letter with its accents stored apart. Normalising a longer pile of them takes quadratic time.
_ACCENTED = re.compile(r"[^\u0300-\u036f][\u0300-\u036f]{1,4}(?![\u0300-\u036f])")


class Cell(NamedTuple):
    row: int
    """From 1, as a spreadsheet shows it."""
    column: int
    """From 0."""
    text: str
    error: bool = False
    """Whether a workbook marks it as a formula that failed."""
    run_on: str = ""
    """The separator before it, if a space follows that as it does in prose."""


class Worksheet(NamedTuple):
    name: str
    rows: list[Row]
    errors: set[str]
    """The texts of the cells that are marked as errors, which vary with the writer's language."""


class Grid:
    """Gathers the worksheets of one file, which share its allowance of text and cells."""

    def __init__(self) -> None:
        self._text_left = MAX_TEXT
        self._cells_left = MAX_ROWS * MAX_COLUMNS

    def worksheet(self, name: str, cells: Iterable[Cell]) -> Worksheet:
        """Make rows, without blank rows or the blank columns to either side."""
        found: dict[int, dict[int, str]] = {}
        errors: set[str] = set()
        run_on: dict[int, str] = {}
        for cell in cells:
            self._admit(cell)
            if text := _tidy(cell.text):
                found.setdefault(cell.row, {})[cell.column] = text
                run_on[cell.row] = run_on.get(cell.row) or cell.run_on
                _check_extent(cell, rows=len(found))
                if cell.error:
                    errors.add(text)
        margin = min((min(row) for row in found.values()), default=0)
        rows = [
            Row(
                number,
                tuple(row.get(n, "") for n in range(margin, max(row) + 1)),
                run_on=run_on[number],
            )
            for number, row in sorted(found.items())
        ]
        return Worksheet(" ".join(name[:60].split()), rows, errors)

    def _admit(self, cell: Cell) -> None:
        self._text_left -= len(cell.text)
        self._cells_left -= 1
        if len(cell.text) > MAX_CELL:
            raise BadSheet(Problem(CELL_TOO_LONG, cell.row))
        if self._text_left < 0 or self._cells_left < 0:
            raise BadSheet(Problem(_("The file holds more text than a deck can."), cell.row))


def _check_extent(cell: Cell, rows: int) -> None:
    if cell.column >= MAX_COLUMNS:
        cause = _("There is text beyond the first {limit} columns.", limit=MAX_COLUMNS)
        raise BadSheet(Problem(cause, cell.row))
    if rows > MAX_ROWS:
        cause = _("The sheet is too long. A deck holds at most {limit} cards.", limit=MAX_CARDS)
        raise BadSheet(Problem(cause, cell.row))


def _tidy(text: str) -> str:
    text = _UNSEEN.sub("", _LINE_END.sub("\n", text)).replace("\t", " ")
    text = _ACCENTED.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)
    return unguard(text.strip())
