"""How large the process's heap is, and giving its free pages back to the system."""

import ctypes
import os
import platform
import sys

from gloaming.workers.process import resident_bytes

_GLIBC = (
    ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None
)


def size() -> int:
    """Give a number that is in proportion to the memory in use."""
    # With PYTHONMALLOC=malloc Python counts no blocks.
    return sys.getallocatedblocks() or resident_bytes(os.getpid()) or 1


def trim() -> None:
    """glibc keeps every free page that lies below one in use, until it is asked for them."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
