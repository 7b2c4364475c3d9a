"""What a table costs in memory while five people sit at it, and what comes back when they go."""

import asyncio
import time
from typing import NamedTuple

from bench.ours import Gloaming
from bench.ours.versions import RELEASE
from bench.peer import Peer, collect_garbage
from bench.plan import SHORT, Plan
from bench.processes import Server
from bench.report import KB, Figure, Section, megabytes, progress
from bench.rig import Rig
from bench.table import Product, Tables, attended

_FIRST = 10
"""Tables that are opened beforehand, so that what a server loads only once is not counted."""


class _Growth(NamedTuple):
    before: int
    after: int
    tables: int

    @property
    def each(self) -> float:
        return (self.after - self.before) / self.tables

    def back(self, now: int) -> float:
        """Give the percentage of it that the system has again."""
        return (self.after - now) / (self.after - self.before) * 100


async def measure(rig: Rig, plan: Plan) -> Section:
    stories = [SHORT - 1] * (_FIRST + plan.idle_tables)
    usual, with_malloc = Gloaming(), Gloaming(allocator="malloc")
    growths: dict[Product, _Growth] = {}
    async with usual.serving(rig, stories) as first, with_malloc.serving(rig, stories) as second:
        served: dict[Product, tuple[Server, Tables]] = {usual: first, with_malloc: second}
        for product, (server, tables) in served.items():
            growths[product] = await _grow(plan, product, server, tables)
        closed_at = time.monotonic()
        for other in (Gloaming(version=RELEASE), Peer()):  # While ours let their tables go.
            async with other.serving(rig, stories) as theirs:
                growths[other] = await _grow(plan, other, *theirs)
        await asyncio.sleep(closed_at + plan.deserted_seconds - time.monotonic())
        left = {product: server.resident_bytes() for product, (server, _) in served.items()}
        again = await _grow(plan, usual, *first)

    ours, _, release, peer = growths.values()
    name = "Memory for an idle table, against the peer"
    headline = Figure(name, ours.each / peer.each, "x", 1, 0.5, release.each / peer.each)
    back = [
        Figure(f"What comes back once they are deserted: {p.name}", growths[p].back(now), "%")
        for p, now in left.items()
    ]
    method = f"""
        The growth of the server's resident memory as {plan.idle_tables:,} tables with stories of
        {SHORT} lines open five sockets each, make one move, and rest for {plan.idle_seconds:g} s.
        The peer is made to collect its garbage first, and Gloaming is not.
    """
    details = [
        {
            "Set-up": each.name,
            "Before": megabytes(growth.before),
            "After": megabytes(growth.after),
            "A table": f"{growth.each / KB:.0f} KB",
            "Once deserted": megabytes(left[each]) if each in left else "",
            "Filled again": megabytes(again.after) if each is usual else "",
        }
        for each, growth in growths.items()
    ]
    return Section("Memory", method, details, [headline], back)


async def _grow(plan: Plan, product: Product, server: Server, tables: Tables) -> _Growth:
    progress(f"Memory: {product.name}")

    async def at_rest(tables: Tables) -> int:
        for table in tables:
            await table.move()
        if isinstance(product, Peer):
            collect_garbage(server)
        await asyncio.sleep(plan.idle_seconds)
        return server.resident_bytes()

    first, rest = tables[:_FIRST], tables[_FIRST:]
    async with attended(first):
        before = await at_rest(first)
        async with attended(rest):
            return _Growth(before, await at_rest(rest), len(rest))
