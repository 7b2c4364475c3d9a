"""Lays out a whole game before it begins: which cards come up, and in what order."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from random import Random

from gloaming.games.prompt_deck import running_order, settings
from gloaming.games.prompt_deck.running_order import MOST_OFFERED, Step
from gloaming.games.prompt_deck.state import DEAL, State, Stretch
from gloaming.kit import Deck, Seat

_MOST_PARTS = 2_000
"""Parts come round again, so without this a game could be far longer than its deck."""
_SPARE_PARTS = 10
"""So many more are laid out from each pile, for a part of the last card to be changed for."""
_USUALLY_OFFERED = 3

_Laid = tuple[Step, list[int]]


def lay_out(deck: Deck, first: Seat, random: Random) -> State:
    piles = _Piles(deck, random)
    laid = [piles.lay(step) for step in running_order.steps(deck)]
    if not running_order.own_steps(deck):
        laid = _with_last_card(laid, settings.last_card_location(deck), random)
    order: list[int] = []
    stretches: list[Stretch] = []
    for step, cards in laid:
        if cards:
            order += cards
            played = (step.turns or 0) * len(step.piles) if step.kind == "assemble" else len(cards)
            stretches.append(Stretch(step, len(order), spare=max(0, len(cards) - played)))
    return State(tuple(order), first, stretches=tuple(stretches))


class _Piles:
    """The cards that no step has taken yet."""

    def __init__(self, deck: Deck, random: Random) -> None:
        self.random, self.parts_left = random, _MOST_PARTS
        self.whole: defaultdict[int, list[int]] = defaultdict(list)
        for index, card in enumerate(deck.cards):
            if not card.struck:
                self.whole[card.pile].append(index)
        self.taken: set[int] = set()

    def lay(self, step: Step) -> _Laid:
        """Give a step's cards, and the step with whatever its sheet left open settled."""
        if step.is_secret:
            return step, [DEAL]
        if step.kind == "assemble":
            return self._assemble(step.but(piles=tuple(filter(self.whole.get, step.piles))))
        if step.kind == "choose" and not step.size:
            left = len(self._left(step.piles, in_order=True))
            all_at_once = step.but(size=left, in_order=True)
            step = all_at_once if left <= MOST_OFFERED else step.but(size=_USUALLY_OFFERED)
        if step.kind == "rotate":
            columns = (self._left((pile,), step.in_order, step.turns) for pile in step.piles)
            cards = [card for card in chain(*zip_longest(*columns)) if card is not None]
        else:
            count = step.turns and step.turns * (step.size or 1)
            cards = self._left(step.piles, step.in_order, count)
        self.taken.update(cards)
        return step, cards

    def _left(self, piles: tuple[int, ...], in_order: bool, most: int | None = None) -> list[int]:
        cards = [card for pile in piles for card in self.whole[pile] if card not in self.taken]
        return cards[:most] if in_order else self.random.sample(cards, len(cards[:most]))

    def _assemble(self, step: Step) -> _Laid:
        longest = max((len(self.whole[pile]) for pile in step.piles), default=0)
        turns = step.turns or longest
        rounds = min(turns + min(longest, _SPARE_PARTS), self.parts_left // (len(step.piles) or 1))
        columns = [[*islice(self._parts(pile, step.in_order), rounds)] for pile in step.piles]
        cards = [*chain(*zip(*columns, strict=True))]
        self.parts_left -= len(cards)
        return step.but(turns=turns), cards

    def _parts(self, pile: int, in_order: bool) -> Iterator[int]:
        """A pile of parts is shuffled again when it runs out, so a short one does not end play."""
        while True:
            for card in self._left((pile,), in_order):
                self.taken.add(card)
                yield card
            self.taken.difference_update(self.whole[pile])


def _with_last_card(laid: list[_Laid], location: float, random: Random) -> list[_Laid]:
    """Make one step of all the prompts, and bring the last of them forward."""
    prompts = [card for step, cards in laid if step.kind == "draw" for card in cards]
    before, last = prompts[:-1], prompts[-1:]
    kept = _prompts_before_last(len(before), location, random)
    instructions = (each for each in laid if each[0].kind == "read")
    return [*instructions, (Step("draw"), [*before[:kept], *last])]


def _prompts_before_last(prompts: int, location: float, random: Random) -> int:
    if location >= 1:
        return int(location)
    if location > 0:
        return prompts - random.randint(0, int(prompts * location))
    return max(0, prompts + int(location))
