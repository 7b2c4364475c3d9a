"""The rows of our own layout that are cards, and the piles that they make."""

from collections.abc import Sequence
from itertools import count, repeat

from gloaming.games.prompt_deck import settings
from gloaming.games.prompt_deck.running_order import INSTRUCTIONS
from gloaming.games.prompt_deck.sheet.columns import (
    Cells,
    Columns,
    is_header,
    key,
    keys_of,
    pile_number,
)
from gloaming.games.prompt_deck.sheet.gathering import Gathering
from gloaming.games.prompt_deck.sheet.step_rows import is_step, pile_key
from gloaming.games.prompt_deck.sheet.typed_text import is_cut_short, rejoined
from gloaming.kit import DeckCard, Row, _

LONGEST_NAME, MOST_COPIES = 40, 100
_ONLY_PILE = "1"
_READ_FIRST = ("instruction", "instructions", "intro", "introduction", "rules", "setup")

_NAME_TOO_LONG = _(
    "A pile’s name has at most {limit} characters. If this is a card’s text, head the columns.",
    limit=LONGEST_NAME,
)
_BAD_COUNT = _("The count must be a whole number, up to {limit}.", limit=MOST_COPIES)
# Translators: Keep "step" in English: sheets are read by it.
_MISSPELT_STEP = _("This looks like a step. If it is one, its first cell must say “step”.")
_SPLIT = _("The text seems to run on into the next column. Put it in quotation marks.")


class CardRows:
    def __init__(
        self,
        found: Gathering,
        rows: Sequence[Row],
        header: Row | None,
        columns: Columns,
        has_steps: bool,
    ) -> None:
        self.found, self.rows, self.header, self.columns = found, rows, header, columns
        self.has_steps = has_steps
        self.labels = [columns.cells(row).pile for row in rows]
        self.numbers = {n for each in self.labels if (n := pile_number(each)) is not None}
        # Among numbers, a word is more likely a slip than a pile, unless there are steps.
        self.by_number = bool(self.numbers) and not has_steps
        if not self.numbers:  # A name is often written once, or merged down its pile's rows.
            for n in range(1, len(rows)):
                self.labels[n] = self.labels[n] or self.labels[n - 1]
        self.pile_keys = {*map(pile_key, self.labels)}

    def take(self) -> dict[str, int]:
        """Add the cards to what has been found, and give each pile's number by its key."""
        piles: dict[str, int] = {}
        labels = self.labels if any(self.labels) else repeat(_ONLY_PILE)
        for row, label in zip(self.rows, labels, strict=False):
            cells = self.columns.cells(row)
            if self._is_a_card(row, cells, label) and (copies := self._copies(row, cells)):
                if pile_key(label) not in piles:
                    number = pile_number(label)
                    piles[pile_key(label)] = self._named(label) if number is None else number
                card = self._card(row, cells, piles[pile_key(label)])
                self.found.cards += [(card, row.number)] * copies
        if not self.by_number and any(card.back for card, _row in self.found.cards):
            self.found.options.setdefault(settings.REVERSIBLE, "TRUE")
        return piles

    def _is_a_card(self, row: Row, cells: Cells, label: str) -> bool:
        """Where it is not, note why."""
        if self._repeats_header(row):
            return False
        number, has_face = pile_number(label), bool(cells.title or cells.text or cells.picture)
        is_plainly_a_card = self.by_number and has_face and number is not None
        if not is_plainly_a_card and self._is_above_the_cards(row):
            self.found.ignore("heading", row)
        elif not label:
            self.found.ignore("no-pile", row)
        elif number is None and self.by_number:
            self.found.refuse(_not_a_number(label), row)
        elif not has_face:
            self.found.ignore("empty", row)
        elif len(label) > LONGEST_NAME:
            self.found.refuse(_NAME_TOO_LONG, row)
        elif not self.by_number and self._looks_like_a_step(cells):
            self.found.refuse(_MISSPELT_STEP, row)  # Or its secret pile would be played face up.
        else:
            return True
        return False

    def _looks_like_a_step(self, cells: Cells) -> bool:
        return is_step(cells.title) and pile_key(cells.text or "-") in self.pile_keys

    def _repeats_header(self, row: Row) -> bool:
        if self.header is None:
            return False
        return is_header(row) if self.by_number else keys_of(row) == keys_of(self.header)

    def _is_above_the_cards(self, row: Row) -> bool:
        """With no header to go by, whatever precedes the first numbered card may be one."""
        return (
            row.number < self.header.number
            if self.header
            else self.by_number and not self.found.cards
        )

    def _named(self, label: str) -> int:
        """Give a number to a pile that has a name."""
        names = self.found.names
        reads_first = key(label) in _READ_FIRST and not self.has_steps
        start = INSTRUCTIONS if reads_first else max(names, default=0) + 1
        number = next(n for n in count(start) if n not in self.numbers and n not in names)
        names[number] = " ".join(label.split())
        return number

    def _copies(self, row: Row, cells: Cells) -> int:
        copies = pile_number(cells.copies.strip("xX× ")) if cells.copies else 1
        if (
            copies is None and self.by_number
        ):  # Story Synth has no counts, so it is a column of notes.
            self.found.ignore("other-columns", row)
            return 1
        if copies is None or copies > MOST_COPIES:
            self.found.refuse(_BAD_COUNT, row)
            return 0
        if copies == 0:
            self.found.ignore("no-copies", row)
        return copies

    def _card(self, row: Row, cells: Cells, pile: int) -> DeckCard:
        text = cells.text
        if row.run_on and self.columns.text == self._last_column:
            text = rejoined(row, self._last_column)
        elif row.run_on and is_cut_short(row, self.columns.text, self._last_column):
            self.found.refuse(_SPLIT, row)
        elif self.columns.leave_out(row):
            self.found.ignore("other-columns", row)
        return DeckCard(cells.title, text, cells.back, pile, picture=cells.picture, alt=cells.alt)

    @property
    def _last_column(self) -> int:
        width = len(self.header.cells) if self.header else 0
        return max(width - 1, *(column for column in self.columns if column is not None))


def _not_a_number(label: str) -> str:
    # Translators: Keep "option" and "step" in English: sheets are read by them.
    return _(
        "“{text}” is not a deck number (0, 1, 2 …), “option” or “step”. Give all the piles "
        "numbers, or all of them names.",
        text=label[:40],
    )
