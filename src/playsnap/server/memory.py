"""When garbage is collected. Every table waits while it is, so it should be seldom."""

import ctypes
import gc
import sys

# Play leaves no garbage, but its short-lived objects would set off the usual threshold of 700 all
# the time: at 1,500 tables that took a fifth of the CPU, in pauses of up to half a second.
NEW_OBJECTS = 50_000


def collect_seldom() -> None:
    """For the whole process, once everything is imported."""
    gc.freeze()
    gc.set_threshold(NEW_OBJECTS)


def give_back() -> None:
    """glibc keeps what is freed, until it is asked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
