"""When the server searches its memory for reference cycles.

A full search stalls every table, and Python's own rule would run one often during play, when there
is little to find. Cycles come from loading pages and from opening and closing sockets. They show as
growth, so a full search runs when memory has grown.
"""

import asyncio
import gc
import sys

_GROWTH = 1.1


async def collect_cycles() -> None:
    """Take over the full searches from Python, and run until cancelled."""
    gc.freeze()  # What was loaded at the start is never freed, so need not be searched.
    gc.set_threshold(1_000, 5, 1_000)
    least = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(1)
        if sys.getallocatedblocks() > least * _GROWTH:
            gc.collect()
            least = sys.getallocatedblocks()
        else:
            least = min(least, sys.getallocatedblocks())
