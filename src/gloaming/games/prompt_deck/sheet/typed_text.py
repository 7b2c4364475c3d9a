"""Text that was typed and not laid out in cells: lists with bullets, and prose with commas."""

import re
from collections.abc import Sequence

from gloaming.games.prompt_deck.sheet.columns import (
    cell,
    is_numbered,
)
from gloaming.kit import Row

SENTENCE_ENDS = tuple(".?!")
_MARKER = re.compile(r"(?:[0-9]{1,4}[.)]|[-*•◦▪‣·–●○■\uf0b7])(?:\s+|$)")


def without_markers(rows: Sequence[Row]) -> Sequence[Row]:
    """Take the bullets or numbers off a list. A word processor gives them a cell of their own."""
    lines = [
        " ".join(row.cells) if len(row.cells) == 1 or _MARKER.fullmatch(row.cells[0]) else None
        for row in rows
    ]
    texts = [line for line in lines if line is not None]
    if len(texts) < len(rows) or 2 * sum(bool(_MARKER.match(each)) for each in texts) <= len(rows):
        return rows
    bare = (text[found.end() :] if (found := _MARKER.match(text)) else text for text in texts)
    return [Row(row.number, (text,)) for row, text in zip(rows, bare, strict=True) if text]


def rejoined(row: Row, first: int) -> str:
    """Put together a sentence that its own commas have split."""
    pieces = filter(None, (cell(row, n) for n in range(first, len(row.cells))))
    return re.sub(r"(?<=[0-9]), (?=[0-9]{3}\b)", ",", f"{row.run_on} ".join(pieces))


def is_one_sentence(row: Row) -> bool:
    """A list that has options above it is split at its commas, like them."""
    if len(row.cells) == 1:
        return True
    is_prose = row.run_on and row.cells[1][:1].islower() and row.cells[-1].endswith(SENTENCE_ENDS)
    return bool(is_prose) and not is_numbered(row)


def is_cut_short(row: Row, text: int | None, last: int) -> bool:
    """Tell whether a hand-typed text seems to go on in a column that is for something else."""
    if len(row.cells) > last + 1:
        return True
    if text is None:
        return False
    rest = cell(row, text + 1)
    return cell(row, text)[-1:].isalnum() and rest[:1].islower() and rest.endswith(SENTENCE_ENDS)
