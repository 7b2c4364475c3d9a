"""The order in which a deck's cards come up."""

from collections import defaultdict
from itertools import zip_longest
from random import Random

from gloaming.games.prompt_deck import settings
from gloaming.kit import Deck

INSTRUCTIONS = 0
"""The pile that is read in order before play."""


def deal(deck: Deck, random: Random) -> tuple[int, ...]:
    """Give the cards of one game, by index: the instructions, then prompts pile by pile."""
    piles: defaultdict[int, list[int]] = defaultdict(list)
    for index, card in enumerate(deck.cards):
        pile = piles[card.pile]  # a pile keeps its place even if all its cards are struck
        if not card.struck:
            pile.append(index)
    instructions = piles.pop(INSTRUCTIONS, [])
    counts = settings.drawn_per_pile(deck)[: len(piles)]
    prompts: list[int] = []
    for number, count in zip_longest(sorted(piles), counts):
        random.shuffle(piles[number])
        prompts += piles[number][:count]
    before, last = prompts[:-1], prompts[-1:]
    kept = _prompts_before_last(len(before), settings.last_card_location(deck), random)
    return (*instructions, *before[:kept], *last)


def _prompts_before_last(prompts: int, location: float, random: Random) -> int:
    if location >= 1:
        return int(location)
    if location > 0:
        return prompts - random.randint(0, int(prompts * location))
    return max(0, prompts + int(location))
