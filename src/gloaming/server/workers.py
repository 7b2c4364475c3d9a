"""A bounded queue of jobs, run one at a time in worker processes, off the event loop."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from gloaming.i18n import _
from gloaming.workers import Job, Worker, WorkerFailed

T = TypeVar("T")

_FULL = _("The server is busy with other files. Try again in a moment.")
_STOPPING = _("The server is stopping. Try again in a moment.")


class WorkersBusy(Exception):
    """The job was not run, because the queue is full or closed."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class Workers:
    def __init__(self, queue: int = 8) -> None:
        """Hold at most `queue` jobs, counting the one that is running."""
        self._places = threading.BoundedSemaphore(queue)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="workers")
        self._lock = threading.Lock()  # Keeps a worker from starting just as the queue closes.
        self._closed = False
        self._worker: Worker | None = None

    async def run(self, job: Job[T]) -> T:
        """Give the job's result, or raise `WorkersBusy` or `WorkerFailed`."""
        if self._closed:
            raise WorkersBusy(_STOPPING)
        if not self._places.acquire(blocking=False):
            raise WorkersBusy(_FULL)
        future = self._thread.submit(self._run, job)
        # Not `finally`: a job that has begun keeps its place even if its caller goes away.
        future.add_done_callback(lambda _done: self._places.release())
        return await asyncio.wrap_future(future)

    def close(self) -> None:
        """Stop at once. Whoever is still waiting gets `WorkersBusy`."""
        with self._lock:
            self._closed = True
            if self._worker:
                self._worker.kill()
        self._thread.shutdown()

    def _run(self, job: Job[T]) -> T:
        with self._lock:
            if self._closed:
                raise WorkersBusy(_STOPPING)
            worker = self._worker = Worker()
        try:
            return worker.run(job)
        except WorkerFailed:
            if self._closed:
                raise WorkersBusy(_STOPPING) from None
            raise
