"""Whether to try a notice again, and when."""

import math
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import NamedTuple

import msgspec

ATTEMPTS = 30
_LONGEST_BACKOFF = 600
_LONGEST_WAIT = 24 * 3600
_NOT_NOW = (406, 408, 429)  # Edge's push service says 406 where others say 429.


class Answer(NamedTuple):
    status: int | None
    """`None` if there was no answer."""
    retry_after: str = ""
    body: bytes = b""

    @property
    def accepted(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


class _RateLimit(msgspec.Struct):
    """The body of Discord's 429."""

    retry_after: float


def delay(answer: Answer, attempt: int, now: float) -> float | None:
    """Give the seconds until the next attempt, or `None` if there is to be none."""
    passing = answer.status is None or answer.status >= 500 or answer.status in _NOT_NOW
    if not passing or attempt >= ATTEMPTS:
        return None
    backoff: int = min(2 ** (attempt - 1), _LONGEST_BACKOFF)
    return min(max([backoff, *_waits_asked(answer, now)]), _LONGEST_WAIT)


def _waits_asked(answer: Answer, now: float) -> list[float]:
    """A receiver may give seconds or a date in its header, or seconds in its body."""
    waits = []
    with suppress(ValueError):
        waits.append(float(answer.retry_after))
    with suppress(ValueError, OverflowError):
        waits.append(parsedate_to_datetime(answer.retry_after).timestamp() - now)
    with suppress(ValueError, RecursionError):
        waits.append(msgspec.json.decode(answer.body, type=_RateLimit).retry_after)
    return [wait for wait in waits if math.isfinite(wait)]
