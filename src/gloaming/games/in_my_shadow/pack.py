"""Ordinary playing cards, and the deck that a table builds from them.

A card is its face (`QD`), with `.2` added for the second pack's copy.
"""

from collections.abc import Collection, Iterable
from functools import cache

from gloaming.kit import Card, _

JOKER = "JOKER"
HEARTS, SPADES, DIAMONDS, CLUBS = SUITS = ("H", "S", "D", "C")
PICTURES = ("J", "Q", "K")
NUMBERS = ("10", "9", "8", "7", "6", "5", "4", "3", "2")
RANKS = ("A", *PICTURES[::-1], *NUMBERS)

ONE_PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)
TWO_PACKS = tuple(card + copy for card in ONE_PACK for copy in ("", ".2"))
MOST_CARDS = len(TWO_PACKS) + 1

_ORDER = {card: place for place, card in enumerate((*TWO_PACKS, JOKER))}


def face(card: str) -> str:
    return card.partition(".")[0]


def suit(card: str) -> str | None:
    return None if card == JOKER else face(card)[-1]


def rank(card: str) -> str | None:
    return None if card == JOKER else face(card)[:-1]


@cache
def called(card: str) -> str:
    """Name a card as a sentence would: the queen of hearts."""
    # Translators: {card} is such as "queen of hearts" or "Joker". This goes inside sentences.
    return _("the {card}", card=Card(face=face(card)).label)


def is_picture(card: str) -> bool:
    return rank(card) in PICTURES


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def pool(size: int) -> tuple[str, ...]:
    """Give the cards that a deck of this size, Joker included, is chosen from."""
    return ONE_PACK if size <= len(ONE_PACK) + 1 else TWO_PACKS


def usual_deck(size: int) -> tuple[str, ...]:
    """Keep the suits even, about a quarter pictures, the aces, and then the highest numbers.

    >>> usual_deck(9)
    ('AH', 'JH', 'AS', 'QS', 'AD', '10D', 'AC', '10C', 'JOKER')
    """
    copies = ("",) if pool(size) is ONE_PACK else ("", ".2")
    suited = size - 1
    pictures = max(0, min((suited + 2) // 4, suited - len(SUITS), 12 * len(copies)))
    deck = [JOKER]
    for place, each in enumerate(SUITS):
        # Each suit begins at a different picture, so that a small deck has all three kinds.
        courts = [*PICTURES[place % 3 :], *PICTURES[: place % 3]]
        wanted = [
            *("A" + each + copy for copy in copies),
            *[court + each + copy for copy in copies for court in courts][
                : _share(pictures, place)
            ],
            *(number + each + copy for number in NUMBERS for copy in copies),
        ]
        deck += wanted[: _share(suited, place)]
    return in_order(deck)


def _share(total: int, place: int) -> int:
    return total // len(SUITS) + (place < total % len(SUITS))


def resized(deck: Collection[str], size: int, bound: Collection[str]) -> tuple[str, ...]:
    """Change a deck as little as will make it `size`, keeping the faces that are `bound`."""
    if len(deck) == size:
        return in_order(deck)
    usual, within = usual_deck(size), pool(size)

    def dispensable(card: str) -> tuple[bool, bool, bool, bool, int]:
        height = RANKS.index(rank(card) or "A")
        return card not in bound, card not in deck, card not in usual, card not in within, height

    return in_order([JOKER, *sorted(TWO_PACKS, key=dispensable)[: size - 1]])
