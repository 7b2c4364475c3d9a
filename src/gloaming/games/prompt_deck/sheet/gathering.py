"""What is found in a sheet, whatever its layout, and the deck that it makes."""

from collections import defaultdict

from gloaming.games.prompt_deck import running_order, settings
from gloaming.games.prompt_deck.running_order import Step
from gloaming.games.prompt_deck.sheet import options, remarks
from gloaming.games.prompt_deck.sheet.step_checks import problems_with
from gloaming.kit import BadSheet, Deck, DeckCard, Problem, Row, _

_NO_CARDS = _("The sheet holds no cards. Give each a row, with its text in it.")


class Gathering:
    """It keeps all that is wrong with a sheet, so that it is reported at once."""

    def __init__(self) -> None:
        self.options: dict[str, str] = {}
        self.cards: list[tuple[DeckCard, int]] = []
        self.steps: list[tuple[Step, int | None]] = []
        """Each of these is kept with the number of its row."""
        self.names: dict[int, str] = {}
        self.problems: list[Problem] = []
        self.notes: list[str] = []
        self._ignored: defaultdict[remarks.Ignored, list[str]] = defaultdict(list)

    def take_setting(self, kind: str, name: str, value: str, row: Row) -> None:
        known = options.name_of(name) if kind == "option" else None
        if known is None:
            shown = " ".join(name[:40].split()) or _("(no name)")
            self._ignored["option" if kind == "option" else "extension"].append(shown)
        elif value:
            try:
                self.options[known] = options.PARSERS[known](value)
            except BadSheet as bad:
                found = [problem.but(row=row.number) for problem in bad.problems]
                if known in options.DISPENSABLE:
                    self.notes += (problem.message for problem in found)
                else:
                    self.problems += found

    def refuse(self, cause: str, row: Row) -> None:
        self.problems.append(Problem(cause, row.number))

    def ignore(self, what: remarks.Ignored, row: Row) -> None:
        # By number only: a remark that quoted a card would outlive the X-card.
        self._ignored[what].append(str(row.number))

    def deck(self) -> Deck:
        if not (self.problems or self.cards):
            raise BadSheet(Problem(_NO_CARDS))
        if problems := self.problems or [*problems_with(self.steps, self.cards)]:
            raise BadSheet(*sorted(dict.fromkeys(problems), key=lambda problem: problem.row or 0))
        for name in (settings.DRAWN, settings.LAST_CARD) if self.steps else ():
            if self.options.pop(name, None):
                self._ignored["option"].append(name)
        cards = sorted((card for card, _row in self.cards), key=lambda card: card.pile)
        deck = options.applied(self.options, Deck(tuple(cards)))
        order = running_order.as_settings(self.names, [step for step, _row in self.steps])
        deck = deck.but(settings=(*deck.settings, *order))
        omissions = (remarks.omission(what, items) for what, items in self._ignored.items())
        return deck.but(remarks=(*self.notes, *omissions, *remarks.surprises(deck)))
