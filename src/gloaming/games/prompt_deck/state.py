"""Where a game has got to."""

from gloaming.games.prompt_deck import settings
from gloaming.games.prompt_deck.dealing import INSTRUCTIONS
from gloaming.kit import Circle, Seat, Value


class State(Value, frozen=True):
    order: tuple[int, ...]
    """The cards of this game, by their index in the deck. Those to come are the only secret."""
    holder: Seat
    position: int = 0
    """The place in `order` of the card in hand; past the end when the game is over."""
    prompts: int = 0
    """How many have come up, counting the one in hand."""
    turned: bool = False

    @property
    def over(self) -> bool:
        return self.position >= len(self.order)

    @property
    def card(self) -> int:
        return self.order[self.position]

    def is_prompt(self, circle: Circle) -> bool:
        return circle.card(self.card).pile != INSTRUCTIONS

    def is_last(self, circle: Circle) -> bool:
        return self.next_position(circle) == len(self.order)

    def can_turn(self, circle: Circle) -> bool:
        has_back = bool(circle.card(self.card).back) and settings.reversible(circle.deck)
        return has_back and not self.turned

    def next_position(self, circle: Circle) -> int:
        """Find the next card that has not been struck, or the end."""
        ahead = range(self.position + 1, len(self.order))
        return next((n for n in ahead if not circle.card(self.order[n]).struck), len(self.order))

    def last_position(self, circle: Circle) -> int:
        ahead = reversed(range(self.position, len(self.order)))
        return next((n for n in ahead if not circle.card(self.order[n]).struck), self.position)

    def next_holder(self, circle: Circle) -> Seat:
        """Find who is next to the left, passing over anyone away unless everyone is."""
        present = [seat for seat in circle.seats if seat not in circle.away]
        return circle.left_of(self.holder, present or circle.seats)
