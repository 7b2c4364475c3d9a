"""What the table itself writes in the journal."""

import sys
from collections.abc import Mapping
from typing import Literal

from gloaming.i18n import _, duration, joined, ngettext, number_word
from gloaming.kit import (
    Circle,
    Event,
    Mode,
    Moment,
    SceneEnded,
    Seat,
    Telling,
    Value,
    Words,
    events_in,
    word_list,
)
from gloaming.kit.journal import Manner


class Line(Event, frozen=True, omit_defaults=True):
    """A player's own words. Each manner is a kind of entry."""

    speaker: str | Words | None = None
    day: int = 0
    """By post, its writer's date, in days since 1970."""
    joins: int = 0
    """If it was added after its scene had ended, the entry that ended it."""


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


def _in_passing(text: str) -> Telling:
    return Telling(text, moment=Moment(text, large=False))


class GameBegan(Aside, frozen=True):
    seats: tuple[Seat, ...]

    def tell(self, circle: Circle, by: str) -> str:
        return _("The game begins with {players}.", players=word_list(map(circle.name, self.seats)))


class GameEnded(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> Telling:
        return Telling(_("The game is over."), moment=Moment(_("The story is told")))


class SeatTaken(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return _("{player} takes a seat.", player=by)


class SeatHandedOver(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return _("The table gives a seat to {player}, on a new device.", player=by)


class SeatsRestored(Aside, frozen=True):
    seats: tuple[Seat, ...]

    def tell(self, circle: Circle, by: str) -> Telling:
        text = ngettext(
            "{players} is on another device now, by seat key.",
            "{players} are on another device now, by seat key.",
            len(self.seats),
            players=word_list(map(circle.name, self.seats)),
        )
        return _in_passing(text)


class KeyIssued(Aside, frozen=True):
    seats: tuple[Seat, ...]

    def tell(self, circle: Circle, by: str) -> Telling:
        players = word_list(map(circle.name, self.seats))
        return _in_passing(
            _("Whoever runs this server has made a seat key for {players}.", players=players)
        )


class SharedKeyEnded(Aside, frozen=True):
    seats: tuple[Seat, ...]

    def tell(self, circle: Circle, by: str) -> Telling:
        players = word_list(map(circle.name, self.seats))
        return _in_passing(
            _(
                "The shared seat key of {players} has ended here. Make a new one under Table.",
                players=players,
            )
        )


class SeatLeft(Aside, frozen=True):
    seat: Seat
    removed: bool

    def tell(self, circle: Circle, by: str) -> str:
        name = circle.name(self.seat)
        if self.removed:
            return _("The table goes on without {player}.", player=name)
        return _("{player} has left.", player=name)


class PresenceChanged(Aside, frozen=True):
    seat: Seat
    away: bool

    def tell(self, circle: Circle, by: str) -> str:
        if self.away:
            return _("{player} is away for now.", player=circle.name(self.seat))
        return _("{player} is back.", player=circle.name(self.seat))


class Renamed(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return _("{player} has changed their name.", player=by)


class ModeChanged(Aside, frozen=True):
    mode: Mode

    def tell(self, circle: Circle, by: str) -> str:
        return {
            "spoken": _("We now play aloud, in a room or on a call."),
            "written": _("We now play in writing, all at the same time."),
            "post": _("We now play by post, whenever each of us can."),
        }[self.mode]


class FinishSet(Aside, frozen=True):
    minutes: int

    def tell(self, circle: Circle, by: str) -> Telling:
        if not self.minutes:
            return _in_passing(_("{player} says that we need not finish by any time.", player=by))
        time = duration(self.minutes)
        return _in_passing(_("{player} says that we have about {time}.", player=by, time=time))


class PostalPaceSet(Aside, frozen=True):
    days: int

    def tell(self, circle: Circle, by: str) -> Telling:
        if not self.days:
            return _in_passing(_("{player} says that we need no set pace.", player=by))
        return _in_passing(
            ngettext(
                "{player} sets our pace to {count} day.",
                "{player} sets our pace to {count} days.",
                self.days,
                count=number_word(self.days),
                player=by,
            )
        )


class BookTitled(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return _("{player} changes the book’s title.", player=by)


class BookDedicated(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return _("{player} changes the book’s dedication.", player=by)


class SceneTitled(Aside, frozen=True):
    scene: int

    def tell(self, circle: Circle, by: str) -> str:
        return _("{player} changes a scene’s title.", player=by)


class DeckChanged(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return _("{player} has changed the cards.", player=by)


class WatchingChanged(Aside, frozen=True):
    allowed: bool

    def tell(self, circle: Circle, by: str) -> str:
        if self.allowed:
            return _("{player} makes a link for watching.", player=by)
        return _("{player} shuts out all who watch.", player=by)


class WebhookChanged(Aside, frozen=True):
    on: bool

    def tell(self, circle: Circle, by: str) -> str:
        if self.on:
            return _("Notices to the table’s chat are on.")
        return _("Notices to the table’s chat are off.")


class VoteCalled(Aside, frozen=True):
    question: str

    def tell(self, circle: Circle, by: str) -> str:
        return _("{player} calls a vote.", player=by) if by else _("Someone is at the door.")


_VOTED_ON = {
    "admit": _("A new player"),
    "cover": _("Moving for someone"),
    "delete": _("Deleting the table"),
    "end": _("Ending the story here"),
    "go-on": _("Going on with fewer"),
    "lift": _("Lifting a line or a veil"),
    "mark-away": _("Marking someone away"),
    "mode": _("Another way to play"),
    "remove": _("Removing a player"),
    "shorten": _("A shorter way to the ending"),
    "take-over": _("A seat on another device"),
    "undo": _("Taking back a step"),
    "unheard": _("Going on from the check-in"),
    "watch": _("A shared screen"),
}


class Count(Value, frozen=True, array_like=True):
    yes: int
    no: int
    silent: int


class VoteEnded(Aside, frozen=True, omit_defaults=True):
    question: str
    carried: bool
    how: Literal["", "early", "alone", "objection"] = ""
    """If not by a majority: by a count before all had voted, by one voter, or by a single no."""
    count: Count | None = None
    """Of an early count."""

    def tell(self, circle: Circle, by: str) -> Telling:
        result = self._result()
        if self.question == "undo" and self.carried and not self.how:
            return Telling(result)  # The undo's own moment follows at once, and says as much.
        return Telling(result, moment=Moment(result, lead=_VOTED_ON[self.question], large=False))

    def _result(self) -> str:
        if self.question == "lift":
            return (
                _("A line or a veil is lifted.") if self.carried else _("The line or veil stays.")
            )
        outcome = _("It passes.") if self.carried else _("It does not pass.")
        if self.count:
            counted = _(
                "The votes are counted early: {yes} for, {no} against, {silent} not heard.",
                yes=self.count.yes,
                no=self.count.no,
                silent=self.count.silent,
            )
            return joined((counted, outcome))
        if self.how == "early":
            return joined((_("The votes are counted early."), outcome))
        if self.how == "alone":
            return joined((_("Only one player was there to vote."), outcome))
        if self.how == "objection":
            return _("Someone has said no, which is enough.")
        return _("The table agrees.") if self.carried else _("The table does not agree.")


class VoteWithdrawn(Aside, frozen=True):
    question: str

    def tell(self, circle: Circle, by: str) -> str:
        if by:
            return _("{player} withdraws the question.", player=by)
        return _("Whoever was at the door has gone.")


class VoteLapsed(Aside, frozen=True):
    question: str

    def tell(self, circle: Circle, by: str) -> Telling:
        text = _("The voters have changed, so the question is dropped. It can be asked again.")
        return Telling(text, moment=Moment(text, lead=_VOTED_ON[self.question], large=False))


class Undone(Aside, frozen=True, omit_defaults=True):
    lines: bool = False
    """Written lines went with the step."""

    def tell(self, circle: Circle, by: str) -> Telling:
        taken = (
            _("{player} takes back a step.", player=by) if by else _("The table takes back a step.")
        )
        aside = _("What was written in it is set aside. Its authors can put it back.")
        return _in_passing(joined((taken, aside)) if self.lines else taken)


class EndedFor(Aside, frozen=True):
    seat: Seat

    def tell(self, circle: Circle, by: str) -> str:
        return _("{player} ends the scene for {other}.", player=by, other=circle.name(self.seat))


class Covered(Aside, frozen=True):
    seat: Seat

    def tell(self, circle: Circle, by: str) -> str:
        return _("The table moves for {player}.", player=circle.name(self.seat))


class LastCall(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        if by:
            return _("{player} is ready to end the scene. This is the last call.", player=by)
        return _("The table is ready to end the scene. This is the last call.")


class LastCallRanOut(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> Telling:
        return _in_passing(_("The last call has closed by itself, without everyone’s answer."))


class SceneReopened(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return _("The scene goes on.")


class CheckedIn(Aside, frozen=True, omit_defaults=True):
    gently: bool
    everyone: bool = True

    def tell(self, circle: Circle, by: str) -> str:
        if not self.everyone:
            return _("Not everyone has answered, so we go on gently.")
        if self.gently:
            return _("Everyone here is ready. Someone asks that we go gently.")
        return _("Everyone here is ready.")


class AskedToGoGently(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> Telling:
        return _in_passing(_("Someone asks that we go gently."))


class Paused(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return _("The table is paused.")


class PausedAgain(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return _("The pause has been asked for again.")


class Resumed(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return _("Play goes on.")


class Struck(Aside, frozen=True):
    def tell(self, circle: Circle, by: str) -> str:
        return _("Something has been struck from the story.")


class LimitsChanged(Aside, frozen=True):
    """It does not say which, since its place in the journal could tell whose that is."""

    def tell(self, circle: Circle, by: str) -> str:
        return _("The lines and veils have changed.")


EVENTS: tuple[type[Event], ...] = (SceneEnded, *events_in(sys.modules[__name__]))
