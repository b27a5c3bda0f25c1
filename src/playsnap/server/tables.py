"""The tables of one server: making them, finding them by code, and forgetting them."""

import asyncio
import re
import secrets
import time
import unicodedata
from collections.abc import Callable
from random import SystemRandom

from playsnap.game.errors import LimitError
from playsnap.runner import Runner
from playsnap.server import limits
from playsnap.server.replays import Replayer
from playsnap.store import StoredTable
from playsnap.store.sqlite import SqliteStore
from playsnap.table.holds import Holds

LOOKALIKES = str.maketrans("oil", "011")
INVITATION = re.compile(r"/([0-9]{6})(?!/?[0-9A-Za-z])")  # the end of its path
RANDOM = SystemRandom()


def read_code(typed: str) -> str:
    """A code as people type it, or the one in a pasted invitation."""
    if invitation := INVITATION.search(typed):
        return invitation[1]

    characters = typed.lower().translate(LOOKALIKES)
    return "".join(str(unicodedata.digit(c, c)) for c in characters if c.isalnum())


class RealClock:
    def now(self) -> int:
        return time.monotonic_ns() // 1_000_000

    def call_at(self, when: int, action: Callable[[], None]) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later((when - self.now()) / 1_000, action)


class Tables:
    def __init__(self, store: SqliteStore, holds: Holds) -> None:
        self.store = store
        self.running: dict[str, Runner] = {}  # only those that someone is connected to
        self.replayer = Replayer()
        self._opening: dict[str, asyncio.Future[Runner]] = {}
        self._holds = holds

    def create(self) -> str:
        if len(self.store) >= limits.TABLES:
            raise LimitError("This server has no room for another table.")

        # A code is digits, since they spell nothing in any language.
        while True:
            code = f"{secrets.randbelow(1_000_000):06}"
            if self.store.create(code, StoredTable()):
                return code

    async def find(self, code: str) -> Runner | None:
        """The table's runner, if it has one or is about to."""
        if opening := self._opening.get(code):
            return await asyncio.shield(opening)

        runner = self.running.get(code)
        return runner if runner and not runner.is_closed else None

    async def open(self, code: str, stored: StoredTable) -> Runner:
        def replay(stored: StoredTable) -> Runner:
            return Runner(code, stored, self.store, RealClock(), RANDOM, self._holds)

        opening = self._opening[code] = self.replayer.start(replay, stored)
        try:
            return await asyncio.shield(opening)
        finally:
            del self._opening[code]

    def release(self, runner: Runner) -> None:
        if runner.is_idle and self.running.get(runner.code) is runner:
            del self.running[runner.code]

    def forget(self, after_days: float) -> None:
        self.store.forget(after_days, in_use=self.running)
