"""What Shade's journal records, and how it is told."""

from typing import Any

from gloaming.games.shade.cards import DEATH, losing, shown, unstruck
from gloaming.games.shade.script import STAGE_TEXTS, scene_heading
from gloaming.games.shade.state import SceneType, stage_name
from gloaming.kit import Circle, Event, Seat, Style, Telling, listed


class HandDealt(Event, frozen=True):
    seat: Seat
    cards: tuple[int, ...]

    def tell(self, circle: Circle, by: str) -> Telling:
        cards = shown(unstruck(self.cards, circle), circle, "plain")
        return Telling(f"{circle.character(self.seat)} is dealt a life.", cards=cards)

    def data(self, circle: Circle) -> dict[str, Any]:
        cards = [circle.card(index) for index in unstruck(self.cards, circle)]
        return {
            "seat": self.seat,
            "cards": [{"trait": card.top, "ability": card.bottom} for card in cards],
        }


class CardReplaced(HandDealt, frozen=True):
    def tell(self, circle: Circle, by: str) -> Telling:
        cards = shown(unstruck(self.cards, circle), circle, "plain")
        return Telling(f"{circle.character(self.seat)} is dealt another card.", cards=cards)


class CharacterNamed(Event, frozen=True):
    style = "aside"

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} names their character:"


class StageBegan(Event, frozen=True):
    style = "chapter"
    stage: int
    opener: Seat

    def tell(self, circle: Circle, by: str) -> Telling:
        return Telling(stage_name(self.stage).capitalize(), STAGE_TEXTS[self.stage - 1])


class EpiloguesBegan(Event, frozen=True):
    style = "chapter"

    def tell(self, circle: Circle, by: str) -> Telling:
        return Telling("Epilogues", "One moment from each life, when it was good.")


class SceneBegan(Event, frozen=True):
    style = "scene"
    type: SceneType
    seat: Seat
    stage: int
    cards: tuple[int, ...] = ()

    def tell(self, circle: Circle, by: str) -> Telling:
        heading = scene_heading(self.type, circle.character(self.seat), self.stage)
        return Telling(heading, _traits(self.cards, circle))

    def data(self, circle: Circle) -> dict[str, Any]:
        return {"type": self.type, "seat": self.seat}


class EpilogueSet(Event, frozen=True):
    seat: Seat
    stage: int
    cards: tuple[int, ...]

    def tell(self, circle: Circle, by: str) -> Telling:
        text = f"{circle.character(self.seat)} is remembered in {stage_name(self.stage)}."
        return Telling(text, _traits(self.cards, circle))

    def data(self, circle: Circle) -> dict[str, Any]:
        return {"seat": self.seat, "stage": self.stage}


def _traits(cards: tuple[int, ...], circle: Circle) -> str:
    return " · ".join(circle.card(index).top for index in unstruck(cards, circle))


class GuestInvited(Event, frozen=True):
    director: Seat
    guest: Seat
    extra: bool = False
    named: bool = False
    """The part was typed, and follows as the entry's text."""
    late: bool = False
    """Added afterwards, by a director who pointed and forgot to tap."""
    ghost: bool = False
    """They drew the last living character's Death, and come to that scene as they are."""

    @property
    def style(self) -> Style:  # type: ignore[override]
        # By then the scene is over, and the book would put this under the wrong heading.
        return "aside" if self.late else "event"

    def tell(self, circle: Circle, by: str) -> str:
        if self.late:
            return f"{circle.name(self.guest)} was in {circle.name(self.director)}’s scene too."
        if self.extra:
            part = ":" if self.named else " someone else."
            return f"{circle.name(self.guest)} stands to play{part}"
        return f"{'The ghost of ' * self.ghost}{circle.character(self.guest)} comes into the scene."


class SatDown(Event, frozen=True):
    style = "aside"
    seat: Seat

    def tell(self, circle: Circle, by: str) -> str:
        return f"{circle.name(self.seat)} sits down."


class GhostManifested(Event, frozen=True):
    style = "entrance"
    ghost: Seat
    card: int

    def tell(self, circle: Circle, by: str) -> Telling:
        text = f"The ghost of {circle.character(self.ghost)} makes itself known."
        return Telling(text, circle.card(self.card).bottom)

    def data(self, circle: Circle) -> dict[str, Any]:
        return {"ghost": self.ghost, "ability": circle.card(self.card).bottom}


class ExtraBroughtIn(Event, frozen=True):
    style = "entrance"
    ghost: Seat
    named: bool = False

    def tell(self, circle: Circle, by: str) -> str:
        ending = ":" if self.named else "."
        return f"The ghost of {circle.character(self.ghost)} brings in a living person{ending}"


class ExtraLeft(Event, frozen=True):
    style = "aside"
    ghost: Seat

    def tell(self, circle: Circle, by: str) -> str:
        return f"The person {circle.name(self.ghost)} was playing leaves the scene."


class DrawBegan(Event, frozen=True):
    style = "scene"
    stage: int
    resumed: bool
    """A death scene has come between."""

    def tell(self, circle: Circle, by: str) -> str:
        return "The draw goes on" if self.resumed else "The draw"


class DrawerChosen(Event, frozen=True):
    style = "aside"
    seat: Seat
    drawer: Seat

    def tell(self, circle: Circle, by: str) -> str:
        return f"{circle.name(self.drawer)} will draw from {circle.name(self.seat)}’s hand."


class CardDrawn(Event, frozen=True):
    seat: Seat
    drawer: Seat | None
    card: int | None

    def tell(self, circle: Circle, by: str) -> Telling:
        who = circle.character(self.seat)
        drawer = circle.character(self.drawer) if self.drawer else "Time"
        if self.card is None:
            return Telling(f"{drawer} draws Death from {who}’s hand.", cards=(DEATH,))
        cards = shown(unstruck([self.card], circle), circle, "lost")
        return Telling(f"{drawer} draws, and {who} {losing(self.card, circle)}.", cards=cards)

    def data(self, circle: Circle) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "drawer": self.drawer,
            "death": self.card is None,
            "trait": None if self.card is None else circle.card(self.card).top,
        }


class HauntingBegan(Event, frozen=True):
    ghost: Seat
    haunts: Seat

    def tell(self, circle: Circle, by: str) -> str:
        return f"{circle.character(self.ghost)} now haunts {circle.character(self.haunts)}."


class SurvivorDied(Event, frozen=True):
    seat: Seat
    ghosts: tuple[Seat, ...]

    def tell(self, circle: Circle, by: str) -> str:
        company = listed(map(circle.character, self.ghosts))
        ending = f", still haunted by {company}." if company else "."
        return f"Some time later {circle.character(self.seat)} dies{ending}"


class ScenePutOff(Event, frozen=True):
    seat: Seat
    skipped: bool

    def tell(self, circle: Circle, by: str) -> str:
        return "This scene goes untold." if self.skipped else "This scene will be told later."


class CharacterLeft(Event, frozen=True):
    seat: Seat

    def tell(self, circle: Circle, by: str) -> str:
        return f"{circle.character(self.seat)} passes out of the story."
