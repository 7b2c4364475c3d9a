import os
import platform
import subprocess
import sys

import pytest

# In a process of its own, since the collector's settings are global.
OLD_CYCLE_AND_GROWTH = """
import asyncio, weakref
from gloaming.cli import collector, heap

class Node:
    pass

async def main():
    collecting = asyncio.create_task(collector.collect_cycles())
    await asyncio.sleep(0)
    before, survivors = heap.size(), []
    for _ in range(2):  # The second search must not wait for three times the first one's peak.
        node, freed = Node(), asyncio.Event()
        node.itself, node.growth = node, []
        weakref.finalize(node, freed.set)
        await asyncio.sleep(1.2)  # Makes it old, so that only a search of everything finds it.
        while heap.size() < 6 * before:
            node.growth += map(str, range(100_000))
        survivors += node.growth[::10_000]
        del node
        await freed.wait()

asyncio.run(main())
"""
SCATTERED_SURVIVORS = """
import asyncio
from gloaming.cli import collector, heap

async def main():
    collector._QUIET_SECONDS = 1
    before = heap.size()
    texts = [f"{number:200}" for number in range(200_000)]
    survivors, grown = texts[::1000], heap.size() - before
    del texts
    assert heap.size() - before > grown * 0.8
    collecting = asyncio.create_task(collector.collect_cycles())
    while heap.size() - before > grown * 0.2:
        await asyncio.sleep(0.5)

asyncio.run(main())
"""
WITH_GLIBC = pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="It needs glibc")


def run(program, allocator):
    env = os.environ | {"PYTHONMALLOC": allocator}
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60, env=env)


@pytest.mark.parametrize("allocator", ["default", pytest.param("malloc", marks=WITH_GLIBC)])
def test_an_old_cycle_is_freed_once_memory_has_grown(allocator):
    run(OLD_CYCLE_AND_GROWTH, allocator)


@WITH_GLIBC
def test_a_quiet_server_gives_back_the_pages_between_what_it_still_holds():
    run(SCATTERED_SURVIVORS, "malloc")
