"""When moves are made: as fast as the server takes them, or at a pace that ignores it."""

import asyncio
import gc
import itertools
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random

from bench.plan import SEATS
from bench.rig import Server
from bench.table import Screen, Table, Tables


@dataclass
class Tally:
    """What some moves cost. It adds up over any number of stretches of play."""

    waits: list[float] = field(default_factory=list)
    """For each move, the seconds until it was on every screen."""
    seconds: float = 0
    server_cpu: float = 0
    generator_cpu: float = 0
    received: int = 0
    story_lengths: set[int] = field(default_factory=set)

    @property
    def moves(self) -> int:
        return len(self.waits)

    @property
    def moves_a_second(self) -> float:
        return self.moves / self.seconds

    @property
    def cpu_a_move(self) -> float:
        return self.server_cpu / self.moves

    @property
    def bytes_a_seat(self) -> float:
        return self.received / self.moves / SEATS

    def wait(self, percentile: float) -> float:
        return sorted(self.waits)[min(self.moves - 1, int(self.moves * percentile / 100))]

    @contextmanager
    def counting(self, server: Server, tables: Tables) -> Iterator[None]:
        def meters() -> Sequence[float]:
            self.story_lengths.update(table.lines for table in tables)
            return time.perf_counter(), server.cpu_seconds(), time.process_time()

        def received() -> int:
            return sum(screen.received for table in tables for screen in table.screens)

        gc.disable()  # The generator's own pauses would be blamed on the server.
        before, received_before = meters(), received()
        try:
            yield
        finally:
            gc.enable()
        seconds, server_cpu, generator_cpu = (b - a for a, b in zip(before, meters(), strict=True))
        self.seconds += seconds
        self.server_cpu += server_cpu
        self.generator_cpu += generator_cpu
        self.received += received() - received_before


async def flat_out(tables: Tables, moves_each: int, tally: Tally) -> None:
    """Play at every table at once, each making its next move as soon as its last is seen."""

    async def play(table: Table[Screen]) -> None:
        for _ in range(moves_each):
            began = time.perf_counter()
            await table.move()
            tally.waits.append(time.perf_counter() - began)

    await asyncio.gather(*map(play, tables))


async def paced(tables: Tables, moves_a_second: int, seconds: int, tally: Tally) -> None:
    """Let moves fall due at random. Each is timed from then, so that no stall is hidden."""
    random = Random(0)
    turns = itertools.cycle([(table, asyncio.Lock()) for table in tables])

    async def play(table: Table[Screen], turn: asyncio.Lock, due: float) -> None:
        began = min(due, time.perf_counter())  # A timer may ring a little early.
        async with turn:
            await table.move()
        tally.waits.append(time.perf_counter() - began)

    due = time.perf_counter()
    async with asyncio.TaskGroup() as group:
        for table, turn in itertools.islice(turns, moves_a_second * seconds):
            due += random.expovariate(moves_a_second)
            await asyncio.sleep(due - time.perf_counter())
            group.create_task(play(table, turn, due))
