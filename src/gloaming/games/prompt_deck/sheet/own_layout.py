"""Our own layout, of which a plain list and Story Synth's Shuffled format are special cases."""

import re
from collections.abc import Sequence
from itertools import count, repeat

from gloaming.games.prompt_deck import settings
from gloaming.games.prompt_deck.running_order import INSTRUCTIONS
from gloaming.games.prompt_deck.sheet import options
from gloaming.games.prompt_deck.sheet.columns import (
    Cells,
    Columns,
    cell,
    find_header,
    is_header,
    is_numbered,
    key,
    keys_of,
    named_columns,
    pile_number,
)
from gloaming.games.prompt_deck.sheet.gathering import Gathering
from gloaming.games.prompt_deck.sheet.step_rows import is_step, pile_key, read_step
from gloaming.kit import BadSheet, Deck, DeckCard, Row, _

LONGEST_NAME, MOST_COPIES = 40, 100
_ONLY_PILE = "1"
_READ_FIRST = ("instruction", "instructions", "intro", "introduction", "rules", "setup")
_SENTENCE_ENDS = tuple(".?!")
_MARKER = re.compile(r"(?:[0-9]{1,4}[.)]|[-*•◦▪‣·–●○■\uf0b7])(?:\s+|$)")

_NAME_TOO_LONG = _(
    "A pile’s name has at most {limit} characters. If this is a card’s text, head the columns.",
    limit=LONGEST_NAME,
)
_BAD_COUNT = _("The count must be a whole number, up to {limit}.", limit=MOST_COPIES)
# Translators: Keep "step" in English: sheets are read by it.
_MISSPELT_STEP = _("This looks like a step. If it is one, its first cell must say “step”.")
_SPLIT = _("The text seems to run on into the next column. Put it in quotation marks.")


def read(rows: Sequence[Row]) -> Deck:
    return _Reading(_without_markers(rows)).deck()


def is_laid_out(rows: Sequence[Row]) -> bool:
    """Tell rows of cells from prose that happens to hold commas."""
    wide = [row for row in rows if len(row.cells) > 1]
    if wide and 2 * sum(map(is_numbered, wide)) >= len(rows):
        return True
    if any(is_header(row) and not row.cells[-1].endswith(_SENTENCE_ENDS) for row in wide):
        return True
    return any(_kind(cells) and _makes_sense(cells) for cells in map(Columns().cells, wide))


def _without_markers(rows: Sequence[Row]) -> Sequence[Row]:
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


class _Reading(Gathering):
    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__()
        self.header = find_header(rows)
        self.is_list = all(len(row.cells) == 1 for row in rows)
        self.columns = named_columns(self.header, rows) if self.header else Columns()
        step_rows: list[tuple[Row, Cells]] = []
        others = [row for row in rows if row is not self.header and not self._take(row, step_rows)]
        self.has_steps = bool(step_rows)
        if not (self.header or self.has_steps) and all(map(_is_one_sentence, others)):
            others = [Row(row.number, (_run_on(row, 0),)) for row in others]
        if not self.header:
            self._guess_columns(others)
        # Options come first, since one of them says what the fourth column is.
        if self.options.get(settings.REVERSIBLE) == "TRUE":
            self.columns = self.columns.with_back()
        piles = self._take_cards(others)
        for row, cells in step_rows:
            self._take_step(row, cells, piles)

    def _take(self, row: Row, step_rows: list[tuple[Row, Cells]]) -> bool:
        """Take a row that is an option or a step."""
        # Where the columns have been rearranged, its cells may or may not have moved.
        both = ((each, each.cells(row)) for each in (self.columns, Columns()))
        ways = [way for way in both if _kind(way[1])]
        if self.is_list or not ways:
            return False
        columns, cells = next((way for way in ways if _makes_sense(way[1])), ways[-1])
        has_room = self.columns.pile is not None or bool(cells.text)
        if not (_makes_sense(cells) or (has_room and key(cells.pile) == _kind(cells))):
            return False  # It is a card that happens to be called so.
        if _kind(cells) == "step":
            step_rows.append((row, cells))
        else:
            self.take_setting(_kind(cells), cells.title, _value(row, columns), row)
        return True

    def _guess_columns(self, rows: Sequence[Row]) -> None:
        if not rows or self.has_steps or any(map(is_numbered, rows)):
            return
        width = max(len(row.cells) for row in rows)
        if width == 1:
            self.columns = Columns(None, None, 0)
        elif width > 2:
            self.notes.append(_("With no header, the columns were taken as pile, title and text."))
        elif 2 * len({row.cells[0] for row in rows}) <= len(rows):
            self.columns = Columns(0, None, 1)
            self.notes.append(_("With no header, the columns were taken as pile and text."))
        else:
            self.columns = Columns(None, 0, 1)
            self.notes.append(_("With no header, the columns were taken as title and text."))

    def _take_cards(self, rows: Sequence[Row]) -> dict[str, int]:
        """Give each pile's number, by its key."""
        labels = [self.columns.cells(row).pile for row in rows]
        numbers = {number for each in labels if (number := pile_number(each)) is not None}
        # Among numbers, a word is more likely a slip than a pile, unless there are steps.
        by_number = bool(numbers) and not self.has_steps
        if not numbers:  # A name is often written once, or merged down its pile's rows.
            for n in range(1, len(labels)):
                labels[n] = labels[n] or labels[n - 1]
        known = {*map(pile_key, labels)}
        piles: dict[str, int] = {}
        for row, label in zip(rows, labels if any(labels) else repeat(_ONLY_PILE), strict=False):
            cells, number = self.columns.cells(row), pile_number(label)
            has_face = bool(cells.title or cells.text or cells.picture)
            is_plainly_a_card = by_number and has_face and number is not None
            if self._repeats_header(row, by_number):
                continue
            if not is_plainly_a_card and self._is_above_the_cards(row, by_number):
                self.ignore("heading", row)
            elif not label:
                self.ignore("no-pile", row)
            elif number is None and by_number:
                self.refuse(_not_a_number(label), row)
            elif not has_face:
                self.ignore("empty", row)
            elif len(label) > LONGEST_NAME:
                self.refuse(_NAME_TOO_LONG, row)
            elif not by_number and is_step(cells.title) and pile_key(cells.text or "-") in known:
                self.refuse(_MISSPELT_STEP, row)  # Or its secret pile would be played face up.
            elif copies := self._copies(row, cells, by_number):
                if pile_key(label) not in piles:
                    piles[pile_key(label)] = (
                        self._named(label, numbers) if number is None else number
                    )
                card = self._card(row, cells, piles[pile_key(label)])
                self.cards += [(card, row.number)] * copies
        if not by_number and any(card.back for card, _row in self.cards):
            self.options.setdefault(settings.REVERSIBLE, "TRUE")
        return piles

    def _repeats_header(self, row: Row, by_number: bool) -> bool:
        if self.header is None:
            return False
        return is_header(row) if by_number else keys_of(row) == keys_of(self.header)

    def _is_above_the_cards(self, row: Row, by_number: bool) -> bool:
        """With no header to go by, whatever precedes the first numbered card may be one."""
        return row.number < self.header.number if self.header else by_number and not self.cards

    def _named(self, label: str, taken: set[int]) -> int:
        """Give a number to a pile that has a name."""
        reads_first = key(label) in _READ_FIRST and not self.has_steps
        start = INSTRUCTIONS if reads_first else max(self.names, default=0) + 1
        number = next(n for n in count(start) if n not in taken and n not in self.names)
        self.names[number] = " ".join(label.split())
        return number

    def _copies(self, row: Row, cells: Cells, by_number: bool) -> int:
        copies = pile_number(cells.copies.strip("xX× ")) if cells.copies else 1
        if copies is None and by_number:  # Story Synth has no counts, so it is a column of notes.
            self.ignore("other-columns", row)
            return 1
        if copies is None or copies > MOST_COPIES:
            self.refuse(_BAD_COUNT, row)
            return 0
        if copies == 0:
            self.ignore("no-copies", row)
        return copies

    def _card(self, row: Row, cells: Cells, pile: int) -> DeckCard:
        text = cells.text
        if row.run_on and self.columns.text == self._last_column:
            text = _run_on(row, self._last_column)
        elif row.run_on and _is_cut_short(row, self.columns.text, self._last_column):
            self.refuse(_SPLIT, row)
        elif self.columns.leave_out(row):
            self.ignore("other-columns", row)
        return DeckCard(cells.title, text, cells.back, pile, picture=cells.picture, alt=cells.alt)

    @property
    def _last_column(self) -> int:
        width = len(self.header.cells) if self.header else 0
        return max(width - 1, *(column for column in self.columns if column is not None))

    def _take_step(self, row: Row, cells: Cells, piles: dict[str, int]) -> None:
        # Typed without quotation marks, a list of piles runs on into the next cells.
        first = row.cells.index(cells.text) + 1 if cells.text else len(row.cells)
        after = [*filter(None, row.cells[first:])]
        more = [each for each in after if row.run_on or pile_key(each) in piles]
        more = [each for each in more if each != cells.copies or not each.isdecimal()]
        if more != after:
            self.ignore("other-columns", row)
        try:
            self.steps.append((read_step(cells.title, [cells.text, *more], piles), row.number))
        except BadSheet as bad:
            self.refuse(bad.problems[0].cause, row)


def _kind(cells: Cells) -> str:
    """Say whether a row begins as an option, an extension or a step does."""
    found = re.fullmatch(r"(option|extension|step)s?[0-9]*", key(cells.pile))
    return found[1] if found else ""


def _makes_sense(cells: Cells) -> bool:
    return bool(options.name_of(cells.title)) or is_step(cells.title)


def _value(row: Row, columns: Columns) -> str:
    cells = columns.cells(row)
    if columns.text is None or not cells.text:
        return ""
    if options.name_of(cells.title) == settings.DRAWN:
        # Typed without quotation marks, 3,5,2,1 runs on into the next cells.
        return ",".join([cells.text, *filter(str.isdecimal, row.cells[columns.text + 1 :])])
    return _run_on(row, columns.text) if row.run_on else cells.text


def _run_on(row: Row, first: int) -> str:
    """Put together a sentence that its own commas have split."""
    pieces = filter(None, (cell(row, n) for n in range(first, len(row.cells))))
    return re.sub(r"(?<=[0-9]), (?=[0-9]{3}\b)", ",", f"{row.run_on} ".join(pieces))


def _is_one_sentence(row: Row) -> bool:
    """A list that has options above it is split at its commas, like them."""
    if len(row.cells) == 1:
        return True
    is_prose = row.run_on and row.cells[1][:1].islower() and row.cells[-1].endswith(_SENTENCE_ENDS)
    return bool(is_prose) and not is_numbered(row)


def _is_cut_short(row: Row, text: int | None, last: int) -> bool:
    """Tell whether a hand-typed text seems to go on in a column that is for something else."""
    if len(row.cells) > last + 1:
        return True
    if text is None:
        return False
    rest = cell(row, text + 1)
    return cell(row, text)[-1:].isalnum() and rest[:1].islower() and rest.endswith(_SENTENCE_ENDS)


def _not_a_number(label: str) -> str:
    # Translators: Keep "option" and "step" in English: sheets are read by them.
    return _(
        "“{text}” is not a deck number (0, 1, 2 …), “option” or “step”. Give all the piles "
        "numbers, or all of them names.",
        text=label[:40],
    )
