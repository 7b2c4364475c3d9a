"""What the table itself writes in the journal."""

import sys
from collections.abc import Mapping

from gloaming.kit import Circle, Event, Mode, SceneEnded, Seat, Words, events_in, listed
from gloaming.kit.journal import Manner
from gloaming.table.model.snapshot import MODES


class Line(Event, frozen=True, omit_defaults=True):
    """A player's own words. Each manner is a kind of entry."""

    speaker: str | Words | None = None


class Speech(Line, frozen=True):
    style = "speech"


class Thought(Line, frozen=True):
    style = "thought"


class Narration(Line, frozen=True):
    style = "narration"


class Secret(Line, frozen=True):
    style = "secret"


class Manifestation(Line, frozen=True):
    style = "manifestation"


class Record(Line, frozen=True):
    style = "record"


class Talk(Line, frozen=True):
    style = "talk"


LINES: Mapping[Manner, type[Line]] = {
    "speech": Speech,
    "thought": Thought,
    "narration": Narration,
    "secret": Secret,
    "manifestation": Manifestation,
    "record": Record,
    "talk": Talk,
}
STORY_LINES = tuple(manner for manner in LINES if manner != "talk")


class Aside(Event, frozen=True):
    """About the table and not the story, so it stays out of the book."""

    style = "aside"


class GameBegan(Aside, frozen=True):
    seats: tuple[Seat, ...]

    def tell(self, circle: Circle, by: str) -> str:
        return f"The game begins with {listed(map(circle.name, self.seats))}."


class GameEnded(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return "The game is over."


class SeatTaken(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} takes a seat."


class SeatHandedOver(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return f"The table gives a seat to {by}, on a new device."


class SeatLeft(Aside, frozen=True):
    seat: Seat
    removed: bool

    def tell(self, circle: Circle, by: str) -> str:
        name = circle.name(self.seat)
        return f"The table goes on without {name}." if self.removed else f"{name} has left."


class PresenceChanged(Aside, frozen=True):
    seat: Seat
    away: bool

    def tell(self, circle: Circle, by: str) -> str:
        return f"{circle.name(self.seat)} is {'away for now' if self.away else 'back'}."


class Renamed(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} has changed their name."


class ModeChanged(Aside, frozen=True):
    mode: Mode

    def tell(self, circle: Circle, by: str) -> str:
        return f"We now play {MODES[self.mode].lower()}."


class DeckChanged(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} has changed the cards."


class WatchingChanged(Aside, frozen=True):
    allowed: bool

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} {'makes a link for watching' if self.allowed else 'shuts out all who watch'}."


class WebhookChanged(Aside, frozen=True):
    on: bool

    def tell(self, circle: Circle, by: str) -> str:
        return f"Notices to the table’s chat are {'on' if self.on else 'off'}."


class VoteCalled(Aside, frozen=True):
    question: str

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} calls a vote." if by else "Someone is at the door."


class VoteEnded(Aside, frozen=True):
    question: str
    carried: bool

    def tell(self, circle: Circle, by: str) -> str:
        return "The table agrees." if self.carried else "The table says no."


class Undone(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} takes back a step." if by else "The table takes back a step."


class EndedFor(Aside, frozen=True):
    seat: Seat

    def tell(self, circle: Circle, by: str) -> str:
        return f"{by} ends the scene for {circle.name(self.seat)}."


class Covered(Aside, frozen=True):
    seat: Seat

    def tell(self, circle: Circle, by: str) -> str:
        return f"The table moves for {circle.name(self.seat)}."


class LastCall(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return f"{by or 'The table'} is ready to end the scene. This is the last call."


class SceneReopened(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return "The scene goes on."


class CheckedIn(Aside, frozen=True):
    gently: bool

    def tell(self, circle: Circle, by: str) -> str:
        return "Everyone is ready." + " Someone asks that we go gently." * self.gently


class Paused(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return "The table is paused."


class Resumed(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return "Play goes on."


class Struck(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return "Something has been struck from the story."


class LimitsChanged(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return "The lines and veils have changed."


EVENTS: tuple[type[Event], ...] = (SceneEnded, *events_in(sys.modules[__name__]))
