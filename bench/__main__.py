"""Measure Gloaming against its targets, and print the figures as Markdown."""

import argparse
import tempfile
from collections.abc import Iterable
from pathlib import Path

import uvloop

from bench import machine, report
from bench.measures import latency, memory, moves, pages, weight
from bench.plan import FULL, QUICK, Plan
from bench.rig import ROOT, rigged

MEASURES = {
    "moves": moves.measure,
    "latency": latency.measure,
    "memory": memory.measure,
    "weight": weight.measure,
    "pages": pages.measure,
}


async def run(names: Iterable[str], plan: Plan, scratch: Path) -> str:
    setting = machine.describe(scratch)
    async with rigged(scratch, server_core=machine.claim()) as rig:
        sections = [await MEASURES[name](rig, plan) for name in names]
    return report.markdown(setting, sections)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only show that everything runs")
    parser.add_argument("--only", action="append", choices=MEASURES, help="may be repeated")
    given = parser.parse_args()

    # Not in the system's temporary directory, which may be in memory and never wait for a disk.
    (ROOT / "build").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="bench-", dir=ROOT / "build") as scratch:
        plan = QUICK if given.quick else FULL
        print(uvloop.run(run(given.only or MEASURES, plan, Path(scratch))))
    if given.quick:
        print("\nThis was a quick run. Its samples are too small to quote.")


if __name__ == "__main__":
    main()
