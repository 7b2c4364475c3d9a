"""A game's templates, which are CSV files in English, in any language."""

import csv
from collections.abc import Iterator
from io import StringIO
from pathlib import Path
from typing import IO

from gloaming.i18n import ENGLISH, Language


def in_language(template: Path, language: Language) -> bytes:
    data = template.read_bytes()
    if language is ENGLISH:
        return data
    rows = _rows(data)
    for row, column in _prose_cells(rows):
        rows[row][column] = language.gettext(rows[row][column])
    file = StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode("utf-8-sig")


def extract(
    file: IO[bytes], *_tags: object, **_options: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    """List a template's messages, as Babel asks of an extractor."""
    rows = _rows(file.read())
    for row, column in _prose_cells(rows):
        is_pile = column == 0 or rows[row][0] == "step"
        note = "It names piles: use the same word wherever a pile is named."
        yield row + 1, None, rows[row][column], [note] * is_pile


def _rows(data: bytes) -> list[list[str]]:
    return [*csv.reader(StringIO(data.decode("utf-8-sig"), newline=""))]


def _prose_cells(rows: list[list[str]]) -> Iterator[tuple[int, int]]:
    """Leave out what a sheet is read by: its header, keywords, numbers and colours."""
    for number, row in enumerate(rows[1:], 1):
        first = 2 if row and row[0] in ("option", "step") else 0
        yield from ((number, n) for n in range(first, len(row)) if row[n][:1].isalpha())
