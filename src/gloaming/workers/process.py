"""Starts a worker process, sends it one job, and waits for the result."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")

# -P keeps the working directory from shadowing any module.
_COMMAND = (sys.executable, "-P", "-m", "gloaming.workers")


@dataclass(frozen=True)
class Job(Generic[T]):
    """A call and its limits. The call and its result must both pickle."""

    call: Callable[[], T]
    seconds: float
    memory: int | None = None
    """Bytes of address space. Only Linux enforces this."""
    raises: tuple[type[Exception], ...] = ()
    """Exceptions that are raised again in the caller. Any other is a `WorkerFailed`."""


class WorkerFailed(Exception):
    """The job ran out of time or memory, or crashed."""


class Worker:
    """A new process that runs one job and ends, so none of the job's data stays in memory."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(_COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def run(self, job: Job[T]) -> T:
        """Block until the job is done and the process has ended."""
        process, output = self._process, b""
        assert process.stdin
        assert process.stdout
        timer = threading.Timer(job.seconds, self.kill)
        timer.start()
        try:
            # The worker's input stays open: its closing is how the worker learns that we are gone.
            with suppress(OSError), process:  # A broken pipe means that it died, as is seen below.
                pickle.dump(job, process.stdin)
                process.stdin.flush()
                output = process.stdout.read()
                process.wait()
        finally:
            timer.cancel()
        if status := process.wait():
            raise WorkerFailed(f"The worker ended with status {status}.")
        result: T | Exception = pickle.loads(output)
        if isinstance(result, Exception):
            raise result
        return result

    def kill(self) -> None:
        """Stop the job, from any thread. `run` then raises `WorkerFailed`."""
        self._process.kill()
