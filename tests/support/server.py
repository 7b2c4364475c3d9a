"""A real `gloaming serve`, in a process of its own, on loopback."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx


def eventually(check, seconds=20):
    """Give `check()` as soon as it is true."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.02)
    return result


class Server:
    """Use it in `with`. Options are `serve`'s own: `Server(path, pause_seconds=0)`."""

    def __init__(self, database, env=None, command=(sys.executable, "-m", "gloaming"), **options):
        self.database = str(database)
        self.options = {"rate_limits": "off", "pause_seconds": 0, "port": 0, **options}
        self._command, self._env = command, env or {}
        self.process = None

    def __enter__(self):
        self._log = tempfile.TemporaryFile("a+")
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.kill()
        self._log.close()

    def start(self):
        """Start, or start again on the same port."""
        outside = {name: value for name, value in os.environ.items() if "GLOAMING_" not in name}
        options = {f"GLOAMING_{name.upper()}": str(value) for name, value in self.options.items()}
        self.process = subprocess.Popen(
            [*self._command, "serve", "--database", self.database],
            env={**outside, **options, **self._env},
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        announced = self.process.stdout.readline()
        assert announced.startswith("Gloaming is at "), self.log
        self.url = announced.split()[-1]
        self.port = self.options["port"] = self.options["port"] or httpx.URL(self.url).port
        assert httpx.get(f"http://127.0.0.1:{self.port}/healthz", timeout=60).status_code == 200
        return self

    def stop(self):
        """Ask it to shut down, and give its exit code."""
        self.process.terminate()
        return self._reap()

    def kill(self):
        if self.process:
            self.process.kill()
            self._reap()

    def restart(self):
        self.kill()
        self.start()

    def _reap(self):
        code = self.process.wait(30)
        self.process.stdout.close()
        return code

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def files(self):
        """Every byte of a SQLite database: the file, its log and its index."""
        path = Path(self.database)
        return b"".join(each.read_bytes() for each in path.parent.glob(f"{path.name}*"))
