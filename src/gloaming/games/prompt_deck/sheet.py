"""A prompt deck as a sheet, in the layout of Story Synth's Shuffled format."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from gloaming.games.prompt_deck import settings
from gloaming.games.prompt_deck.columns import Columns, find_columns, is_header, key, pile_number
from gloaming.games.prompt_deck.deck import DECK
from gloaming.kit import BadSheet, Deck, DeckCard, DeckFormat, Problem, Row, counted, listed

_TITLE, _BYLINE, _BLURB = "gameTitle", "byline", "gameBlurb"
_HONOURED = {key(name): name for name in (_TITLE, _BYLINE, _BLURB, *settings.PARSERS)}
_HONOURED["reversiblecards"] = settings.REVERSIBLE  # as anyone would spell it
_MOST_LISTED = 30


class PromptSheet(DeckFormat):
    default = DECK
    layout = (
        "One card to a row: deck number, header, body. Deck 0 is instructions, read in order. "
        "The other decks are shuffled and played from the lowest, and the last card ends the game."
    )
    markup = True

    def read(self, rows: Sequence[Row]) -> Deck:
        return _Reading(rows).deck()

    def write(self, deck: Deck) -> list[list[str]]:
        options = [(_TITLE, deck.title), (_BYLINE, deck.byline), (_BLURB, deck.blurb)]
        cards = [card for card in deck.cards if not card.struck]
        return [
            ["Deck", "Header", "Body", "Back"],
            *(["option", name, value, ""] for name, value in (*options, *deck.settings) if value),
            *([str(card.pile), card.top, card.bottom, card.back] for card in cards),
        ]

    def describe(self, card: DeckCard) -> dict[str, str | int]:
        return {"deck": card.pile, "header": card.top, "body": card.bottom}


class _Reading:
    """One pass over a sheet, gathering all that is wrong with it so that it is reported at once."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.columns = find_columns(rows)
        self.options: dict[str, str] = {}
        self.cards: list[DeckCard] = []
        self.problems: list[Problem] = []
        self.ignored: defaultdict[str, list[str]] = defaultdict(list)
        # Options come first, since one of them says what the fourth column is.
        others = [row for row in rows if not self._take_option(row)]
        if self.options.get(settings.REVERSIBLE) == "TRUE":
            self.columns = self.columns.with_back()
        header = next((row.number for row in others if is_header(row)), 0)
        for row in others:
            if not is_header(row):
                # With no header to go by, whatever precedes the first card may be one.
                self._take_card(row, heading=row.number < header if header else not self.cards)

    def deck(self) -> Deck:
        if self.problems:
            raise BadSheet(*sorted(self.problems, key=lambda problem: problem.row or 0))
        if not self.cards:
            raise BadSheet(
                Problem("The sheet holds no cards. Each needs a deck number, then text.")
            )
        chosen = self.options
        deck = Deck(
            cards=tuple(sorted(self.cards, key=lambda card: card.pile)),
            title=chosen.get(_TITLE, ""),
            byline=chosen.get(_BYLINE, ""),
            blurb=chosen.get(_BLURB, ""),
            settings=tuple((name, chosen[name]) for name in settings.PARSERS if name in chosen),
        )
        return deck.but(remarks=(*self._omissions(), *_surprises(deck)))

    def _take_option(self, row: Row) -> bool:
        # Where the columns have been rearranged, an option's cells may or may not have moved.
        for columns in (self.columns, Columns()):
            kind, name, value, _ = columns.cells(row)
            if key(kind) in ("option", "extension"):
                break
        else:
            return False
        known = _HONOURED.get(key(name)) if key(kind) == "option" else None
        if known is None:
            self.ignored[f"{key(kind)}s"].append(" ".join(name[:40].split()) or "(no name)")
        elif value:
            if known == settings.DRAWN and columns.body is not None:
                # Typed without quotation marks, 3,5,2,1 runs on into the next cells.
                value = ",".join([value, *filter(str.isdecimal, row.cells[columns.body + 1 :])])
            try:
                self.options[known] = settings.PARSERS.get(known, str)(value)
            except ValueError as needed:
                self.problems.append(Problem(f"{known} needs {needed}.", row.number))
        return True

    def _take_card(self, row: Row, heading: bool) -> None:
        number, top, bottom, back = self.columns.cells(row)
        pile = pile_number(number)
        if pile is not None and (top or bottom):
            self.cards.append(DeckCard(top, bottom, back, pile))
            if self.columns.leave_out(row):
                self._ignore("text in other columns, by row", row)
        elif heading:
            self._ignore("rows taken for a title or header", row)
        elif pile is not None:
            self._ignore("rows with no header or body", row)
        elif not number:
            self._ignore("rows with no deck number", row)
        else:
            cause = f"“{number:.40}” is not a deck number (0, 1, 2 …), “option” or “extension”."
            self.problems.append(Problem(cause, row.number))

    def _ignore(self, what: str, row: Row) -> None:
        # By number only: a remark that quoted a card would outlive the X-card.
        self.ignored[what].append(str(row.number))

    def _omissions(self) -> Iterator[str]:
        for what, items in self.ignored.items():
            more = len(items) - _MOST_LISTED
            shown = [*items[:_MOST_LISTED], f"{more:,} more"] if more > 0 else items
            yield f"Ignored {what}: {listed(shown)}."


def _surprises(deck: Deck) -> Iterator[str]:
    """Point out options that will not do what their writer probably meant."""
    counts = settings.drawn_per_pile(deck)
    piles = {card.pile for card in deck.cards if card.pile}
    if counts and len(counts) != len(piles):
        yield (
            f"{settings.DRAWN} has {counted(len(counts), 'number')} for "
            f"{counted(len(piles), 'deck')}. A deck with no number is played whole."
        )
    if any(card.back for card in deck.cards) and not settings.reversible(deck):
        yield f"The backs are not shown, since the option {settings.REVERSIBLE} is not TRUE."
