"""What is stored of a table: one snapshot, its journal, and the steps that can be undone.

These shapes are a stored format. Add fields with defaults; never rename or remove one.
"""

from collections.abc import Mapping
from typing import Literal, Self, TypeAlias

from msgspec import Raw

from gloaming.i18n import _
from gloaming.kit import Changes, Event, Mode, Move, Seat, Setting, Value, Words
from gloaming.kit.journal import Manner

Presence: TypeAlias = Literal["present", "away", "vacant", "gone"]
"""A seat is `vacant` from when its player leaves until the game has been told."""

Unseating: TypeAlias = Literal["removed", "moved"]
UNSEATED: Mapping[Unseating, str] = {
    "removed": _("The table has gone on without you."),
    "moved": _("Your seat is now on another device."),
}

NoticeFailure: TypeAlias = Literal["unreachable", "refused", "needs-thread", "not-allowed", "gone"]
"""Why the latest notice did not get through. A receiver that is `gone` has been removed."""

MODES: Mapping[Mode, str] = {
    "spoken": _("Aloud, in a room or on a call"),
    "written": _("In writing, all at the same time"),
    "post": _("By post, whenever each of us can"),
}


def mode_named(name: str) -> Mode | None:
    return next((mode for mode in MODES if mode == name), None)


class Player(Value, frozen=True, omit_defaults=True):
    id: Seat
    name: str
    holder: str
    """The hash of the token that holds this seat."""
    presence: Presence = "present"
    played: bool = False
    stand_in: bool = False
    preferences: tuple[str, ...] = ()
    seen: int = 0
    """The last entry that they have read: by post, on their word, and otherwise by moving."""
    last_line: int = 0
    last_sent: int = 0
    """Unlike `last_line`, it may be talk, or a line that joined an earlier scene."""
    handover: tuple[str, int] | None = None
    """The hash of a one-time link to another device, and when it expires."""
    push: str | None = None
    sitting: int = 0
    """The latest sitting in which they have done anything signed."""
    push_failure: NoticeFailure | None = None
    push_language: str = "en"
    key: str | None = None
    """The hash of the seat key that brings this seat to any device."""

    @property
    def seated(self) -> bool:
        return self.presence in ("present", "away")

    @property
    def has_written(self) -> bool:
        return bool(self.last_line or self.last_sent)


class Knock(Value, frozen=True):
    """A request to be let in, which the table votes on."""

    seat: Seat
    name: str
    holder: str
    key: str | None = None


class Motion(Value, frozen=True, omit_defaults=True):
    """An open vote."""

    id: int
    question: str
    opened: int
    by: Seat | None = None
    subject: Seat | None = None
    """Whom it is about. They have no vote."""
    about: str = ""
    knock: Knock | None = None
    yes: tuple[Seat, ...] = ()
    no: tuple[Seat, ...] = ()


class RollCall(Value, frozen=True, omit_defaults=True):
    """Asks everyone present: a check-in, or the last call before `seat` makes `move`."""

    id: int
    answered: tuple[Seat, ...] = ()
    gently: bool = False
    seat: Seat | None = None
    move: Move | None = None

    @property
    def is_check_in(self) -> bool:
        return self.move is None


class Finish(Value, frozen=True, omit_defaults=True):
    """The table would like to finish so many `minutes` after `since`."""

    minutes: int
    since: int = 0
    """It is 0 in the lobby, where the time is counted from the start."""
    measured: int = 0
    left: float = 0
    """The pace is judged from the time `measured`, when the game expected so many minutes more."""


class Sitting(Value, frozen=True, omit_defaults=True):
    """A stretch of play with no long break in it."""

    number: int = 0
    hour: int | None = None
    """Of the latest signed move. Play by post keeps none."""
    first_entry: int = 0


class Wait(Value, frozen=True, omit_defaults=True):
    """By post, the table waits through `last_day`, which is in days since 1970."""

    last_day: int
    reminded: bool = False


class PastVoice(Value, frozen=True, array_like=True):
    manner: Manner
    speaker: str | Words | None


class PastScene(Value, frozen=True):
    """The voices that each seat had when a scene ended, at the entry `ended`."""

    ended: int
    voices: Mapping[Seat, tuple[PastVoice, ...]]


class LateLine(Value, frozen=True, array_like=True):
    entry: int
    joins: int
    seat: Seat


class Snapshot(Value, frozen=True, omit_defaults=True):
    game: str
    mode: Mode
    status: Literal["lobby", "playing", "finished"] = "lobby"
    paused: bool = False
    pauses: int = 0
    """Rises whenever a pause is asked for again, or lifted."""
    asked_again: int = 0
    """How often the present pause has been."""
    practice: bool = False
    options: Mapping[str, Setting] = {}
    first: Seat | None = None
    players: tuple[Player, ...] = ()
    unsettled: bool = False
    """Someone has come, gone or changed a preference, and the game has yet to be told."""
    enough: int | None = None
    """The table has agreed to go on with so few."""
    entries: int = 0
    moved: int = 0
    """The last entry that a step of the game made, or the last line to be taken back."""
    edition: int = 0
    """Rises whenever something already in the story changes."""
    undo: tuple[int, ...] = ()
    motions: tuple[Motion, ...] = ()
    roll_call: RollCall | None = None
    gently: bool = False
    """Someone asked for that at the check-in."""
    gently_at: int = 0
    """The entry in which someone last asked for that during play."""
    scene_ends: tuple[int, int] = (0, 0)
    """The entries that ended the last two scenes."""
    past_scene: PastScene | None = None
    late_lines: tuple[LateLine, ...] = ()
    """Each line that has joined an earlier scene since undo was last barred."""
    book_title: Words | None = None
    dedication: Words | None = None
    scene_titles: Mapping[int, Words | None] = {}
    """By the entry that began the scene."""
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()
    lifts_refused: Mapping[str, int] = {}
    """By the id of a line or a veil, the entry in which it was kept."""
    strikes: tuple[int, int] = (0, 0)
    """An hour, and how many strikes reached into the older story in it."""
    struck: int = 0
    """How many strikes there have been, so that a device can drop any name that it has kept."""
    door_closed: bool = False
    watchers: tuple[str, ...] = ()
    unseated: Mapping[str, Unseating] = {}
    """Why each of these holders lost its seat, so that it can be told."""
    webhook: str | None = None
    webhook_failure: NoticeFailure | None = None
    sequel: str | None = None
    day: int = 0
    """When the game began, in days since 1970."""
    finish: Finish | None = None
    sitting: Sitting = Sitting()
    pace_days: int = 0
    """How long the table waits by post. With 0 it sets no limit."""
    wait: Wait | None = None
    lesson: tuple[str, ...] | None = None
    """While a lesson is on, the steps that the learner has gone past."""
    language: str = "en"
    way_back: str = ""
    """The path of the table or the game whose cards a practice is trying."""

    def is_in_this_scene(self, entry: int) -> bool:
        return entry > self.scene_ends[1]

    def with_player(self, seat: Seat, **changes: Changes[Player]) -> Self:
        players = (each.but(**changes) if each.id == seat else each for each in self.players)
        return self.but(players=tuple(players))


class Entry(Value, frozen=True, gc=False):
    id: int
    event: Event
    seat: Seat | None = None
    text: str | None = None
    struck: bool = False
    undone: bool = False


class Saved(Value, frozen=True, array_like=True):
    """A game's state, with the version of its shape."""

    version: int
    state: Raw


class Step(Value, frozen=True):
    """A move that can be undone."""

    number: int
    before: Saved
    seats: tuple[Seat, ...]
    """Those who may take it back alone."""
    first: int
    last: int
    opens_scene: bool
    event: Raw
    """The first of its entries, which names it."""
    by: Seat | None
    scene_ends: tuple[int, int] | None = None
    """The snapshot's, before the step."""
    past_scene: PastScene | None = None
    """The snapshot's too, if the step replaced it."""
    last_lines: Mapping[Seat, int] = {}
    """Each player's, if the step opens a scene."""
