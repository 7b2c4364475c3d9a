"""Rate limits. They are kept in memory, so each server counts for itself."""

import time

from gloaming import limits
from gloaming.i18n import _, joined
from gloaming.kit import Seat
from gloaming.table.model.refusal import TooOften
from gloaming.table.model.table import Table

_MOST_KEYS = 50_000


class RateLimiter:
    """A token bucket for each key, held as the time at which it will be full again."""

    def __init__(self, rate: limits.Rate, message: str, enabled: bool) -> None:
        self._rate, self._message, self._enabled = rate, message, enabled
        self._full_at: dict[str, float] = {}

    def check(self, key: str) -> None:
        cost = self._rate.seconds / self._rate.burst
        if self._full_at.get(key, 0) + cost > time.monotonic() + self._rate.seconds:
            raise TooOften("too-often", self._message)

    def spend(self, key: str) -> None:
        if not self._enabled:
            return
        self.check(key)
        start = max(self._full_at.pop(key, 0), time.monotonic())
        self._full_at[key] = start + self._rate.seconds / self._rate.burst
        if len(self._full_at) > _MOST_KEYS:
            del self._full_at[next(iter(self._full_at))]  # The one least lately used.

    def forget_full(self) -> None:
        now = time.monotonic()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}

    def spend_for_seat(self, table: Table, holder: str, wanted: Seat | None = None) -> None:
        """Count against a seat that the token really holds, so that no key is of a sender's making.

        Whoever holds none is not counted: they can only pause, or be refused.
        """
        if held := table.seats_of(holder):
            self.spend(f"{table.code} {wanted if wanted in held else held[0]}")


class RateLimits:
    def __init__(self, enabled: bool) -> None:
        def limiter(rate: limits.Rate, message: str) -> RateLimiter:
            return RateLimiter(rate, joined((message, _("Wait a little."))), enabled)

        self.moves = limiter(
            limits.MOVES_A_SEAT, _("There have been too many moves from this seat.")
        )
        self.writing = limiter(
            limits.MOVES_A_SEAT, _("There have been too many moves from this seat.")
        )
        self.lines_and_veils = limiter(
            limits.LIMITS_A_DEVICE, _("This device has added a great many lines and veils today.")
        )
        self.tables = limiter(
            limits.TABLES_AN_ADDRESS, _("There have been too many new tables from your network.")
        )
        self.seats = limiter(
            limits.SEATS_AN_ADDRESS,
            _("There have been too many requests for seats from your network."),
        )
        self.guesses = limiter(
            limits.WRONG_CODES_AN_ADDRESS,
            _("There have been too many wrong codes from your network."),
        )
        self.keys = limiter(
            limits.KEYS_AN_ADDRESS,
            _("Too many seat keys have been made or used from your network."),
        )
        self.books = limiter(
            limits.BOOKS_AN_ADDRESS,
            _("There have been too many books and decks from your network."),
        )

    def forget_full(self) -> None:
        """A bucket that has filled again is as good as none."""
        for limiter in vars(self).values():
            limiter.forget_full()
