"""Story Synth's card formats, translated into piles and steps.

In each, the first row is a header, and the first column is a number, `option` or `extension`.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence

from gloaming.games.prompt_deck import settings
from gloaming.games.prompt_deck.running_order import MOST_OFFERED, Kind, Step
from gloaming.games.prompt_deck.sheet.card_rows import LONGEST_NAME
from gloaming.games.prompt_deck.sheet.columns import cell, is_setting, key, pile_number
from gloaming.games.prompt_deck.sheet.gathering import Gathering
from gloaming.games.prompt_deck.sheet.step_rows import pile_key
from gloaming.kit import BadSheet, Deck, DeckCard, Problem, Row, _

SHUFFLED = "shuffled"
FORMATS = {
    SHUFFLED: _("Gloaming’s own, or Story Synth’s Shuffled"),
    "phases": _("Story Synth’s Phases"),
    "slot-machine": _("Story Synth’s Slot Machine"),
    "generator": _("Story Synth’s Generator"),
    "monster": _("Story Synth’s Monster"),
    "secrets": _("Story Synth’s Secrets"),
    "timed": _("Story Synth’s Timed (not supported)"),
    "hexflower": _("Story Synth’s Hexflower (not supported)"),
    "sandbox": _("Story Synth’s Sandbox (not supported)"),
}
_NOT_SUPPORTED = {
    "timed": _("Story Synth’s Timed format is not supported: Gloaming has no countdowns."),
    "hexflower": _("Story Synth’s Hexflower format is not supported: Gloaming has no maps."),
    "sandbox": _("Story Synth’s Sandbox format is not supported: it has no cards."),
}
FIRST_CATEGORY = 3
"""The column at which phases, wheels or categories begin."""


def translate(rows: Sequence[Row], name: str) -> Deck:
    if name in _NOT_SUPPORTED:
        raise BadSheet(Problem(_NOT_SUPPORTED[name]))
    sheet = _Sheet(rows)
    _TRANSLATIONS[name](sheet)
    return sheet.deck()


def split_header(rows: Sequence[Row]) -> tuple[Row | None, list[tuple[int, Row]]]:
    """Give the widest row above the cards, and each row that has a number."""
    numbers = [pile_number(row.cells[0]) for row in rows]
    numbered = [(n, row) for n, row in zip(numbers, rows, strict=True) if n is not None]
    first = numbered[0][1].number if numbered else 0
    above = [row for row in rows if row.number < first and not is_setting(row)]
    return max(above, key=lambda row: len(row.cells), default=None), numbered


class _Sheet(Gathering):
    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__()
        self.header, self.numbered = split_header(rows)
        for row in rows:
            if is_setting(row):
                self.take_setting(key(row.cells[0]), cell(row, 1), cell(row, 2), row)
            elif row is not self.header and pile_number(row.cells[0]) is None:
                self.ignore("no-pile", row)

    def heading(self, column: int) -> str:
        return " ".join(cell(self.header, column).split()) if self.header else ""

    def rows_by_number(self) -> list[tuple[int, list[Row]]]:
        grouped: defaultdict[int, list[Row]] = defaultdict(list)
        for number, row in self.numbered:
            grouped[number].append(row)
        return sorted(grouped.items())

    def pile(self, name: str, cards: Sequence[tuple[DeckCard, Row]]) -> tuple[int, ...]:
        """Add a pile, and give its number. Cards with nothing on them make none."""
        if not (faced := [(card, row) for card, row in cards if card.top or card.bottom]):
            return ()
        number, name = len(self.names) + 1, name[: LONGEST_NAME - 10].strip()
        # It must read back from a download as a pile of its own.
        is_special = key(name) in ("", "option", "extension", "step") or name[0].isdecimal()
        is_taken = pile_key(name) in map(pile_key, self.names.values())
        self.names[number] = f"Pile {number} {name}".strip() if is_special or is_taken else name
        self.cards += ((card.but(pile=number), row.number) for card, row in faced)
        return (number,)

    def step(
        self, kind: Kind, piles: tuple[int, ...], in_order: bool = True, size: int = 0
    ) -> None:
        if piles:
            self.steps.append((Step(kind, piles, size=size, in_order=in_order), None))

    def keep_within(self, rows: Sequence[Row], columns: range) -> None:
        """Point out text that this format does not read."""
        for row in rows:
            if any(cell(row, n) for n in range(1, len(row.cells)) if n not in columns):
                self.ignore("other-columns", row)


def _in_columns(kind: Kind, titled: bool) -> Callable[[_Sheet], None]:
    """Rows of 0 are instructions, rows of 1 hold a prompt in each column, and the rest end it."""

    def translation(sheet: _Sheet) -> None:
        first = [row for number, row in sheet.numbered if number == 0]
        middle = [row for number, row in sheet.numbered if number == 1]
        last = [row for number, row in sheet.numbered if number > 1]
        width = max((len(row.cells) for row in middle), default=0)
        if width <= FIRST_CATEGORY:
            cause = _("This format needs rows numbered 1, with prompts from the fourth column on.")
            raise BadSheet(Problem(cause))
        sheet.keep_within([*first, *last], range(FIRST_CATEGORY))
        sheet.keep_within(middle, range(FIRST_CATEGORY, width))
        sheet.step("read", sheet.pile("Instructions", _whole_cards(first)))
        piles: tuple[int, ...] = ()
        for column in range(FIRST_CATEGORY, width):
            name = sheet.heading(column)
            texts = ((cell(row, column), row) for row in middle if cell(row, column))
            piles += sheet.pile(name, [(DeckCard(name * titled, text), row) for text, row in texts])
        sheet.step(kind, piles, in_order=False)
        sheet.step("draw", sheet.pile("Ending", _whole_cards(last)))

    return translation


def _whole_cards(rows: Sequence[Row]) -> list[tuple[DeckCard, Row]]:
    return [(DeckCard(cell(row, 1), cell(row, 2)), row) for row in rows]


def _monster(sheet: _Sheet) -> None:
    """Rows that share a number are a choice. Each has a title, a subtitle and two questions."""
    sheet.keep_within([row for _number, row in sheet.numbered], range(7))
    has_begun = False
    for number, rows in sheet.rows_by_number():
        cards = []
        for row in rows:
            title, subtitle, *rest = (cell(row, column) for column in range(1, 7))
            asked = [f"**{text}**" if text and n % 2 == 0 else text for n, text in enumerate(rest)]
            details = "\n\n".join(filter(None, asked))
            if len(rows) > 1 and (title or subtitle):
                cards.append((DeckCard(title, subtitle, details), row))
            else:
                cards.append((DeckCard(title, f"{subtitle}\n\n{details}".strip()), row))
        pile = sheet.pile(f"Round {number}", cards)
        if len(rows) > 1:
            sheet.step("choose", pile, size=min(len(rows), MOST_OFFERED))
        else:
            sheet.step("draw" if has_begun and cell(rows[0], 3) else "read", pile)
        has_begun |= len(rows) > 1
    sheet.options[settings.REVERSIBLE] = "TRUE"


def _secrets(sheet: _Sheet) -> None:
    """Each turn has a text for everyone, and then a column for each role."""
    width = max((len(row.cells) for _number, row in sheet.numbered), default=0)
    named = {column: name for column in range(2, width) if (name := sheet.heading(column))}
    if not sheet.header or not settings.FEWEST <= len(named) <= settings.MOST:
        cause = _(
            "This format needs a header that names {fewest} to {most} roles, from the third "
            "column on.",
            fewest=settings.FEWEST,
            most=settings.MOST,
        )
        raise BadSheet(Problem(cause))
    if len({name.casefold() for name in named.values()}) < len(named):
        raise BadSheet(Problem(_("Two columns have the same heading."), sheet.header.number))
    roles = [(DeckCard(name), sheet.header) for name in named.values()]
    sheet.step("deal", sheet.pile("Roles", roles), size=1)
    has_begun = False
    for number, rows in sheet.rows_by_number():
        for row in rows:
            if any(cell(row, n) for n in range(2, width) if n not in named):
                sheet.ignore("other-columns", row)
            own = [(DeckCard(name, cell(row, n)), row) for n, name in named.items() if cell(row, n)]
            sheet.step("whisper", sheet.pile(f"Secrets {number}", own), in_order=False, size=1)
            has_begun |= bool(own)
            public = sheet.pile(f"Turn {number}", [(DeckCard(bottom=cell(row, 1)), row)])
            sheet.step("draw" if has_begun else "read", public)
    sheet.options.setdefault(settings.PLAYERS, f"{len(named)} to {len(named)}")


_TRANSLATIONS = {
    "phases": _in_columns("rotate", titled=True),
    "slot-machine": _in_columns("assemble", titled=False),
    "generator": _in_columns("assemble", titled=False),
    "monster": _monster,
    "secrets": _secrets,
}
