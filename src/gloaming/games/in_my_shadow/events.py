"""What In My Shadow's journal records, and how it is told."""

from gloaming.games.in_my_shadow.pack import JOKER
from gloaming.games.in_my_shadow.script import ACTS, act_name
from gloaming.games.in_my_shadow.state import MAIN
from gloaming.kit import Card, Circle, Event, Seat, Telling, Value, counted


def _card(face: str) -> str:
    return f"the {Card(face=face).name}"


class Shown(Value, frozen=True):
    seat: Seat
    face: str


class Cast(Value, frozen=True):
    person: str
    seat: Seat


class CardsLeftOut(Event, frozen=True):
    style = "aside"
    count: int

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} sets {counted(self.count, 'card')} aside for the table."


class ActBegan(Event, frozen=True):
    style = "chapter"
    act: int

    def tell(self, circle: Circle, by: str) -> Telling:
        act = ACTS[self.act - 1]
        return Telling(f"{act_name(self.act)}: {act.title}", act.setting.partition(". ")[0] + ".")


class TimeFrameSet(Event, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return "This act takes place:"


class TradeAsked(Event, frozen=True):
    style = "aside"
    count: int

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} asks to trade {counted(self.count, 'card')}."


class TradeAnswered(Event, frozen=True):
    style = "aside"
    yes: bool

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} is {'for' if self.yes else 'against'} the trade."


class TradeRefused(Event, frozen=True):
    style = "aside"

    def tell(self, circle: Circle, by: str) -> str:
        return "The trade does not happen."


class CardsChosen(Event, frozen=True):
    style = "aside"

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} has chosen what to pass."


class CardsTraded(Event, frozen=True):
    style = "aside"
    count: int

    def tell(self, circle: Circle, by: str) -> str:
        return f"Everyone passes {counted(self.count, 'card')} to the left."


class CardLaid(Event, frozen=True):
    style = "aside"
    face: str

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} lays {_card(self.face)}."


class CardTakenBack(Event, frozen=True):
    style = "aside"
    face: str

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} takes back {_card(self.face)}."


class ChipPassed(Event, frozen=True):
    style = "aside"
    director: Seat

    def tell(self, circle: Circle, by: str) -> str:
        return f"The director’s chip passes to {circle.name(self.director)}."


class SceneBegan(Event, frozen=True):
    style = "scene"
    act: int
    scene: int
    director: Seat
    cards: tuple[Shown, ...]
    cast: tuple[Cast, ...] = ()

    def tell(self, circle: Circle, by: str) -> Telling:
        parts = (f"{circle.name(c.seat)} plays {circle.character(c.person)}." for c in self.cast)
        return Telling(
            f"Scene {self.scene}, directed by {circle.name(self.director)}",
            " ".join(parts),
            tuple(Card(face=card.face, caption=circle.name(card.seat)) for card in self.cards),
        )


class PersonProposed(Event, frozen=True):
    style = "aside"
    face: str

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} suggests that {_card(self.face)} is:"


class CharacterBound(Event, frozen=True):
    face: str

    def tell(self, circle: Circle, by: str) -> str:
        who, card = circle.character(self.face), _card(self.face)
        if who == card:
            return f"Someone close to {circle.character(MAIN)} comes in with {card}."
        return f"From now on {card} is {who}."


class CharacterAdded(Event, frozen=True):
    style = "aside"

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} adds to the cast:"


class CharacterDescribed(Event, frozen=True):
    style = "aside"
    person: str
    detail: str

    def tell(self, circle: Circle, by: str) -> str:
        whose = "the Main Character’s" if self.person == MAIN else "someone’s"
        return f"{by} writes down {whose} {self.detail}:"


class CharacterNoted(Event, frozen=True):
    style = "aside"
    person: str

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} notes of {circle.character(self.person)}:"


class FateRecorded(Event, frozen=True):
    style = "aside"
    person: str
    dead: bool
    unborn: bool

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} records whether {circle.character(self.person)} is living, and when."


class PartGiven(Event, frozen=True):
    person: str
    actor: Seat | None

    def tell(self, circle: Circle, by: str) -> str:
        who = circle.character(self.person)
        return f"{circle.name(self.actor)} plays {who}." if self.actor else f"Nobody plays {who}."


class PartPlanned(PartGiven, frozen=True):
    """Casting before the scene has begun. The scene's own heading repeats it."""

    style = "aside"


class TellerNamed(Event, frozen=True):
    face: str
    seat: Seat | None

    def tell(self, circle: Circle, by: str) -> str:
        if self.face == JOKER and self.seat:
            return f"The secrets fall to {circle.name(self.seat)}, who has had this act’s Joker."
        return f"The secrets are told by {circle.character(self.face)}."


class MainCharacterEntered(Event, frozen=True):
    style = "entrance"
    seat: Seat

    def tell(self, circle: Circle, by: str) -> str:
        return f"{circle.name(self.seat)} enters as {circle.character(MAIN)}."


class MainCharacterLeft(Event, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} steps out of the scene as {circle.character(MAIN)}."


class NoteRead(Event, frozen=True):
    style = "entrance"

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} reads a note left by {circle.character(MAIN)}."
