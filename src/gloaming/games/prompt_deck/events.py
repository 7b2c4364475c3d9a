"""What the journal records."""

from gloaming.games.prompt_deck import faces
from gloaming.kit import Card, Circle, Event, Seat, Telling


class InstructionRead(Event, frozen=True):
    seat: Seat
    card: int

    def tell(self, circle: Circle, by: str) -> Telling:
        text = f"{circle.name(self.seat)} read an instruction."
        return _showing(text, faces.front(circle.deck, self.card), circle)


class SceneBegan(Event, frozen=True):
    style = "scene"

    seat: Seat
    card: int
    number: int
    last: bool

    def tell(self, circle: Circle, by: str) -> Telling:
        which = "The last card" if self.last else f"Prompt {self.number}"
        text = f"{which}, drawn by {circle.name(self.seat)}"
        return _showing(text, faces.front(circle.deck, self.card), circle)


class CardPassed(Event, frozen=True):
    to: Seat

    def tell(self, circle: Circle, by: str) -> str:
        return f"The card passed to {circle.name(self.to)}."


class CardTurned(Event, frozen=True):
    card: int

    def tell(self, circle: Circle, by: str) -> Telling:
        return _showing(f"{by} turned the card over.", faces.back(circle.deck, self.card), circle)


def _showing(text: str, card: Card, circle: Circle) -> Telling:
    if card.index is not None and circle.card(card.index).struck:
        return Telling(text, detail="The card was struck.")
    return Telling(text, cards=(card,))
