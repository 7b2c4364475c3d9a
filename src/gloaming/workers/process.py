"""Starts a worker process, sends it jobs one at a time, and waits for each result."""

import mmap
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

T = TypeVar("T")

# -P keeps the working directory from shadowing any module.
_COMMAND = (sys.executable, "-P", "-m", "gloaming.workers")
# Only Windows has this. Elsewhere the worker lowers its own priority.
_LOW_PRIORITY = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)


@dataclass(frozen=True)
class Job(Generic[T]):
    """A call and its limits. The call and its result must both pickle."""

    call: Callable[[], T]
    seconds: float = 120
    memory: int = 1024**3
    """Bytes that the whole process may allocate. Only Linux enforces this."""
    raises: tuple[type[Exception], ...] = ()
    """Exceptions that are raised again in the caller. Any other is a `WorkerFailed`."""


class WorkerFailed(Exception):
    """The job ran out of time or memory, or crashed. Its process has ended."""


class Worker:
    """A process of low priority, which lasts until it is closed or a job fails."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=_LOW_PRIORITY
        )

    def run(self, job: Job[T]) -> T:
        """Block until the job is done."""
        process = self._process
        assert process.stdin
        assert process.stdout
        timer = threading.Timer(job.seconds, self.kill)
        timer.start()
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            result: T | Exception = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.kill()
            raise WorkerFailed(f"The worker ended with status {process.wait()}.") from None
        finally:
            timer.cancel()
        if isinstance(result, Exception):
            raise result
        return result

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    @property
    def resident_bytes(self) -> int:
        return resident_bytes(self._process.pid)

    def kill(self) -> None:
        """Stop the job, from any thread. `run` then raises `WorkerFailed`."""
        self._process.kill()

    def close(self) -> None:
        """End the process, and wait for it. No job may be running."""
        with suppress(OSError), self._process:  # Part of a job may be left in a broken pipe.
            self.kill()


def resident_bytes(pid: int) -> int:
    """Give the memory that a live process holds. Only Linux tells, and elsewhere this is 0."""
    if sys.platform != "linux":
        return 0
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * mmap.PAGESIZE
