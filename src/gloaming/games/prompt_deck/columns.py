"""Which column of a sheet holds what: by position, unless a header names them."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from gloaming.kit import BadSheet, Problem, Row, _

# Each column's headings, best first, as `key` leaves them.
_HEADINGS = (
    ("deck", "decknumber", "deckno", "ordered", "pile", "order"),
    ("header", "headertext", "cardheader", "heading", "title", "cardtitle"),
    ("body", "bodytext", "cardbody", "prompt", "prompttext", "text", "cardtext", "question"),
    ("back", "backtext", "cardback", "reverse"),
)
_LONGEST_NAME = 120
_NUMBER = re.compile(r"([0-9]{1,4})(?:[.,]0{1,2})?")


class Columns(NamedTuple):
    """Positions in a row. A column that the sheet lacks is `None`."""

    deck: int | None = 0
    header: int | None = 1
    body: int | None = 2
    back: int | None = None

    def cells(self, row: Row) -> list[str]:
        """Give a row's four cells in the usual order. A lone dash stands for an empty one."""
        cells = dict(enumerate(row.cells))
        texts = ("" if column is None else cells.get(column, "") for column in self)
        return ["" if text == "-" else text for text in texts]

    def with_back(self) -> "Columns":
        """Take the fourth column for the backs, if they have none and it is free."""
        return self._replace(back=3) if self.back is None and 3 not in self else self

    def leave_out(self, row: Row) -> bool:
        """Tell whether a row has text outside these columns."""
        return any(text not in ("", "-") for n, text in enumerate(row.cells) if n not in self)


def find_columns(rows: Sequence[Row]) -> Columns:
    header = next(filter(is_header, rows), None)
    if header is None:
        return Columns()
    keys = [key(cell) for cell in header.cells]
    named = _named(keys)
    if any(keys.count(keys[column]) > 1 for column in named if column is not None):
        raise BadSheet(Problem(_("Two columns have the same heading."), header.number))
    # A column with a heading that we do not know keeps its usual place, if that is free.
    deck, top, body = (
        usual if column is None and usual not in named else column
        for usual, column in enumerate(named[:3])
    )
    return Columns(deck, top, body, named[3])


def is_header(row: Row) -> bool:
    keys = [key(cell) for cell in row.cells]
    named = sum(column is not None for column in _named(keys))
    return named >= 2 and not any(pile_number(cell) is not None for cell in row.cells)


def pile_number(text: str) -> int | None:
    """Read a deck number, which a spreadsheet may have saved as 1.0."""
    return int(found[1]) if (found := _NUMBER.fullmatch(text)) else None


def key(text: str) -> str:
    """Reduce a name to its letters and digits: "Deck # (0 first)" is `deck`."""
    plain = unicodedata.normalize("NFKC", text[:_LONGEST_NAME]).casefold()
    return re.sub(r"\([^()]*\)|[\W_]", "", plain)


def _named(keys: list[str]) -> list[int | None]:
    singular = [each.removesuffix("s") for each in keys]
    return [
        next((singular.index(name) for name in names if name in singular), None)
        for names in _HEADINGS
    ]
