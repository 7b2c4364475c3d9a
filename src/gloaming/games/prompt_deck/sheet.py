"""A prompt deck as a sheet, in the layout of Story Synth's Shuffled format."""

from collections import defaultdict
from collections.abc import Sequence

from gloaming.games.prompt_deck import remarks, settings
from gloaming.games.prompt_deck.columns import Columns, find_columns, is_header, key, pile_number
from gloaming.games.prompt_deck.deck import DECK
from gloaming.kit import BadSheet, Deck, DeckCard, GameSheet, Pile, Problem, Row, _

_TITLE, _BYLINE, _BLURB = "gameTitle", "byline", "gameBlurb"
_HONOURED = {key(name): name for name in (_TITLE, _BYLINE, _BLURB, *settings.PARSERS)}
_HONOURED["reversiblecards"] = settings.REVERSIBLE  # as anyone would spell it


class PromptSheet(GameSheet):
    default = DECK
    layout = _(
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

    def piles(self, deck: Deck) -> Sequence[Pile]:
        return [Pile(number, str(number)) for number in sorted({each.pile for each in deck.cards})]

    def running_order(self, deck: Deck) -> Sequence[str]:
        return [pile.title for pile in self.piles(deck)]


class _Reading:
    """One pass over a sheet, gathering all that is wrong with it so that it is reported at once."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.columns = find_columns(rows)
        self.options: dict[str, str] = {}
        self.cards: list[DeckCard] = []
        self.problems: list[Problem] = []
        self.ignored: defaultdict[remarks.Ignored, list[str]] = defaultdict(list)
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
                Problem(_("The sheet holds no cards. Each needs a deck number, then text."))
            )
        chosen = self.options
        deck = Deck(
            cards=tuple(sorted(self.cards, key=lambda card: card.pile)),
            title=chosen.get(_TITLE, ""),
            byline=chosen.get(_BYLINE, ""),
            blurb=chosen.get(_BLURB, ""),
            settings=tuple((name, chosen[name]) for name in settings.PARSERS if name in chosen),
        )
        omissions = (remarks.omission(what, items) for what, items in self.ignored.items())
        return deck.but(remarks=(*omissions, *remarks.surprises(deck)))

    def _take_option(self, row: Row) -> bool:
        # Where the columns have been rearranged, an option's cells may or may not have moved.
        for columns in (self.columns, Columns()):
            kind, name, value = columns.cells(row)[:3]
            if key(kind) in ("option", "extension"):
                break
        else:
            return False
        known = _HONOURED.get(key(name)) if key(kind) == "option" else None
        if known is None:
            shown = " ".join(name[:40].split()) or _("(no name)")
            self.ignored["option" if key(kind) == "option" else "extension"].append(shown)
        elif value:
            if known == settings.DRAWN and columns.body is not None:
                # Typed without quotation marks, 3,5,2,1 runs on into the next cells.
                value = ",".join([value, *filter(str.isdecimal, row.cells[columns.body + 1 :])])
            try:
                self.options[known] = settings.PARSERS.get(known, str)(value)
            except BadSheet as bad:
                self.problems += (problem.but(row=row.number) for problem in bad.problems)
        return True

    def _take_card(self, row: Row, heading: bool) -> None:
        number, top, bottom, back = self.columns.cells(row)
        pile = pile_number(number)
        if pile is not None and (top or bottom):
            self.cards.append(DeckCard(top, bottom, back, pile))
            if self.columns.leave_out(row):
                self._ignore("other-columns", row)
        elif heading:
            self._ignore("heading", row)
        elif pile is not None:
            self._ignore("empty", row)
        elif not number:
            self._ignore("no-number", row)
        else:
            # Translators: Keep "option" and "extension" in English: sheets are read by them.
            cause = _(
                "“{text}” is not a deck number (0, 1, 2 …), “option” or “extension”.",
                text=number[:40],
            )
            self.problems.append(Problem(cause, row.number))

    def _ignore(self, what: remarks.Ignored, row: Row) -> None:
        # By number only: a remark that quoted a card would outlive the X-card.
        self.ignored[what].append(str(row.number))
