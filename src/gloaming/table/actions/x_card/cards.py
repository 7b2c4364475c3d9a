"""Striking a written card, public or secret, with its twins and its picture."""

from collections.abc import Iterable, Iterator

from gloaming.i18n import _, joined
from gloaming.kit import Card, Choice, DeckCard, Move, Offer, Pick, Register, Seat, View, Zone
from gloaming.table.actions import run_game
from gloaming.table.actions.base import UnsignedAction
from gloaming.table.actions.pause import pause
from gloaming.table.actions.x_card.base import FOR_GOOD, record_strike
from gloaming.table.model.draft import Draft
from gloaming.table.model.table import Table


def _cards_in_blocks(view: View) -> Iterator[Card]:
    for block in view.blocks:
        if isinstance(block, Zone):
            yield from block.cards
        elif isinstance(block, Register):
            yield from (card for item in block.items for card in item.cards)


def _by_index(cards: Iterable[Card]) -> dict[int, Card]:
    """A card that shows both its sides is known by the first."""
    return {card.index: card for card in reversed([*cards]) if card.index is not None}


def _public_cards(table: Table) -> dict[int, Card]:
    told = (card for entry in table.recent for card in table.rules.passage(entry).cards)
    return _by_index((*_cards_in_blocks(table.rules.view(None)), *told))


def _card_offers(table: Table, action: str, label: str, seen: dict[int, Card]) -> Iterator[Offer]:
    choices = tuple(
        Choice(
            str(index),
            card.top or card.bottom or card.alt,
            card.but(look="plain", caption="", meaning="", turning=False),
        )
        for index, card in sorted(seen.items())
        if not table.deck.cards[index].struck
    )
    if choices:
        card = Pick("card", choices, _("Which card"))
        yield Offer(action, label, (card,), hint=FOR_GOOD, lasting=True)


def _strike_card_offers(table: Table) -> Iterator[Offer]:
    if table.state is not None and table.deck.cards:
        yield from _card_offers(table, "strike-card", _("Strike a card"), _public_cards(table))


def _strike_secret_offers(table: Table, seat: Seat) -> Iterator[Offer]:
    if table.state is not None and table.deck.cards:
        own, public = (_by_index(_cards_in_blocks(table.rules.view(each))) for each in (seat, None))
        secret = {index: card for index, card in own.items() if index not in public}
        spare = _("Look at your cards afterwards, since you may be given another.")
        for offer in _card_offers(
            table, "strike-secret", _("Strike a secret card of yours"), secret
        ):
            yield offer.but(hint=joined((offer.hint, spare)))


def _words_of(card: DeckCard) -> tuple[str, ...]:
    return tuple(" ".join(side.casefold().split()) for side in (card.top, card.bottom))


def _without(struck: DeckCard, card: DeckCard) -> DeckCard:
    """Erase a struck card's words and its picture from any card that has either."""
    has_picture = bool(struck.picture) and card.picture == struck.picture
    words = _words_of(card)
    if words == _words_of(struck) if any(words) else has_picture:
        return DeckCard(pile=card.pile, struck=True)
    return card.but(picture="", alt="") if has_picture else card


def _strike_card(draft: Draft, move: Move) -> None:
    """Its twins go first, or one of them could be dealt in its place."""
    deck, chosen = draft.table.deck, int(move.one("card"))
    cards = [_without(deck.cards[chosen], card) for card in deck.cards]
    cards[chosen] = DeckCard(pile=cards[chosen].pile, struck=True)
    twins = [n for n, card in enumerate(cards) if card.struck and not deck.cards[n].struck]
    pause(draft)
    record_strike(draft)
    draft.update_table(deck=deck.but(cards=tuple(cards)))
    for index in twins:
        _take_out_of_play(draft, index)
    draft.seal()


def _take_out_of_play(draft: Draft, index: int) -> None:
    table = draft.table
    if table.snapshot.status == "playing":
        run_game.intervene(draft, lambda ctx: table.game.replace_card(table.state, index, ctx))


ACTIONS = {
    "strike-card": UnsignedAction(_strike_card_offers, _strike_card),
    "strike-secret": UnsignedAction(
        lambda table: (), _strike_card, own_offers=_strike_secret_offers
    ),
}
