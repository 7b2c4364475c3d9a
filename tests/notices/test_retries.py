import pytest

from gloaming.notices.model import Response
from gloaming.notices.retries import MAX_ATTEMPTS, delay


@pytest.mark.parametrize("status", [None, 406, 408, 429, 500, 503])
def test_a_temporary_failure_is_tried_less_and_less_often_and_at_last_given_up(status):
    *delays, last = [delay(Response(status), attempt, 0) for attempt in range(1, MAX_ATTEMPTS + 1)]
    assert (delays[:4], max(delays), last) == ([1, 2, 4, 8], 600, None)


@pytest.mark.parametrize("status", [200, 204, 301, 400, 403, 413])
def test_any_other_answer_is_final(status):
    assert delay(Response(status, "5"), 1, 0) is None


@pytest.mark.parametrize(
    ("header", "body", "seconds"),
    [
        ("30", b"rate_limited", 30),
        ("Thu, 01 Jan 1970 00:02:00 GMT", b"", 100),
        ("", b'{"retry_after": 64.5, "global": false}', 64.5),
        ("65", b'{"retry_after": 64.5}', 65),
        ("99999999", b"", 24 * 3600),
        ("-5", b"[]", 1),
        ("nan", b'{"retry_after": "soon"}', 1),
        ("soon", b"\xff", 1),
    ],
)
def test_a_receiver_is_left_alone_for_as_long_as_it_asks_within_reason(header, body, seconds):
    assert delay(Response(429, header, body), attempt=1, now=20) == seconds
