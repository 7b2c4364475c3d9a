"""A game as it stands, and what its rules say of that, each worked out once."""

import unicodedata
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from gloaming.kit import Circle, Deck, Game, Mode, Offer, Seat, Telling, Value, View, Voice
from gloaming.table.model.events import Line
from gloaming.table.model.passage import Passage
from gloaming.table.model.snapshot import Entry, Presence


class Layout(NamedTuple):
    """All that a board depends on. While this stays equal, the board is reused."""

    state: Value | None
    roster: tuple[tuple[Seat, str, Presence], ...]
    mode: Mode
    texts: Mapping[int, str]
    deck: Deck


@lru_cache(maxsize=1024, typed=True)
def _isolated(text: str) -> str:
    """Keep a right-to-left name from rearranging the sentence around it."""
    rightward = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    return f"\u2068{text}\u2069" if rightward else text


class Rules:
    def __init__(self, game: Game[Any], layout: Layout) -> None:
        self.game, self.layout, self.state = game, layout, layout.state
        self._offers: dict[Seat, tuple[Offer, ...]] = {}
        self._views: dict[Seat | None, View] = {}
        self._voices: dict[Seat, tuple[Voice, ...]] = {}

    def forget(self) -> None:
        """Free the memory of a table that has gone quiet. It can all be worked out again."""
        self._offers, self._views, self._voices = {}, {}, {}

    @cached_property
    def circle(self) -> Circle:
        state, roster, mode, texts, deck = self.layout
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
        names = self.game.characters(state, circle)
        return circle.but(characters={key: _isolated(name) for key, name in names.items()})

    @cached_property
    def occasion(self) -> str:
        return "lobby" if self.state is None else self.game.occasion(self.state)

    def offers(self, seat: Seat) -> tuple[Offer, ...]:
        if seat not in self._offers:
            self._offers[seat] = tuple(self.game.offers(self.state, seat, self.circle))
        return self._offers[seat]

    def view(self, viewer: Seat | None) -> View:
        if viewer not in self._views:
            self._views[viewer] = self.game.view(self.state, viewer, self.circle)
        return self._views[viewer]

    def voices(self, seat: Seat) -> tuple[Voice, ...]:
        if seat not in self._voices:
            self._voices[seat] = tuple(self.game.voices(self.state, seat, self.circle))
        return self._voices[seat]

    def passage(self, entry: Entry) -> Passage:
        """Put an entry into words, with everything called what it is called now."""
        event, circle = entry.event, self.circle
        by = circle.name(entry.seat) if entry.seat else ""
        told = event.tell(circle, by)
        if not isinstance(told, Telling):
            told = Telling(told)
        speaker = event.speaker if isinstance(event, Line) else None
        return Passage(
            entry.id,
            event.style,
            told.text,
            told.detail,
            told.cards,
            words=entry.text or "",
            author=by,
            speaker="" if speaker is None else circle.character(speaker),
            struck=entry.struck,
            number=told.number,
            title=told.title,
        )

    def published(self, entry: Entry) -> dict[str, Any]:
        """Give an entry as outside programs see it."""
        return {
            "id": entry.id,
            "kind": entry.event.kind(),
            "seat": entry.seat,
            "data": entry.event.data(self.circle),
            "text": entry.text,
        }
