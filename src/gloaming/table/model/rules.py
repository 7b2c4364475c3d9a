"""Asks a game about one position, and asks each question only once."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar, cast

from propcache import cached_property

from gloaming.i18n import _
from gloaming.kit import (
    Circle,
    Deck,
    Game,
    Mode,
    Moment,
    Offer,
    Outlook,
    Prose,
    Register,
    Relations,
    Seat,
    Style,
    Telling,
    TwoPartGame,
    Value,
    View,
    Voice,
)
from gloaming.kit.game import pacing_of
from gloaming.table.model.events import Line
from gloaming.table.model.memo import Memo
from gloaming.table.model.passage import Passage
from gloaming.table.model.snapshot import Entry, Presence

T = TypeVar("T")

_SOMEONE = _("Someone")


class Position(NamedTuple):
    """All that a game's answers depend on. A line of the story, or a vote, leaves it equal."""

    state: Value | None
    roster: tuple[tuple[Seat, str, Presence], ...]
    mode: Mode
    texts: Mapping[int, str]
    deck: Deck


class Rules:
    """A table keeps the same one for as long as its position stays equal."""

    def __init__(self, game: Game[Any], position: Position, circles: Memo) -> None:
        self.game, self.position, self.state = game, position, position.state
        self.version = object()
        """Stands for these rules in a memo, which would otherwise keep all their answers."""
        self._circles = circles
        self._offers: dict[Seat, tuple[Offer, ...]] = {}
        self._covers: dict[Seat, tuple[Offer, ...]] = {}
        self._voices: dict[Seat, tuple[Voice, ...]] = {}
        self._views: dict[Seat | None, View] = {}

    @cached_property
    def circle(self) -> Circle:
        """The same object for as long as it stays equal, so that what it recalls lasts."""
        made = _circle(self.game, self.position)
        return self._circles.get("circle", made, lambda: made)

    @cached_property
    def occasion(self) -> str:
        return "lobby" if self.state is None else self.game.occasion(self.state)

    def offers(self, seat: Seat) -> tuple[Offer, ...]:
        return self._ask(self.game.offers, seat, self._offers)

    def covers(self, seat: Seat) -> tuple[Offer, ...]:
        return self._ask(self.game.covers, seat, self._covers)

    def voices(self, seat: Seat) -> tuple[Voice, ...]:
        return self._ask(self.game.voices, seat, self._voices)

    def _ask(
        self,
        method: Callable[[Any, Seat, Circle], Iterable[T]],
        seat: Seat,
        answers: dict[Seat, tuple[T, ...]],
    ) -> tuple[T, ...]:
        if seat not in answers:
            answers[seat] = tuple(method(self.state, seat, self.circle))
        return answers[seat]

    def view(self, viewer: Seat | None) -> View:
        if viewer not in self._views:
            self._views[viewer] = self._view(viewer)
        return self._views[viewer]

    def _view(self, viewer: Seat | None) -> View:
        game, state, circle = self.game, self.state, self.circle
        if self._public_view is None:
            return game.view(state, viewer, circle)
        private = cast(TwoPartGame[Any], game).private_view(state, viewer, circle)
        return private.over(self._public_view)

    @cached_property
    def _public_view(self) -> View | None:
        game = self.game
        # A subclass may have its own `view`, which the shortcut would pass over.
        if isinstance(game, TwoPartGame) and type(game).view is TwoPartGame.view:
            return game.public_view(self.state, self.circle)
        return None

    @cached_property
    def appendix(self) -> tuple[Register | Relations, ...]:
        return () if self.state is None else tuple(self.game.appendix(self.state, self.circle))

    @cached_property
    def outlook(self) -> Outlook | None:
        pacing = pacing_of(self.game)
        return pacing.outlook(self.state, self.circle) if pacing else None

    def telling(self, entry: Entry) -> Telling:
        told = entry.event.tell(self.circle, self._author(entry))
        return told if isinstance(told, Telling) else Telling(told)

    def passage(self, entry: Entry) -> Passage:
        """Put an entry into words, using the names that people have now."""
        event, told = entry.event, self.telling(entry)
        speaker, day = (event.speaker, event.day) if isinstance(event, Line) else (None, 0)
        return Passage(
            entry.id,
            event.style,
            told.text,
            told.detail,
            told.cards,
            words=entry.text or "",
            author=self._author(entry),
            speaker="" if speaker is None else self.circle.character(speaker, _SOMEONE),
            struck=entry.struck,
            number=told.number,
            title=told.title,
            moment=told.moment or _usual_moment(event.style, told),
            seat=entry.seat,
            day=day,
            prose=isinstance(event, Line | Prose),
            bookkeeping=told.bookkeeping,
            retold=told.retold,
        )

    def _author(self, entry: Entry) -> str:
        return self.circle.name(entry.seat) if entry.seat else ""

    def api_entry(self, entry: Entry) -> dict[str, Any]:
        """Give an entry as the API shows it."""
        return {
            "id": entry.id,
            "kind": entry.event.kind(),
            "seat": entry.seat,
            "data": entry.event.data(self.circle),
            "text": entry.text,
        }


def _usual_moment(style: Style, told: Telling) -> Moment | None:
    if style not in ("chapter", "entrance") or not told.text:
        return None
    return Moment(told.title or told.text, told.detail, told.number, large=style == "chapter")


def _circle(game: Game[Any], position: Position) -> Circle:
    state, roster, mode, texts, deck = position
    circle = Circle(
        seats=tuple(seat for seat, _, presence in roster if presence in ("present", "away")),
        away=frozenset(seat for seat, _, presence in roster if presence == "away"),
        mode=mode,
        names={seat: _isolated(name) for seat, name, _ in roster},
        texts=texts,
        deck=deck,
        characters={},
    )
    if state is None:
        return circle
    names = game.characters(state, circle)
    return circle.but(characters={key: _isolated(name) for key, name in names.items()})


def _isolated(text: str) -> str:
    """Keep a right-to-left name from rearranging the sentence around it."""
    if text.isascii() or {"R", "AL"}.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"\u2068{text}\u2069"
