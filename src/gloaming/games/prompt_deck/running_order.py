"""The steps that a deck is played in, and the names of its piles. A deck's settings hold both."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Literal, TypeAlias, cast

from gloaming.games.prompt_deck import settings
from gloaming.kit import Deck, Value

Kind: TypeAlias = Literal[
    "read", "draw", "everyone", "rotate", "choose", "assemble", "deal", "whisper"
]

INSTRUCTIONS = 0
"""The pile that is read before play, in a deck that has no steps of its own."""
MOST_OFFERED = 12
_STEP, _PILE = "step", "pile "


class Step(Value, frozen=True, omit_defaults=True):
    kind: Kind
    piles: tuple[int, ...] = ()
    turns: int | None = None
    """Or rounds, if it rotates. Without a number it goes on until the cards run out."""
    size: int = 0
    """How many cards are offered at once, or dealt to each player."""
    in_order: bool = False
    """Its cards are taken from the top, unshuffled."""

    @property
    def is_secret(self) -> bool:
        return self.kind in ("deal", "whisper")


def own_steps(deck: Deck) -> list[Step]:
    """Give the steps that the sheet wrote, if it wrote any."""
    return [_restored(text) for name, text in deck.settings if name == _STEP]


def steps(deck: Deck) -> list[Step]:
    return own_steps(deck) or [*_usual_steps(deck)]


def _usual_steps(deck: Deck) -> Iterator[Step]:
    # A pile keeps its place even if all its cards are struck.
    piles = sorted({card.pile for card in deck.cards})
    if INSTRUCTIONS in piles:
        piles.remove(INSTRUCTIONS)
        yield Step("read", (INSTRUCTIONS,), in_order=True)
    for pile, turns in zip_longest(piles, settings.drawn_per_pile(deck)[: len(piles)]):
        yield Step("draw", (pile,), turns)


def pile_names(deck: Deck) -> dict[int, str]:
    """Give the names of those piles that have more than a number."""
    named = ((name, text) for name, text in deck.settings if name.startswith(_PILE))
    return {int(name.removeprefix(_PILE)): text for name, text in named}


def secret_piles(deck: Deck) -> set[int]:
    return {pile for step in own_steps(deck) if step.is_secret for pile in step.piles}


def seats_dealt(deck: Deck) -> int | None:
    """Say how many players the first deal has cards for, if there is one."""
    deal = next((step for step in own_steps(deck) if step.kind == "deal"), None)
    piles = {*deal.piles} if deal else set()
    return sum(card.pile in piles for card in deck.cards) // deal.size if deal else None


def as_settings(names: Mapping[int, str], order: Sequence[Step]) -> Iterator[tuple[str, str]]:
    yield from ((f"{_PILE}{number}", name) for number, name in sorted(names.items()))
    for step in order:
        numbers = (step.turns or 0, step.size, int(step.in_order), *step.piles)
        yield _STEP, " ".join((step.kind, *map(str, numbers)))


def _restored(text: str) -> Step:
    kind, *numbers = text.split()
    turns, size, in_order, *piles = map(int, numbers)
    return Step(cast(Kind, kind), tuple(piles), turns or None, size, bool(in_order))
