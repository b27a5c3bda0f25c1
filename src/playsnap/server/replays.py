"""Going through a stored game's moves, which for the longest game takes seconds."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from playsnap.game.errors import SnapError
from playsnap.store import DamagedError, StoredTable

SHORT_GAME = 1_000  # moves, which take about as long as a frame

Result = TypeVar("Result")


class Replayer:
    """Long games take turns on one thread, so that tables play on and short games never queue."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)

    async def run(self, replay: Callable[[StoredTable], Result], stored: StoredTable) -> Result:
        def go() -> Result:
            try:
                return replay(stored)
            except SnapError:
                raise DamagedError from None

        if len(stored.entries) <= SHORT_GAME:
            return go()
        return await asyncio.get_running_loop().run_in_executor(self._thread, go)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
