"""When the server searches its memory for reference cycles, and gives back what is free.

Moves make no cycles, but by Python's own rule a quarter of their time would go on searching. The
few that there are come from errors and closed connections. A search of everything stalls every
table, and so it waits for a quiet spell, unless memory has tripled.
"""

import asyncio
import gc
import time

from gloaming.cli import heap

_QUIET_LOAD, _QUIET_SECONDS = 0.05, 10
_PILE = 100_000
"""Python searches the last second's objects once so many more have been made than freed."""


async def collect_cycles() -> None:
    """Take over from Python's own rule, and run until cancelled."""
    gc.set_threshold(_PILE, 1_000, 1_000)
    searched_at, quiet = heap.size(), 0
    while True:
        gc.freeze()
        used = time.process_time()
        await asyncio.sleep(1)
        quiet = quiet + 1 if time.process_time() - used < _QUIET_LOAD else 0
        growth = heap.size() / searched_at
        if growth > 3 or (quiet >= _QUIET_SECONDS and abs(growth - 1) > 0.1):
            gc.unfreeze()
            gc.collect()
            heap.trim()
            searched_at = heap.size()
        elif quiet and quiet % _QUIET_SECONDS == 0:
            heap.trim()
