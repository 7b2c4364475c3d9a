"""Makes books for a server without ever holding it up.

Each job gets a process of its own, one at a time. So nothing lingers between books, a crash costs
only the book that caused it, and no story stays in memory once its book is made.
"""

import asyncio
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Literal, TypeAlias

from gloaming.book.html import as_html
from gloaming.book.json import as_json
from gloaming.book.markdown import as_markdown
from gloaming.book.pdf import as_pdf
from gloaming.book.printables import printables_pdf
from gloaming.book.structure import Book
from gloaming.book.typesetting import Paper
from gloaming.kit import About, Printable

Form: TypeAlias = Literal["md", "html", "json", "pdf"]
Job: TypeAlias = Callable[[], bytes]

# -P keeps the server's working directory from shadowing any module.
_WORKER = (sys.executable, "-P", "-m", "gloaming.book.worker")
_SHORT = 300  # A book of so few passages is written out in less time than a process takes to start.


class PressBusy(Exception):
    """The book cannot be made now. The message is fit to show to a player."""


class PressJammed(PressBusy):
    """The worker ran out of time, or died."""


class Press:
    def __init__(self, *, seconds: float = 120, queue: int = 8) -> None:
        """Allow each job so many `seconds`, and hold at most `queue` jobs at once."""
        self._seconds = seconds
        self._places = threading.BoundedSemaphore(queue)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="press")
        self._lock = threading.Lock()  # Keeps a worker from starting just as the press closes.
        self._closed = False
        self._worker: subprocess.Popen[bytes] | None = None

    async def book(self, book: Book, form: Form, paper: Paper = "a4") -> bytes:
        job = partial(_write_out, book, form, paper)
        if form != "pdf" and sum(1 for _ in book.passages()) <= _SHORT:
            return await asyncio.to_thread(job)
        return await self._queue(job)

    async def printables(
        self, title: str, about: About, printables: Sequence[Printable], paper: Paper = "a4"
    ) -> bytes:
        return await self._queue(partial(printables_pdf, title, about, printables, paper))

    def close(self) -> None:
        """Stop at once. Whoever is still waiting for a book gets `PressBusy`."""
        with self._lock:
            self._closed = True
            if self._worker:
                self._worker.kill()
        self._thread.shutdown()

    async def _queue(self, job: Job) -> bytes:
        if self._closed or not self._places.acquire(blocking=False):
            raise PressBusy("Other books are being made. Try again in a moment.")
        future = self._thread.submit(self._run, job)
        # Not `finally`: a job that has begun keeps its place even if its reader goes away.
        future.add_done_callback(lambda _: self._places.release())
        return await asyncio.wrap_future(future)

    def _run(self, job: Job) -> bytes:
        with self._lock:
            if self._closed:
                raise PressBusy("The server is stopping. Try again in a moment.")
            worker = subprocess.Popen(_WORKER, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            self._worker = worker
        assert worker.stdin
        assert worker.stdout
        limit = threading.Timer(self._seconds, worker.kill)
        limit.start()
        result = b""
        try:
            # The worker's input stays open: its closing is how the worker learns that we are gone.
            with suppress(OSError), worker:  # A broken pipe means that it died, as is seen below.
                pickle.dump(job, worker.stdin)
                worker.stdin.flush()
                result = worker.stdout.read()
                worker.wait()
        finally:
            limit.cancel()
        if worker.wait() != 0:
            raise PressJammed("This could not be made just now. Try again, or try another form.")
        return result


def _write_out(book: Book, form: Form, paper: Paper) -> bytes:
    match form:
        case "md":
            return as_markdown(book).encode()
        case "html":
            return as_html(book).encode()
        case "json":
            return as_json(book)
        case "pdf":
            return as_pdf(book, paper)
