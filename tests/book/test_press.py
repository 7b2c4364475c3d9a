import asyncio
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial

import pytest

from gloaming.book import Press, PressBusy, PressJammed, as_html, as_json, as_markdown
from gloaming.kit import FormSheet
from tests.book.stories import ABOUT, book_of, narrated, pages_of

FOREVER = partial(time.sleep, 600)


@pytest.fixture
def press() -> Iterator[Press]:
    with closing(Press(queue=2)) as press:
        yield press


async def worker_of(press: Press) -> subprocess.Popen[bytes]:
    while press._worker is None:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    return press._worker


def test_short_books_of_text_need_no_worker(press: Press) -> None:
    book = book_of()
    assert asyncio.run(press.book(book, "md")) == as_markdown(book).encode()
    assert asyncio.run(press.book(book, "html")) == as_html(book).encode()
    assert asyncio.run(press.book(book, "json")) == as_json(book)
    assert press._worker is None


def test_a_long_book_is_made_by_a_worker_that_then_ends(press: Press) -> None:
    book = narrated(*["Rain on the roof. " * 20] * 400)
    assert asyncio.run(press.book(book, "md")) == as_markdown(book).encode()
    assert press._worker.returncode == 0


def test_it_makes_a_book_and_printables_asked_for_together(press: Press) -> None:
    async def both() -> list[bytes]:
        form = FormSheet("Cast sheet", ("Card", "Name"), ("Jack",))
        return await asyncio.gather(
            press.book(book_of(), "pdf", "letter"),
            press.printables("Lanterns", ABOUT, [form], "a4"),
        )

    book, sheets = asyncio.run(both())
    assert "The Dark Light" in pages_of(book)[0]
    assert "Cast sheet" in pages_of(sheets)[0]


def test_a_full_queue_refuses_and_closing_releases_those_who_wait(press: Press) -> None:
    async def crowd() -> list[type]:
        waiting = [asyncio.create_task(press._queue(FOREVER)) for _ in range(2)]
        await worker_of(press)
        with pytest.raises(PressBusy, match="Other books"):
            await press.book(book_of(), "pdf")
        press.close()
        return [type(each) for each in await asyncio.gather(*waiting, return_exceptions=True)]

    assert asyncio.run(crowd()) == [PressJammed, PressBusy]


def test_a_job_that_runs_too_long_is_stopped() -> None:
    with closing(Press(seconds=0.2)) as press, pytest.raises(PressJammed):
        asyncio.run(press._queue(FOREVER))


def test_the_press_outlives_its_worker(press: Press) -> None:
    async def crash_and_go_on() -> bytes:
        doomed = asyncio.create_task(press._queue(FOREVER))
        (await worker_of(press)).kill()
        with pytest.raises(PressJammed):
            await doomed
        return await press._queue(partial(bytes, 3))

    assert asyncio.run(crash_and_go_on()) == bytes(3)


def test_a_failure_is_logged_without_its_message(
    press: Press, capfd: pytest.CaptureFixture[str]
) -> None:
    with pytest.raises(PressJammed):
        asyncio.run(press._queue(partial(int, "He had sold the oil.")))
    log = capfd.readouterr().err
    assert "ValueError" in log
    assert "sold the oil" not in log


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness")
def test_the_worker_gives_way_to_the_server(press: Press) -> None:
    ask = partial(subprocess.check_output, ["nice"])  # A child has its parent's niceness.
    assert int(asyncio.run(press._queue(ask))) == min(os.nice(0) + 10, 19)


def test_the_worker_ends_when_its_server_is_gone() -> None:
    command = [sys.executable, "-m", "gloaming.book.worker"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as worker:
        try:
            worker.communicate(pickle.dumps(FOREVER), timeout=30)  # This closes its input.
        finally:
            worker.kill()
    assert worker.returncode == 1
