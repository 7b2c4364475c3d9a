"""A deck's cards as they are shown. Their text may hold markup, so it is shown in no other way."""

from gloaming.games.prompt_deck import settings
from gloaming.games.prompt_deck.running_order import INSTRUCTIONS, own_steps, pile_names
from gloaming.kit import Card, Deck, _


def front(deck: Deck, index: int) -> Card:
    card = deck.cards[index]
    return Card(
        top=card.top,
        bottom=card.bottom,
        picture=card.picture,
        alt=card.alt,
        markup=True,
        index=index,
    )


def back(deck: Deck, index: int) -> Card:
    return Card(
        bottom=deck.cards[index].back, caption=_("The other side"), markup=True, index=index
    )


def sides(deck: Deck, index: int) -> tuple[Card, ...]:
    """Give a card's front, and its back if it has one that is played."""
    has_back = deck.cards[index].back and settings.reversible(deck)
    return (front(deck, index), back(deck, index)) if has_back else (front(deck, index),)


def part(deck: Deck, index: int) -> Card:
    return front(deck, index).but(look="part", caption=pile_title_of(deck, index))


def pile_title_of(deck: Deck, index: int) -> str:
    pile = deck.cards[index].pile
    return pile_titles(deck, {pile})[pile]


def pile_titles(deck: Deck, piles: set[int]) -> dict[int, str]:
    names = pile_names(deck)
    if INSTRUCTIONS in piles and not own_steps(deck):
        names.setdefault(INSTRUCTIONS, _("Instructions"))
    return {n: names.get(n) or _("Pile {number}", number=str(n)) for n in sorted(piles)}
