"""Gloaming: a real `gloaming serve` on SQLite, with its default settings."""

import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bench.ours.browsers import Browser, Party
from bench.ours.building import build
from bench.rig import Rig, Server


@dataclass(frozen=True)
class Gloaming:
    mixed: bool = False
    """Half of the moves play the game. Otherwise every move adds a line."""
    slow_disk: bool = False

    @property
    def name(self) -> str:
        workload = "real mix" if self.mixed else "lines"
        return f"Gloaming, {workload}{', slow disk' if self.slow_disk else ''}"

    @asynccontextmanager
    async def serving(
        self, rig: Rig, stories: Sequence[int]
    ) -> AsyncIterator[tuple[Server, Sequence[Party]]]:
        database = str(rig.new_directory() / "gloaming.sqlite3")
        built = await build(database, stories)
        module = "bench.ours.slow_disk" if self.slow_disk else "gloaming"
        command = (sys.executable, "-m", module, "serve", "--port", "0", "--database", database)
        async with rig.server(*command) as server:
            parties = []
            for seed, (code, tokens, lines) in enumerate(built):
                browsers = [Browser(rig.http, server.url, code, token) for token in tokens]
                parties.append(Party(browsers, lines, self.mixed, seed))
            yield server, parties
