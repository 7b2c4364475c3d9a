"""How Shade's cards are shown."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from gloaming.kit import Card, Circle, _, word_list

Look: TypeAlias = Literal["plain", "top", "bottom", "lost"]

DEATH = Card(top=_("Death"), look="dark")


def trait(index: int, circle: Circle) -> str:
    return circle.card(index).top or _("A trait of your own")


def ability(index: int, circle: Circle) -> str:
    return circle.card(index).bottom or _("An ability of your own")


def losing(who: str, index: int, circle: Circle) -> str:
    """Say that a trait is lost. Ours are adjectives, but a table's own may be any words."""
    card = circle.card(index)
    if card.adjective:
        return _("{character} is no longer {adjective}", character=who, adjective=card.adjective)
    if card.top:
        return _("{character} loses the trait “{trait}”", character=who, trait=card.top)
    return _("{character} loses a trait", character=who)


def having(who: str, indexes: Iterable[int], circle: Circle) -> str:
    """Say what someone with these traits is like."""
    cards = [circle.card(index) for index in unstruck(indexes, circle)]
    if not cards:
        return _("{character} has a trait of their own.", character=who)
    if all(card.adjective for card in cards):
        adjectives = word_list(card.adjective for card in cards)
        return _("{character} is {adjectives}.", character=who, adjectives=adjectives)
    traits = word_list(card.top for card in cards)
    return _("{character} has these traits: {traits}.", character=who, traits=traits)


def shown(indexes: Iterable[int], circle: Circle, look: Look) -> tuple[Card, ...]:
    return tuple(
        Card(
            top=trait(index, circle),
            bottom=ability(index, circle),
            look=look,
            index=index,
            picture=circle.card(index).picture,
            alt=circle.card(index).alt,
        )
        for index in indexes
    )


def unstruck(indexes: Iterable[int], circle: Circle) -> list[int]:
    return [index for index in indexes if not circle.card(index).struck]
