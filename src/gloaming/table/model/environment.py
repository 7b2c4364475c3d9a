"""What a table needs from outside: a clock, chance, how long to wait, and languages."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random, SystemRandom

from gloaming.i18n import ENGLISH, Language


@dataclass(frozen=True)
class Environment:
    now: Callable[[], float]
    random: Random = field(default_factory=SystemRandom)
    pause_seconds: float = 10
    """Long enough that nobody can lift a pause before the others have seen it."""
    vote_seconds: float = 120
    postal_vote_seconds: float = 24 * 3600
    handover_seconds: int = 15 * 60
    stand_in_seconds: float = 2.0
    monotonic: Callable[[], float] | None = None
    """A clock that nobody can set. Without one, `now` serves."""
    languages: Mapping[str, Language] = field(default_factory=lambda: {ENGLISH.code: ENGLISH})

    def steady_now(self) -> float:
        return (self.monotonic or self.now)()
