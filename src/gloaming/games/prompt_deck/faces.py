"""A deck's cards as they are shown. Their text may hold markup, so it is shown in no other way."""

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
