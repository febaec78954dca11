"""Has glibc hand freed memory back to the operating system. Elsewhere, these do nothing.

By default it keeps freed blocks of up to 32 MB in its heaps, so a process that has evicted its
images would be no smaller.
"""

import ctypes
import sys

_libc = ctypes.CDLL(None) if sys.platform == "linux" else None
_glibc = _libc if hasattr(_libc, "gnu_get_libc_version") else None

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BLOCK = 4 * 2**20


def release_free_memory() -> None:
    """It takes a few milliseconds, and does not hold the GIL."""
    if _glibc:
        _glibc.malloc_trim(0)


def release_large_blocks_at_once() -> None:
    """For a process that decodes on other threads, whose heaps `malloc_trim` does not shrink."""
    if _glibc:
        _glibc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
        _glibc.mallopt(_M_TRIM_THRESHOLD, 2 * _LARGE_BLOCK)
