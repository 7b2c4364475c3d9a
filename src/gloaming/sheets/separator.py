"""Tells the mark that separates cells from the same marks in the cards' own prose.

`csv.Sniffer` and CleverCSV both split `Kind, mostly;Knock, wait` at its commas, and both pick a
separator where two fit equally well. So the separator is chosen here.
"""

import re
from collections.abc import Callable, Sequence
from typing import TypeAlias

from gloaming.i18n import _
from gloaming.kit import BadSheet, Problem, Row

_SAMPLE, _SAMPLE_LINES = 200_000, 500
_DECLARATION = re.compile(r'"?sep=([^\w\s"]|\t)"?[,;\t ]*\n', re.IGNORECASE)
_QUOTED_CELL = re.compile(r'(?<![^,;\t\n]) *+"(?:[^"]++|"")*+"(?= *+(?:[,;\t\n]|\Z))')

# Prose puts a space after a comma or semicolon, and a spreadsheet does not.
_CLEAR_USE = {
    "\t": re.compile(r"(?<![,;])\t(?![,;])"),
    ";": re.compile(r";(?!\s|$)|;\t"),
    ",": re.compile(r",(?!\s|$)(?<!\d,(?=\d))|,\t"),
}
_HAND_TYPED = re.compile(r";|,(?![0-9]{3}\b)")
_SAVED_ROW = re.compile("|".join((*(each.pattern for each in _CLEAR_USE.values()), "[,;]$")))


RowTest: TypeAlias = Callable[[Sequence[Row]], bool]


def find_separator(text: str, is_laid_out: RowTest | None = None) -> tuple[str, str]:
    """Give the separator, and the text without Excel's `sep=` line if it has one.

    Given a test for rows of cells, a text that has none is taken as a list, and is not split.
    """
    if declared := _DECLARATION.match(text):
        return declared[1], text[declared.end() :]
    lines = _QUOTED_CELL.sub("x", text[:_SAMPLE]).split("\n")
    if is_laid_out and _is_a_list(lines, is_laid_out):
        return "\t", text
    scores = {mark: sum(_evidence(mark, line) for line in lines) for mark in _CLEAR_USE}
    best, second = sorted(scores, key=lambda mark: -scores[mark])[:2]
    # Nobody types a tab in prose, so tabs win a tie.
    if best != "\t" and scores[best] == scores[second]:
        cause = _(
            "The cells could be separated by semicolons or by commas. "
            "Add a header row, or save the sheet as xlsx."
        )
        raise BadSheet(Problem(cause, next(n for n, line in enumerate(lines, 1) if best in line)))
    return best, text


def _is_a_list(lines: Sequence[str], is_laid_out: RowTest) -> bool:
    lines = [line for line in lines[:_SAMPLE_LINES] if line.strip(" ,;\t")]
    # A spreadsheet leaves a separator after a row's last cell, if another row is wider.
    saved = [line for line in lines if _SAVED_ROW.search(line)]
    if 2 * len(saved) > len(lines):
        return False
    cells = (tuple(cell.strip() for cell in _HAND_TYPED.split(line, maxsplit=20)) for line in lines)
    return not is_laid_out([Row(number, each) for number, each in enumerate(cells, 1)])


def _evidence(mark: str, line: str) -> int:
    if mark not in line:
        return 0
    return 2 if _CLEAR_USE[mark].search(line) else 1
