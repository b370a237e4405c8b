"""Makes glibc give back what typesetting has freed. Other C libraries are left alone."""

import ctypes
import platform

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """Or each of a server's threads keeps a heap as large as the biggest PDF that it has made."""
    if _glibc:
        _glibc.mallopt(M_ARENA_MAX, 1)
        # Left to itself the threshold rises, and large blocks then leave holes in the heap.
        _glibc.mallopt(M_MMAP_THRESHOLD, 128 * 1024)


def give_back() -> None:
    if _glibc:
        _glibc.malloc_trim(0)
