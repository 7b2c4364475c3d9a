"""Gloaming: a real `gloaming serve`, with its default settings."""

import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from bench.ours.browsers import Browser, Party
from bench.ours.building import Built
from bench.ours.databases import stocked
from bench.ours.versions import CHECKOUT, Version
from bench.plan import SEATS
from bench.processes import Server
from bench.rig import Rig


@dataclass(frozen=True)
class Gloaming:
    mixed: bool = False
    """Half of the moves play the game. Otherwise every move adds a line."""
    slow_disk: bool = False
    allocator: str = "default"
    """For `PYTHONMALLOC`."""
    version: Version = CHECKOUT
    languages: tuple[str, ...] = ("en",)
    """The seats of each table take these in turn."""

    @property
    def name(self) -> str:
        workload = "real mix" if self.mixed else "lines"
        workload += f" in {len(self.languages)} languages" if self.languages[1:] else ""
        workload += f", PYTHONMALLOC={self.allocator}" if self.allocator != "default" else ""
        return f"{self.version.name}, {workload}{', slow disk' if self.slow_disk else ''}"

    @asynccontextmanager
    async def serving(
        self, rig: Rig, stories: Sequence[int]
    ) -> AsyncIterator[tuple[Server, Sequence[Party]]]:
        database, games = await stocked(rig, self.version, stories)
        async with self.server(rig, database) as server:
            yield server, self.parties(rig, games, [server])

    def server(self, rig: Rig, database: Path | str) -> AbstractAsyncContextManager[Server]:
        module = "bench.ours.slow_disk" if self.slow_disk else "gloaming"
        options = ("--port", "0", "--database", str(database), "--pause-seconds", "0")
        env = self.version.env | {"PYTHONMALLOC": self.allocator}
        return rig.server(sys.executable, "-m", module, "serve", *options, env=env)

    def parties(
        self, rig: Rig, games: Sequence[Built], servers: Sequence[Server], spread: bool = False
    ) -> list[Party]:
        """Share the games out among the servers, or if `spread`, the seats of each game."""
        parties = []
        for number, (code, tokens, lines) in enumerate(games):
            sites = [servers[(number + spread * seat) % len(servers)].url for seat in range(SEATS)]
            seats = zip(sites, tokens, cycle(self.languages))
            browsers = [Browser(rig.http, *each, code) for each in seats]
            parties.append(Party(browsers, lines, self.version.line_actions, self.mixed, number))
        return parties
