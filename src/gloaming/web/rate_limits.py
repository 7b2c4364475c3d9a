"""Rate limits. They are kept in memory, so each server counts for itself."""

import time

from gloaming import limits
from gloaming.table.model.refusal import TooOften

_MOST_KEYS = 50_000


class Throttle:
    """A token bucket for each key, held as the time at which it will be full again."""

    def __init__(self, rate: limits.Rate, what: str, enabled: bool) -> None:
        self._rate, self._what, self._enabled = rate, what, enabled
        self._full_at: dict[str, float] = {}

    def check(self, key: str) -> None:
        cost = self._rate.seconds / self._rate.burst
        if self._full_at.get(key, 0) + cost > time.monotonic() + self._rate.seconds:
            raise TooOften("too-often", f"There have been too many {self._what}. Wait a little.")

    def spend(self, key: str) -> None:
        if not self._enabled:
            return
        self.check(key)
        start = max(self._full_at.pop(key, 0), time.monotonic())
        self._full_at[key] = start + self._rate.seconds / self._rate.burst
        if len(self._full_at) > _MOST_KEYS:
            del self._full_at[next(iter(self._full_at))]  # The one least lately used.


class Throttles:
    def __init__(self, enabled: bool) -> None:
        here = "from your network"
        self.moves = Throttle(limits.MOVES_A_SEAT, "moves from this seat", enabled)
        self.tables = Throttle(limits.TABLES_AN_ADDRESS, f"new tables {here}", enabled)
        self.seats = Throttle(limits.SEATS_AN_ADDRESS, f"requests for seats {here}", enabled)
        self.guesses = Throttle(limits.WRONG_CODES_AN_ADDRESS, f"wrong codes {here}", enabled)
        self.books = Throttle(limits.BOOKS_AN_ADDRESS, f"books and decks {here}", enabled)
