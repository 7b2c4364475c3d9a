"""boardgame.io, in production mode, serving the game in `game.js`."""

import os
import signal
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bench.peer.clients import Match
from bench.rig import Rig, Server


@dataclass(frozen=True)
class Peer:
    files: bool = False
    patches: bool = False
    story_apart: bool = False

    @property
    def name(self) -> str:
        words = (
            "boardgame.io",
            "file store" if self.files else "in memory",
            "patches" if self.patches else "",
            "story out of its state" if self.story_apart else "",
        )
        return ", ".join(filter(None, words))

    @asynccontextmanager
    async def serving(
        self, rig: Rig, stories: Sequence[int]
    ) -> AsyncIterator[tuple[Server, Sequence[Match]]]:
        command = ["node", "--expose-gc", "bench/peer/server.js"]
        command += ["--files", str(rig.new_directory())] if self.files else []
        command += ["--patches"] if self.patches else []
        command += ["--story-apart"] if self.story_apart else []
        async with rig.server(*command) as server:
            yield (
                server,
                [Match(rig.http, server.url, lines, seed) for seed, lines in enumerate(stories)],
            )


def collect_garbage(server: Server) -> None:
    os.kill(server.pid, signal.SIGUSR2)
