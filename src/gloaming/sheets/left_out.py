"""Why a picture is left out, and the remarks that say so.

A remark outlives the X-card, so it gives rows and counts, never a card's words or a file's name.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum
from functools import partial

from gloaming.i18n import _, joined, ngettext, word_list
from gloaming.kit import Row
from gloaming.sheets import limits

_ROWS_NAMED = 12


class Cause(Enum):
    NO_ZIP = _("To bring pictures, put them in a zip with the sheet, and send the zip.")
    MISSING = _("The zip has no file of that name.")
    AMBIGUOUS = _("Several files in the zip have that name. Give the folder and the ending too.")
    REMOTE = _("Nothing is fetched from the web. Put the file in a zip with the sheet.")
    OTHER_KIND = _("Only JPEG, PNG, WebP, GIF and BMP are read. Save others as JPEG or PNG.")
    DAMAGED = _("The file is damaged. Save it again.")
    TOO_LARGE = _(
        "A file may have at most {size} MB and {pixels} megapixels, or {jpeg} if it is a JPEG.",
        size=limits.megabytes(limits.MAX_PICTURE_BYTES),
        pixels=limits.MAX_PIXELS // 10**6,
        jpeg=limits.MAX_JPEG_PIXELS // 10**6,
    )
    TOO_MANY = _("A deck holds at most {limit} pictures.", limit=limits.MAX_PICTURES)
    SECOND = _("A card holds one picture, on its front.")


class LeftOut(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


class Remarks:
    """Gathers what there is to say about a deck's pictures."""

    def __init__(self) -> None:
        # Under each cause, the cell that names each picture, and what it calls it.
        self._left_out: dict[Cause, set[tuple[str, str]]] = {}
        self._without_alt: set[tuple[str, str]] = set()

    def __bool__(self) -> bool:
        return bool(self._left_out or self._without_alt)

    def left_out(self, cause: Cause, cell: str, name: str) -> None:
        self._left_out.setdefault(cause, set()).add((cell, name))

    def without_alt(self, cell: str, name: str) -> None:
        self._without_alt.add((cell, name))

    def sentences(self, worksheets: Iterable[Sequence[Row]]) -> Iterator[str]:
        """Rows are looked for in whichever of the worksheets has most of the cells."""
        groups = (*self._left_out.values(), self._without_alt)
        cells = {cell for group in groups for cell, _name in group}
        rows = max(map(partial(_rows_of, cells), worksheets), key=len, default={})
        for cause in Cause:
            if pictures := self._left_out.get(cause):
                count = ngettext(
                    "{count} picture was left out.",
                    "{count} pictures were left out.",
                    len({name for _cell, name in pictures}),
                )
                yield joined((count, cause.value, _where(pictures, rows)), " ")
        if self._without_alt:
            count = ngettext(
                "{count} picture has no alt text, so its file’s name stands in. "
                "Describe it in a column headed Alt.",
                "{count} pictures have no alt text, so their files’ names stand in. "
                "Describe them in a column headed Alt.",
                len({name for _cell, name in self._without_alt}),
            )
            yield joined((count, _where(self._without_alt, rows)), " ")


def _rows_of(cells: set[str], rows: Sequence[Row]) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for row in rows:
        for cell in cells.intersection(row.cells):
            found.setdefault(cell, []).append(row.number)
    return found


def _where(pictures: set[tuple[str, str]], rows: Mapping[str, list[int]]) -> str:
    numbers = sorted({number for cell, _name in pictures for number in rows.get(cell, ())})
    if not numbers:
        return ""
    named = [str(number) for number in numbers[:_ROWS_NAMED]]
    if more := len(numbers) - len(named):
        named.append(ngettext("{count} more", "{count} more", more))
    return ngettext("See row {rows}.", "See rows {rows}.", len(numbers), rows=word_list(named))
