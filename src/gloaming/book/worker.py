"""The press's worker: reads one job from its input, writes the result to its output, and ends."""

import os
import pickle
import sys
import threading
import traceback


def main() -> None:
    _keep_out_of_the_way()
    try:
        job = pickle.load(sys.stdin.buffer)
        threading.Thread(target=_end_with_the_server, daemon=True).start()
        sys.stdout.buffer.write(job())
        sys.stdout.buffer.flush()
    except Exception as error:
        # This goes to the server's log. The message is left out: it might quote the story.
        traceback.print_tb(error.__traceback__)
        sys.exit(f"The press failed with {type(error).__name__}.")


def _keep_out_of_the_way() -> None:
    if sys.platform != "win32":
        import resource

        os.nice(10)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A core dump would put the story on disk.


def _end_with_the_server() -> None:
    # The read returns only when the other end closes, which the system does even after a kill.
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main()
