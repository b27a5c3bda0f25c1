"""The tables of one server: making them, finding them by code, and forgetting them."""

import asyncio
import secrets
import time
from collections.abc import Callable
from random import SystemRandom

from playsnap.game.errors import LimitError
from playsnap.page.invitations import read_invitation
from playsnap.runner import Runner
from playsnap.server.replays import Load, Replayer
from playsnap.server.settings import Settings
from playsnap.store import Store, StoredTable
from playsnap.store.database import Database
from playsnap.table.effects import TableState
from playsnap.words import say

RANDOM = SystemRandom()


def respelt(typed: str) -> str | None:
    """The six digits, if they were written in some other way."""
    invitation = read_invitation(typed)
    return invitation.code if invitation.is_whole and invitation.code != typed else None


class RealClock:
    def now(self) -> int:
        return time.monotonic_ns() // 1_000_000

    def call_at(self, when: int, action: Callable[[], None]) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later((when - self.now()) / 1_000, action)


class Tables:
    def __init__(self, store: Database, settings: Settings) -> None:
        self.store = store
        self.runners_store: Store = store  # the same, but the metrics may time it
        self.stored = 0  # those that other servers make are counted at the next tidy
        self.running: dict[str, Runner] = {}  # only those that someone is connected to
        self.replayer = Replayer()
        self._opening: dict[str, asyncio.Task[Runner]] = {}
        self._settings = settings

    async def create(self, state: TableState) -> str:
        if self.stored >= self._settings.max_tables:
            raise LimitError(
                say("server_full", "This server has no room for another table. Try again later.")
            )

        # A code is digits, since they spell nothing in any language.
        while True:
            code = f"{secrets.randbelow(1_000_000):06}"
            if await self.store.create(code, StoredTable(state)):
                self.stored += 1
                return code

    def find(self, code: str) -> Runner | None:
        runner = self.running.get(code)
        return runner if runner and not runner.is_closed else None

    async def open(self, code: str, load: Load) -> Runner:
        """All who ask at once get the same runner."""

        def replay(stored: StoredTable) -> Runner:
            holds = self._settings.holds
            return Runner(code, stored, self.runners_store, RealClock(), RANDOM, holds)

        if opening := self._opening.get(code):
            return await asyncio.shield(opening)

        opening = self._opening[code] = asyncio.create_task(self.replayer.run(replay, load))
        try:
            return await asyncio.shield(opening)
        finally:
            del self._opening[code]

    def release(self, runner: Runner) -> None:
        if runner.is_idle and self.running.get(runner.code) is runner:
            del self.running[runner.code]

    async def check(self) -> None:
        """Let go of each table that has moved to another server, or has waited for the database."""
        if asked := [(runner, runner.version) for runner in self.running.values()]:
            found = await self.store.versions(list(self.running))
            for runner, version in asked:
                runner.check(version, found.get(runner.code))

    async def forget(self) -> None:
        in_use = [code for code, runner in self.running.items() if runner.clients]
        self.stored = await self.store.forget(self._settings.keep_days, in_use)
