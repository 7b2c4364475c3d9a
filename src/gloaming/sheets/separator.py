"""Tells the mark that separates cells from the same marks in the cards' own prose.

`csv.Sniffer` and CleverCSV both split `Kind, mostly;Knock, wait` at its commas, and both pick a
separator where two fit equally well. So the separator is chosen here.
"""

import re

from gloaming.i18n import _
from gloaming.kit import BadSheet, Problem

_SAMPLE = 200_000
_DECLARATION = re.compile(r'"?sep=([^\w\s"]|\t)"?[,;\t ]*\n', re.IGNORECASE)
_QUOTED_CELL = re.compile(r'(?<![^,;\t\n]) *+"(?:[^"]++|"")*+"(?= *+(?:[,;\t\n]|\Z))')

# Prose puts a space after a comma or semicolon, and a spreadsheet does not.
_CLEAR_USE = {
    "\t": re.compile(r"(?<![,;])\t(?![,;])"),
    ";": re.compile(r";(?!\s|$)|;\t"),
    ",": re.compile(r",(?!\s|$)(?<!\d,(?=\d))|,\t"),
}


def find_separator(text: str) -> tuple[str, str]:
    """Give the separator, and the text without Excel's `sep=` line if it has one."""
    if declared := _DECLARATION.match(text):
        return declared[1], text[declared.end() :]
    lines = _QUOTED_CELL.sub("x", text[:_SAMPLE]).split("\n")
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


def _evidence(mark: str, line: str) -> int:
    if mark not in line:
        return 0
    return 2 if _CLEAR_USE[mark].search(line) else 1
