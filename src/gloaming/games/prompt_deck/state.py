"""Where a game has got to."""

from collections.abc import Iterator

from gloaming.games.prompt_deck import settings
from gloaming.games.prompt_deck.running_order import INSTRUCTIONS, Step
from gloaming.kit import Circle, Seat, Value

DEAL = -1
"""Stands in the order for a turn at which secret cards are dealt."""


class Stretch(Value, frozen=True):
    """The part of the order that one step plays. It begins where the one before ends."""

    step: Step
    end: int
    spare: int = 0
    """So many of its last cards have no turn of their own."""


class Secret(Value, frozen=True, array_like=True):
    seat: Seat
    card: int
    dealt_at: int
    """The position of its turn."""
    revealed: bool = False


class State(Value, frozen=True, omit_defaults=True):
    order: tuple[int, ...]
    """The cards of this game, by their index in the deck. Those to come are hidden."""
    holder: Seat
    position: int = 0
    """The place in `order` at which this turn's cards begin; past the end when the game is over."""
    prompts: int = 0
    """How many have come up, counting the one in hand."""
    turned: bool = False
    stretches: tuple[Stretch, ...] = ()
    chosen: int | None = None
    heard: tuple[Seat, ...] = ()
    """Who has answered a card that is for everyone, or has looked at what they were dealt."""
    looking: tuple[Seat, ...] = ()
    """Who has turned over what they were dealt this turn."""
    secrets: tuple[Secret, ...] = ()
    deals: tuple[int, ...] = ()
    """The positions at which secret cards have been dealt."""

    @property
    def over(self) -> bool:
        return self.position >= len(self.order)

    @property
    def card(self) -> int:
        return self.order[self.position] if self.chosen is None else self.chosen

    def stretch_at(self, position: int, circle: Circle) -> Stretch:
        if self.stretches:
            return next(each for each in self.stretches if position < each.end)
        # A game that was saved before there were steps.
        is_read = circle.card(self.order[position]).pile == INSTRUCTIONS
        return Stretch(Step("read" if is_read else "draw"), position + 1)

    def step(self, circle: Circle) -> Step:
        return self.stretch_at(self.position, circle).step

    def cards_at(self, position: int, circle: Circle) -> tuple[int, ...]:
        """Give the cards that a turn lays on the table, or `DEAL` alone."""
        stretch = self.stretch_at(position, circle)
        step = stretch.step
        width = {"choose": step.size, "assemble": len(step.piles)}.get(step.kind, 1)
        return self.order[position : min(position + width, stretch.end)]

    def on_table(self, circle: Circle) -> tuple[int, ...]:
        if self.chosen is not None:
            return (self.chosen,)
        cards = self.cards_at(self.position, circle)
        return tuple(card for card in cards if card != DEAL and not circle.card(card).struck)

    def is_choosing(self, circle: Circle) -> bool:
        return self.step(circle).kind == "choose" and self.chosen is None

    def is_prompt(self, circle: Circle) -> bool:
        step = self.step(circle)
        return not (step.kind == "read" or step.is_secret or self.is_choosing(circle))

    def is_last(self, circle: Circle) -> bool:
        return self.next_position(circle) == len(self.order)

    def can_turn(self, circle: Circle) -> bool:
        backs = any(circle.card(card).back for card in self.on_table(circle))
        shown = settings.reversible(circle.deck) and not self.is_choosing(circle)
        return backs and shown and not self.turned

    def next_position(self, circle: Circle) -> int:
        """Find the next turn that no strike has spoilt, or the end."""
        return next(self._turns_ahead(circle), len(self.order))

    def last_position(self, circle: Circle) -> int:
        """Find the ending: the last turn, or the first of a last step whose order is fixed."""
        ahead = [*self._turns_ahead(circle)] or [self.position]
        final = self.stretch_at(ahead[-1], circle)
        if final.step.in_order and final != self.stretch_at(self.position, circle):
            return next(each for each in ahead if self.stretch_at(each, circle) == final)
        return ahead[-1]

    def _turns_ahead(self, circle: Circle) -> Iterator[int]:
        position = self.position + len(self.cards_at(self.position, circle))
        while position < len(self.order):
            cards, stretch = self.cards_at(position, circle), self.stretch_at(position, circle)
            enough = any if stretch.step.kind == "choose" else all
            is_whole = enough(card == DEAL or not circle.card(card).struck for card in cards)
            if is_whole and position < stretch.end - stretch.spare:
                yield position
            position += len(cards)

    def unheard(self, circle: Circle) -> tuple[Seat, ...]:
        """List who has yet to be heard this turn, going left from the holder."""
        waited_for = [seat for seat in _present(circle) if seat not in self.heard]
        return circle.leftwards(self.holder, waited_for)

    def next_holder(self, circle: Circle) -> Seat:
        return circle.left_of(self.holder, _present(circle))


def _present(circle: Circle) -> tuple[Seat, ...]:
    """Those who are away are passed over, unless everyone is."""
    return tuple(seat for seat in circle.seats if seat not in circle.away) or circle.seats
