"""Which column of a sheet holds what: by its heading, or else by its place."""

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
    ("count", "copie", "quantity", "qty"),
    ("picture", "image", "imagefile", "art", "illustration", "photo"),
    ("alt", "alttext", "picturedescription", "imagedescription"),
)
_LOOSE_HEADINGS = (
    ("category", "type", "group", "suit"),
    ("name", "card"),
    ("description", "content"),
)
"""They count for the first three columns, where nothing better names or numbers them."""
_LONGEST_NAME = 120
_NUMBER = re.compile(r"([0-9]{1,4})(?:[.,]0{1,2})?")


class Cells(NamedTuple):
    pile: str
    title: str
    text: str
    back: str
    copies: str
    picture: str
    alt: str


class Columns(NamedTuple):
    """Positions in a row. A column that the sheet lacks is `None`."""

    pile: int | None = 0
    title: int | None = 1
    text: int | None = 2
    back: int | None = None
    copies: int | None = None
    picture: int | None = None
    alt: int | None = None

    def cells(self, row: Row) -> Cells:
        return Cells(*("" if column is None else cell(row, column) for column in self))

    def with_back(self) -> "Columns":
        """Take the fourth column for the backs, if they have none and it is free."""
        return self._replace(back=3) if self.back is None and 3 not in self else self

    def leave_out(self, row: Row) -> bool:
        """Tell whether a row has text outside these columns."""
        return any(cell(row, n) for n in range(len(row.cells)) if n not in self)


def cell(row: Row, column: int) -> str:
    """A lone dash stands for an empty cell."""
    text = row.cells[column] if column < len(row.cells) else ""
    return "" if text == "-" else text


def find_header(rows: Sequence[Row]) -> Row | None:
    others = [row for row in rows if not is_setting(row)]
    header = next(filter(is_header, others), None)
    if header or not others or any(map(is_numbered, others)):
        return header
    # One heading is enough, for a list of questions with perhaps some notes beside it.
    _pile, title, text, _back, _copies, picture, _alt = _named(keys_of(others[0]))
    return None if (title, text, picture) == (None, None, None) else others[0]


def named_columns(header: Row, rows: Sequence[Row]) -> Columns:
    keys = keys_of(header)
    named = _named(keys)
    if any(keys.count(keys[column]) > 1 for column in named[:4] if column is not None):
        raise BadSheet(Problem(_("Two columns have the same heading."), header.number))
    # After the piles, a heading that we do not know keeps its usual place, if that is free.
    by_place = named[0] == 0 or any(map(is_numbered, rows))
    for usual, loose in enumerate(_named(keys, _LOOSE_HEADINGS)):
        if named[usual] is None:
            named[usual] = usual if by_place and usual not in named else loose
    return Columns(*named)


def is_header(row: Row) -> bool:
    keys = keys_of(row)
    known = sum(column is not None for column in _named(keys))
    named = known and known + sum(column is not None for column in _named(keys, _LOOSE_HEADINGS))
    return named >= 2 and not any(pile_number(each) is not None for each in row.cells)


def headed(header: Row | None) -> Columns:
    """Give only those columns that have one of our own headings."""
    return Columns(*_named(keys_of(header) if header else []))


def is_setting(row: Row) -> bool:
    return key(row.cells[0]) in ("option", "extension")


def is_numbered(row: Row) -> bool:
    return len(row.cells) > 1 and pile_number(row.cells[0]) is not None


def pile_number(text: str) -> int | None:
    """Read a whole number, which a spreadsheet may have saved as 1.0."""
    return int(found[1]) if (found := _NUMBER.fullmatch(text)) else None


def key(text: str) -> str:
    """Reduce a name to its letters and digits: "Deck # (0 first)" is `deck`."""
    plain = unicodedata.normalize("NFKC", text[:_LONGEST_NAME]).casefold()
    return re.sub(r"\([^()]*\)|[\W_]", "", plain)


def keys_of(row: Row) -> list[str]:
    return [*map(key, row.cells)]


def _named(keys: list[str], headings: Sequence[Sequence[str]] = _HEADINGS) -> list[int | None]:
    singular = [each.removesuffix("s") for each in keys]
    return [
        next((singular.index(name) for name in names if name in singular), None)
        for names in headings
    ]
