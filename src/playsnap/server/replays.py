"""Going through a stored game's moves, which for the longest game takes seconds."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVar

from playsnap.game.errors import SnapError
from playsnap.store import DamagedError, StoredTable

SHORT_GAME = 1_000  # moves, which take about as long as a frame

Load: TypeAlias = Callable[[], Awaitable[StoredTable]]
Result = TypeVar("Result")


class Replayer:
    """Long games take turns on a thread, so that tables play on and short games never queue."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def run(self, replay: Callable[[StoredTable], Result], load: Load) -> Result:
        stored = await load()
        if len(stored.entries) <= SHORT_GAME:
            return _soundly(replay, stored)

        # It is read again in its turn, or a queue of games would hold all their moves in memory.
        kept = None if self._turn.locked() else stored
        del stored
        async with self._turn:
            return await asyncio.to_thread(_soundly, replay, kept or await load())


def _soundly(replay: Callable[[StoredTable], Result], stored: StoredTable) -> Result:
    try:
        return replay(stored)
    except SnapError:
        raise DamagedError from None
