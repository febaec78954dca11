"""Hands freed memory back to the operating system."""

import ctypes
import sys

# glibc keeps freed blocks of up to 32 MB in its heap, so a process that has evicted its images
# would be no smaller. Other allocators have no such call, and return large blocks by themselves.
_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def release_free_memory() -> None:
    """It takes a few milliseconds, and does not hold the GIL."""
    if _malloc_trim:
        _malloc_trim(0)
