"""What In My Shadow's journal records, and how it is told."""

from gloaming.games.in_my_shadow.hands import capitalised, meaning
from gloaming.games.in_my_shadow.pack import JOKER, called, is_picture
from gloaming.games.in_my_shadow.script import ACTS, act_name
from gloaming.games.in_my_shadow.state import MAIN
from gloaming.kit import Card, Circle, Event, Seat, Telling, Value, counted, listed


def _taking(actor: Seat | None, person: str, circle: Circle) -> str:
    if actor is None:
        return f"{capitalised(circle.character(person))} is out of the scene."
    # Not "plays": an unnamed person goes by their card, which would read as laying it.
    return f"{circle.name(actor)} takes the part of {circle.character(person)}."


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
        return f"{by} sets {counted(self.count, 'card')} aside."


class ActBegan(Event, frozen=True):
    style = "chapter"
    act: int

    def tell(self, circle: Circle, by: str) -> Telling:
        act = ACTS[self.act - 1]
        return Telling(f"{act_name(self.act)}: {act.title}", act.setting.partition(". ")[0] + ".")


class TimeFrameSet(Event, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return "The time of this act:"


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
        return f"{by} lays {called(self.face)}."


class CardTakenBack(Event, frozen=True):
    style = "aside"
    face: str

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} takes back {called(self.face)}."


class ChipPassed(Event, frozen=True):
    style = "aside"
    director: Seat

    def tell(self, circle: Circle, by: str) -> str:
        return f"{circle.name(self.director)} is now the director."


class SceneBegan(Event, frozen=True):
    style = "scene"
    act: int
    scene: int
    director: Seat
    cards: tuple[Shown, ...]
    cast: tuple[Cast, ...] = ()

    def tell(self, circle: Circle, by: str) -> Telling:
        def captioned(card: Shown) -> Card:
            caption = f"{circle.name(card.seat)} · {meaning(card.face, self.act)}"
            return Card(face=card.face, caption=caption)

        return Telling(
            f"Scene {self.scene}, directed by {circle.name(self.director)}",
            " ".join(_taking(part.seat, part.person, circle) for part in self.cast),
            tuple(map(captioned, self.cards)),
        )


class PersonProposed(Event, frozen=True):
    style = "aside"
    face: str

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} suggests that {called(self.face)} is:"


class CharacterBound(Event, frozen=True):
    face: str

    def tell(self, circle: Circle, by: str) -> str:
        who, card = circle.character(self.face), called(self.face)
        return "" if who == card else f"From now on {card} is {who}."


class CharacterAdded(Event, frozen=True):
    style = "aside"

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} adds to the cast:"


class CharacterDescribed(Event, frozen=True):
    style = "aside"
    person: str
    detail: str

    def tell(self, circle: Circle, by: str) -> str:
        if self.person == MAIN:
            return f"{by} writes down the Main Character’s {self.detail}:"
        who = called(self.person) if is_picture(self.person) else "a minor character"
        return f"{by} gives a name to {who}:"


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
        facts = ["has died"] * self.dead + ["is not yet born in the childhood act"] * self.unborn
        return f"{by} notes that {circle.character(self.person)} {listed(facts) or 'is living'}."


class PartGiven(Event, frozen=True):
    person: str
    actor: Seat | None

    def tell(self, circle: Circle, by: str) -> str:
        return _taking(self.actor, self.person, circle)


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
        return f"{by}, as {circle.character(MAIN)}, leaves the scene."


class NoteRead(Event, frozen=True):
    style = "entrance"

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} reads a note left by {circle.character(MAIN)}."
