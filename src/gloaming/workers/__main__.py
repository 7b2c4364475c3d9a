"""The worker process: reads one job from its input, writes the result to its output, and ends."""

import os
import pickle
import sys
import threading
import traceback

from gloaming.workers.process import Job


def main() -> None:
    _lower_priority()
    try:
        job: Job[object] = pickle.load(sys.stdin.buffer)
        threading.Thread(target=_exit_with_parent, daemon=True).start()
        if job.memory:
            _limit_memory(job.memory)
        try:
            result = job.call()
        except job.raises as error:
            result = error
        pickle.dump(result, sys.stdout.buffer)
        sys.stdout.buffer.flush()
    except MemoryError:
        sys.exit("A worker ran out of memory.")
    except Exception as error:
        # This goes to the server's log. The message is left out: it might quote the story.
        traceback.print_tb(error.__traceback__)
        sys.exit(f"A worker failed with {type(error).__name__}.")


def _lower_priority() -> None:
    if sys.platform != "win32":
        import resource

        os.nice(10)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A core dump would put the story on disk.


def _limit_memory(size: int) -> None:
    if sys.platform == "linux":
        import resource

        # openpyxl imports NumPy if it is installed, and NumPy reserves memory for every core.
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        _, hard = resource.getrlimit(resource.RLIMIT_AS)
        if hard == resource.RLIM_INFINITY or hard > size:
            resource.setrlimit(resource.RLIMIT_AS, (size, size))


def _exit_with_parent() -> None:
    # The read returns only when the other end closes, which the system does even after a kill.
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main()
