"""How large the process's heap is, and giving its free pages back to the system."""

import ctypes
import platform
import sys
from pathlib import Path

_GLIBC = (
    ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None
)


def size() -> int:
    """Give a number that is in proportion to the memory in use."""
    # With PYTHONMALLOC=malloc Python counts no blocks, so Linux's count of resident pages serves.
    if (blocks := sys.getallocatedblocks()) or sys.platform != "linux":
        return blocks or 1
    return int(Path("/proc/self/statm").read_text().split()[1])


def trim() -> None:
    """glibc keeps every free page that lies below one in use, until it is asked for them."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
