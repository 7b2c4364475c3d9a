"""How rules reach beyond their own state: chance, the journal, and requests to the table."""

from dataclasses import dataclass, field
from random import Random

from gloaming.kit.circle import Circle
from gloaming.kit.journal import Event
from gloaming.kit.offers import Typed, text_in
from gloaming.kit.value import Seat, Words


@dataclass(slots=True)
class Effects:
    """What the rules asked for during one step. The table owns it, and acts on it afterwards."""

    records: list[tuple[Event, Seat | None, str | None]] = field(default_factory=list)
    sealed: bool = False
    check_in: bool = False
    finished: bool = False


@dataclass(slots=True)
class Context:
    """Lasts for one step."""

    circle: Circle
    _random: Random
    _preferences: frozenset[tuple[Seat, str]]
    _next_entry: int
    _effects: Effects = field(default_factory=Effects)

    @property
    def random(self) -> Random:
        """The source of chance. A step that uses it cannot be undone, or it could be rerolled."""
        self._effects.sealed = True
        return self._random

    def record(self, event: Event, by: Seat | None = None, typed: Typed | None = None) -> Words:
        """Add to the journal. What comes back stands for `typed`, and may be kept in the state."""
        self._effects.records.append((event, by, text_in(typed) or None))
        return Words(self._next_entry + len(self._effects.records) - 1)

    def prefers(self, seat: Seat, name: str) -> bool:
        """Tell whether a seat has privately chosen one of `Game.preferences`."""
        return (seat, name) in self._preferences

    def seal(self) -> None:
        """Keep undo from crossing this step, which has shown what cannot be unseen."""
        self._effects.sealed = True

    def check_in(self) -> None:
        """Hold the game until everyone is ready. `Game.adjust` is called when they are."""
        self._effects.sealed = self._effects.check_in = True

    def finish(self) -> None:
        """End the game."""
        self._effects.finished = True
