"""The machine that the benchmark runs on."""

import json
import os
import platform
import re
import resource
import sqlite3
import statistics
import subprocess
import time
from importlib.metadata import version
from pathlib import Path

from bench.rig import ROOT


def claim() -> int:
    """Keep this process to one core, and give another for the servers."""
    cores = sorted(os.sched_getaffinity(0))
    if len(cores) < 2:
        raise SystemExit("The benchmark needs two cores: one to serve, and one to make the load.")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    os.sched_setaffinity(0, {cores[-2]})
    return cores[-1]


def describe(scratch: Path) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    disk = _output("df", "--output=fstype", str(scratch)).split()[-1]
    peer = json.loads((ROOT / "bench" / "package.json").read_text())["dependencies"]
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{memory / 2**30:.0f} GiB, Linux {platform.release()}, "
        f"load {os.getloadavg()[0]:.1f} at the start. "
        f"A sync of the disk ({disk}) takes {_sync_seconds(scratch) * 1000:.2f} ms. "
        f"Gloaming {version('gloaming')} on Python {platform.python_version()}, "
        f"uvicorn {version('uvicorn')} and SQLite {sqlite3.sqlite_version}; "
        f"boardgame.io {peer['boardgame.io']} on Node {_output('node', '--version')}."
    )


def _output(*command: str) -> str:
    return subprocess.check_output(command, text=True).strip()


def _sync_seconds(scratch: Path) -> float:
    times = []
    with (scratch / "sync").open("wb", buffering=0) as file:
        for _ in range(50):
            file.write(bytes(4096))
            began = time.perf_counter()
            os.fsync(file)
            times.append(time.perf_counter() - began)
    return statistics.median(times)
