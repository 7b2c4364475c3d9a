"""How Shade's cards are shown."""

from collections.abc import Iterable
from typing import Literal

from gloaming.kit import Card, Circle

DEATH = Card(top="Death", look="dark")


def trait(index: int, circle: Circle) -> str:
    return circle.card(index).top or "A trait of your own"


def ability(index: int, circle: Circle) -> str:
    return circle.card(index).bottom or "An ability of your own"


def shown(
    indexes: Iterable[int], circle: Circle, look: Literal["plain", "top", "bottom", "lost"]
) -> tuple[Card, ...]:
    return tuple(
        Card(top=trait(index, circle), bottom=ability(index, circle), look=look, index=index)
        for index in indexes
    )


def unstruck(indexes: Iterable[int], circle: Circle) -> list[int]:
    return [index for index in indexes if not circle.card(index).struck]
