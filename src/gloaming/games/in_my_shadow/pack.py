"""Ordinary playing cards, and the deck that a table builds from them.

A card is its face (`QD`), with `.2` added for the second pack's copy.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache

from gloaming.kit import Card, _

JOKER = "JOKER"
HEARTS, SPADES, DIAMONDS, CLUBS = SUITS = ("H", "S", "D", "C")
PICTURES = ("J", "Q", "K")
NUMBERS = ("10", "9", "8", "7", "6", "5", "4", "3", "2")
RANKS = ("A", *PICTURES[::-1], *NUMBERS)

ONE_PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)
TWO_PACKS = tuple(card + copy for card in ONE_PACK for copy in ("", ".2"))
MOST_CARDS = len(TWO_PACKS) + 1
_SIGNS = dict(zip(SUITS, "♥♠♦♣", strict=True))
_AS_TEXT = "\N{VARIATION SELECTOR-15}"
"""Or a phone would draw the sign as an emoji."""

# However many of these are taken from the front, they are spread from light to heavy.
_SPREAD = ("A", "4", "8", "2", "10", "6", "3", "9", "5", "7", "Q", "K", "J")
_ORDER = {card: place for place, card in enumerate((*TWO_PACKS, JOKER))}


@cache
def face(card: str) -> str:
    return card.partition(".")[0]


@cache
def suit(card: str) -> str | None:
    return None if card == JOKER else face(card)[-1]


@cache
def rank(card: str) -> str | None:
    return None if card == JOKER else face(card)[:-1]


@cache
def called(card: str) -> str:
    """Name a card as a sentence would: the queen of hearts."""
    if face(card) == JOKER:
        return _("the Joker")
    # Translators: {card} is such as "queen of hearts". This goes inside sentences.
    return _("the {card}", card=Card(face=face(card)).label)


def called_as_person(card: str) -> str:
    """Name whoever a picture card stands for. Other languages may want an article for each rank."""
    label = Card(face=face(card)).label
    if rank(card) == "J":
        # Translators: A person with no name yet, inside a sentence: "the jack of clubs".
        return _("the {jack}", jack=label)
    return _("the {queen}", queen=label) if rank(card) == "Q" else _("the {king}", king=label)


@cache
def in_short(card: str) -> str:
    """Name a picture card by its rank and its suit's sign."""
    sign = _SIGNS[face(card)[-1]] + _AS_TEXT
    if rank(card) == "J":
        return _("Jack {suit}", suit=sign)
    return _("Queen {suit}", suit=sign) if rank(card) == "Q" else _("King {suit}", suit=sign)


@cache
def is_picture(card: str) -> bool:
    return rank(card) in PICTURES


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def pool(size: int) -> tuple[str, ...]:
    """Give the cards that a deck of this size, Joker included, is chosen from."""
    return ONE_PACK if size <= len(ONE_PACK) + 1 else TWO_PACKS


@lru_cache(maxsize=32)
def usual_deck(size: int, suits: tuple[str, ...] = SUITS) -> tuple[str, ...]:
    """Give even suits, about a quarter pictures, an ace, and numbers from light to heavy.

    The order of `suits` settles which suit gets which number.

    >>> usual_deck(12)
    ('QH', '8H', '3H', 'KS', '9S', '2S', 'JD', '10D', 'AC', '6C', 'JOKER')
    """
    return _filled((), pool(size), size, suits)


def resized(
    deck: Collection[str], size: int, bound: Sequence[str], suits: tuple[str, ...]
) -> tuple[str, ...]:
    """Only add to a deck, or only take from it. The `bound` faces stay, as far as they fit."""
    if len(deck) == size:
        return in_order(deck)
    had = [card for card in deck if card != JOKER]
    if len(deck) > size:
        room = max(size - 4, size // 2)  # The rest is for the Joker, an ace and two numbers.
        return _filled(bound[:room], had, size, suits)
    return _filled([*dict.fromkeys([*had, *bound])][: size - 1], pool(size), size, suits)


def _filled(
    start: Sequence[str], source: Iterable[str], size: int, suits: tuple[str, ...]
) -> tuple[str, ...]:
    """Add the cards that a deck most lacks, one at a time, and then the Joker."""
    deck, spare = [*start], [card for card in source if card not in start]
    held = Counter(part for card in deck for part in (suit(card), rank(card), face(card)))

    def surfeit(card: str) -> tuple[int, ...]:
        wants_picture = sum(held[each] for each in PICTURES) < size // 4
        kind, number = suit(card), rank(card)
        plenty = (is_picture(card) != wants_picture, held[kind], held[face(card)], held[number])
        return (*plenty, _SPREAD.index(number), suits.index(kind))

    while len(deck) < size - 1:
        card = min(spare, key=surfeit)
        spare.remove(card)
        deck.append(card)
        held.update((suit(card), rank(card), face(card)))
    return in_order([*deck, JOKER])
