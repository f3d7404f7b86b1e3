"""Setting a process's memory up for a long life."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call it before any thread starts.

    glibc gives threads heaps of their own, each of which stays as large as its largest task. Python's threads take
    turns, so they gain nothing by it.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def keep_what_is_loaded() -> None:
    """It lasts as long as the process, so the collector need not keep looking through it."""
    gc.freeze()
    if platform.libc_ver()[0] == "glibc":  # Loading the pipelines leaves some 30 MB free that glibc would keep.
        ctypes.CDLL(None).malloc_trim(0)
    gc.set_threshold(10_000)  # A turn makes more objects than the default, and frees nearly all by itself.
