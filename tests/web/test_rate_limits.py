import time

import pytest

from gloaming import limits
from gloaming.table.model.refusal import TooOften
from gloaming.web.rate_limits import RateLimits


def test_only_a_bucket_that_has_filled_again_is_forgotten(monkeypatch):
    rate_limits, now, rate = RateLimits(enabled=True), time.monotonic(), limits.TABLES_AN_ADDRESS
    monkeypatch.setattr(time, "monotonic", lambda: now)
    rate_limits.tables.spend("long ago")
    now += rate.seconds
    with pytest.raises(TooOften):  # noqa: PT012
        for _ in range(rate.burst + 1):
            rate_limits.tables.spend("just now")

    rate_limits.forget_full()

    assert [*rate_limits.tables._full_at] == ["just now"]
    with pytest.raises(TooOften):
        rate_limits.tables.check("just now")
