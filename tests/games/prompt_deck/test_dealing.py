from random import Random

import pytest

from gloaming.games.prompt_deck.dealing import lay_out
from gloaming.kit import Deck, DeckCard

INSTRUCTIONS, LAST = (0, 1), 10
PILES = [0, 0, *[1] * 4, *[2] * 4, 10]


def deals(**settings: str) -> set[tuple[int, ...]]:
    cards = tuple(DeckCard("a", pile=pile) for pile in PILES)
    deck = Deck(cards, settings=tuple(settings.items()))
    return {lay_out(deck, "a", Random(seed)).order for seed in range(100)}


def piles(**settings: str) -> set[tuple[int, ...]]:
    return {tuple(PILES[index] for index in order) for order in deals(**settings)}


def test_instructions_keep_their_order_and_each_pile_is_shuffled_within_itself():
    assert piles() == {tuple(PILES)}
    assert {order[:2] for order in deals()} == {INSTRUCTIONS}
    assert {order[2] for order in deals()} == {2, 3, 4, 5}
    assert all(sorted(order) == list(range(11)) for order in deals())


@pytest.mark.parametrize(
    ("counts", "drawn"),
    [("1,2,1", (1, 2, 2, 10)), ("0,9,0,7", (2, 2, 2, 2)), ("1", (1, 2, 2, 2, 2, 10))],
)
def test_so_many_cards_are_drawn_from_each_pile(counts, drawn):
    assert piles(cardsDrawnPerDeck=counts) == {(0, 0, *drawn)}


@pytest.mark.parametrize(
    ("location", "prompts"),
    [("3", {3}), ("99", {8}), ("-2", {6}), ("-99", {0}), ("0", {8}), ("0.25", {6, 7, 8})],
)
def test_the_last_card_comes_where_the_sheet_says(location, prompts):
    orders = deals(setLastCardLocation=location)
    assert {order[-1] for order in orders} == {LAST}
    assert {len(order) - len(INSTRUCTIONS) - 1 for order in orders} == prompts


def test_a_pile_that_is_all_struck_does_not_shift_the_counts():
    cards = (DeckCard(pile=1, struck=True), DeckCard("a", pile=2), DeckCard("b", pile=2))
    deck = Deck(cards, settings=(("cardsDrawnPerDeck", "1,2"),))
    assert sorted(lay_out(deck, "a", Random(1)).order) == [1, 2]
