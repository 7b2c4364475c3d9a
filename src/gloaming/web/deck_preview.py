"""One page of a deck, pile by pile, as the Cards page shows it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from gloaming.cards.markup import safe_html
from gloaming.i18n import _, ngettext
from gloaming.kit import Card, Deck, DeckCard, Pile

_PAGE_CARDS, _PAGE_TEXT = 100, 50_000


class Shown(NamedTuple):
    pile: Pile | None
    size: int
    cards: list[Card]
    """Empty for a secret pile that is kept from view."""


class Preview(NamedTuple):
    piles: list[Shown]
    next: int | None
    """Where the next page starts."""


def preview(deck: Deck, piles: dict[int, Pile], start: int, spoils: bool) -> Preview:
    """`start` counts the cards that are not struck."""
    kept = [card for card in deck.cards if not card.struck]
    sizes = dict.fromkeys(piles, 0)
    for card in kept if piles else ():
        sizes[card.pile] += 1
    shown: list[Shown] = []
    end, count, length = start, 0, 0
    for card, same in groupby(kept[start:]):
        if count >= _PAGE_CARDS or length >= _PAGE_TEXT:
            return Preview(shown, end)
        pile, copies = piles.get(card.pile), len([*same])
        if not shown or shown[-1].pile != pile:
            shown.append(Shown(pile, sizes.get(card.pile, len(kept)), []))
        if spoils or not (pile and pile.secret):
            shown[-1].cards.extend(_sides(card, copies))
            count += 1
            length += len(card.top) + len(card.bottom) + len(card.back) + len(card.alt)
        end += copies
    return Preview(shown, None)


def _sides(card: DeckCard, copies: int) -> Iterator[Card]:
    caption = ngettext("{count} copy", "{count} copies", copies) if copies > 1 else ""
    yield Card(
        top=card.top, bottom=card.bottom, picture=card.picture, alt=card.alt, caption=caption
    )
    if card.back:
        yield Card(bottom=card.back, caption=_("Its other side"))


def formatted(piles: Sequence[Shown]) -> list[Shown]:
    """Turn the cards' markup into HTML. It is a job for a worker."""

    def as_html(card: Card) -> Card:
        top, bottom = (Markup(safe_html(half)) for half in (card.top, card.bottom))
        return card.but(top=top, bottom=bottom, markup=True)

    return [each._replace(cards=[*map(as_html, each.cards)]) for each in piles]
