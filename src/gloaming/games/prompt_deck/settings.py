"""The options that change how a deck is played, under Story Synth's names where it has them."""

import re
from collections.abc import Callable

from gloaming.kit import BadSheet, Deck, Problem, _

DRAWN = "cardsDrawnPerDeck"
LAST_CARD = "setLastCardLocation"
REVERSIBLE = "reversableCards"
PLAYERS, LENGTH = "players", "length"

FEWEST, MOST = 2, 8
_LONGEST_LENGTH = 60


def drawn_per_pile(deck: Deck) -> list[int]:
    """Say how many prompts to draw from each pile in turn. Piles past the end are played whole."""
    return [int(count) for count in dict(deck.settings).get(DRAWN, "").split(",") if count]


def last_card_location(deck: Deck) -> float:
    return float(dict(deck.settings).get(LAST_CARD, 0))


def reversible(deck: Deck) -> bool:
    return dict(deck.settings).get(REVERSIBLE) == "TRUE"


def players(deck: Deck) -> tuple[int, int]:
    """Give the fewest and the most."""
    fewest, _, most = dict(deck.settings).get(PLAYERS, "").partition(" to ")
    return (int(fewest), int(most)) if most else (FEWEST, MOST)


def length(deck: Deck) -> str:
    return dict(deck.settings).get(LENGTH, "")


def _players(text: str) -> str:
    numbers = [int(each) for each in re.findall(r"[0-9]{1,4}", text)] + [MOST] * ("+" in text)
    # Three numbers are a date, which is what a spreadsheet makes of "3-6".
    if not (1 <= len(numbers) <= 2 and 1 <= numbers[0] <= MOST and numbers[0] <= numbers[-1]):
        cause = _(
            "{option} needs a number or a range between {fewest} and {most}, like “3 to 6”.",
            option=PLAYERS,
            fewest=FEWEST,
            most=MOST,
        )
        raise BadSheet(Problem(cause))
    return "{} to {}".format(*(min(max(each, FEWEST), MOST) for each in (numbers[0], numbers[-1])))


def _length(text: str) -> str:
    if len(text) > _LONGEST_LENGTH:
        raise BadSheet(Problem(_("{option} needs a few words, like “an hour”.", option=LENGTH)))
    return " ".join(text.split())


def _counts(text: str) -> str:
    counts = re.findall(r"[^,;\s]+", text)
    if not counts or not all(re.fullmatch(r"[0-9]{1,4}", count) for count in counts):
        cause = _(
            "{option} needs a whole number for each deck, like 3,5,2,1, in a cell formatted as "
            "text.",
            option=DRAWN,
        )
        raise BadSheet(Problem(cause))
    if not any(map(int, counts)):
        raise BadSheet(Problem(_("{option} needs at least one card to be drawn.", option=DRAWN)))
    return ",".join(counts)


def _location(text: str) -> str:
    # A spreadsheet may have given it a decimal comma, a real minus sign or a percent sign.
    plain = text.replace(",", ".").replace("−", "-").replace(" ", "")
    if found := re.fullmatch(r"([-+]?[0-9]{0,4}\.?[0-9]{1,15})(%?)", plain):
        number = float(found[1]) / (100 if found[2] else 1)
        if 0 < number < 1:
            return f"{number:.15f}".rstrip("0")
        if number.is_integer() and not found[2]:
            return str(int(number))
    cause = _(
        "{option} needs a whole number, like 10 or -5, or a fraction between 0 and 1.",
        option=LAST_CARD,
    )
    raise BadSheet(Problem(cause))


def _switch(text: str) -> str:
    # Story Synth takes any value for yes, which lets a spreadsheet say TRUE in its own language.
    return "FALSE" if text.casefold() in _NO else "TRUE"


_NO = frozenset({"false", "no", "off", "0", "falsch", "falso", "faux", "onwaar", "usann"})

PARSERS: dict[str, Callable[[str], str]] = {
    DRAWN: _counts,
    LAST_CARD: _location,
    REVERSIBLE: _switch,
    PLAYERS: _players,
    LENGTH: _length,
}
"""Each gives a value its one stored spelling, or raises `BadSheet` to say what is needed."""
