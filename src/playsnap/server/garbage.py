"""When garbage is collected. Every table waits while it is, so it should be seldom."""

import ctypes
import gc
import sys

# Play leaves no garbage, but its short-lived objects would set off the usual threshold of 700 all
# the time: at 1,500 tables that took a fifth of the CPU, in pauses of up to half a second.
NEW_OBJECTS = 50_000


class Collector:
    """It acts on the whole process, so make it once everything is imported."""

    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(NEW_OBJECTS)
        self.departed = 0  # sockets that have closed since garbage was last collected

    def tidy(self, connected: int) -> None:
        if self.departed > 10 * connected:
            self.departed = 0
            gc.collect()

        # glibc keeps what is freed until it is asked: 115 MiB after 500 tables, and not 78.
        if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
            trim(0)
