"""Servers, each in a process of its own on one core, and the client that talks to them."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import aiohttp

ROOT = Path(__file__).parents[1]
PATIENCE = 120
"""Seconds after which anything that is still awaited fails the run."""


@dataclass(frozen=True)
class Server:
    url: str
    pid: int

    def cpu_seconds(self) -> float:
        """User and system time, of all its threads."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def resident_bytes(self) -> int:
        pages = Path(f"/proc/{self.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE")


@dataclass(frozen=True)
class Rig:
    http: aiohttp.ClientSession
    scratch: Path
    server_core: int

    def new_directory(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    @asynccontextmanager
    async def server(self, *command: str) -> AsyncIterator[Server]:
        """Run a command whose first line of output ends with its address."""
        # An operator's own settings must not change what is measured.
        env = {name: value for name, value in os.environ.items() if "GLOAMING_" not in name}
        process = await asyncio.create_subprocess_exec(
            *("taskset", "--cpu-list", str(self.server_core), *command),
            cwd=ROOT,
            env={**env, "NODE_ENV": "production"},
            stdout=asyncio.subprocess.PIPE,
        )
        try:
            assert process.stdout
            announced = await asyncio.wait_for(process.stdout.readline(), PATIENCE)
            if b"http://127.0.0.1:" not in announced:
                raise RuntimeError(f"This did not start on loopback: {' '.join(command)}")
            yield Server(announced.decode().split()[-1], process.pid)
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


@asynccontextmanager
async def rigged(scratch: Path, server_core: int) -> AsyncIterator[Rig]:
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),  # Each seat sends its own.
        timeout=aiohttp.ClientTimeout(PATIENCE),
        raise_for_status=True,
    ) as http:
        yield Rig(http, scratch, server_core)
