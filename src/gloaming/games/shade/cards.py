"""How Shade's cards are shown."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from gloaming.games.shade.deck import DECK
from gloaming.kit import Card, Circle, listed

Look: TypeAlias = Literal["plain", "top", "bottom", "lost"]

DEATH = Card(top="Death", look="dark")
_ADJECTIVES = frozenset(card.top for card in DECK.cards)


def trait(index: int, circle: Circle) -> str:
    return circle.card(index).top or "A trait of your own"


def ability(index: int, circle: Circle) -> str:
    return circle.card(index).bottom or "An ability of your own"


def losing(index: int, circle: Circle) -> str:
    """Say that a trait is lost. Ours are adjectives, but a table's own may be any words."""
    top = circle.card(index).top
    if top in _ADJECTIVES:
        return f"is no longer {top.lower()}"
    return f"loses the trait “{top}”" if top else "loses a trait"


def having(indexes: Iterable[int], circle: Circle) -> str:
    """Say what someone with these traits is like."""
    tops = [circle.card(index).top for index in unstruck(indexes, circle)]
    if _ADJECTIVES.issuperset(tops):
        return f"is {listed(map(str.lower, tops))}" if tops else "has a trait of their own"
    return f"has these traits: {listed(tops)}"


def shown(indexes: Iterable[int], circle: Circle, look: Look) -> tuple[Card, ...]:
    return tuple(
        Card(top=trait(index, circle), bottom=ability(index, circle), look=look, index=index)
        for index in indexes
    )


def unstruck(indexes: Iterable[int], circle: Circle) -> list[int]:
    return [index for index in indexes if not circle.card(index).struck]
