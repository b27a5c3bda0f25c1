"""What all the requests to one server share, and whom it lets at a table."""

import asyncio
import hashlib
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec import json

from playsnap.game.errors import IllegalError, SnapError
from playsnap.runner import Runner
from playsnap.server import limits
from playsnap.server.client import SocketClient
from playsnap.server.memory import Collector
from playsnap.server.settings import Settings
from playsnap.server.tables import Tables, read_code
from playsnap.store import DamagedError, StoredTable
from playsnap.store.sqlite import SqliteStore
from playsnap.table.summary import record_of, scores_of
from playsnap.voice import Listener

WAIT_S = 0.5


class UnknownCodeError(SnapError):
    pass


class Results(NamedTuple):
    """Of a finished game, as JSON."""

    record: bytes
    scores: bytes


def device_of(token: str) -> str:
    """A device's public name. The token cannot be had from it."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:24]


class Service:
    def __init__(self, settings: Settings, store: SqliteStore) -> None:
        self.settings = settings
        self.tables = Tables(store, settings.holds)
        self.usage = limits.Usage()
        self.collector = Collector()
        self.listener = Listener()
        self.clients: set[SocketClient] = set()
        self._results = WeakKeyDictionary[Runner, tuple[object, asyncio.Future[Results]]]()

    async def runner_for(self, typed: str, device: str, address: str) -> Runner:
        """The table's runner, if this device may come in. A neighbour's guesses bar no player."""
        code = read_code(typed)
        runner = await self.tables.find(code)
        if not runner:
            await self._wait_to_replay(address)  # in which time someone else may open it
            runner = await self.tables.find(code)
        if not runner:
            runner = await self.tables.open(code, self._load(code, address))

        if device not in runner.table.seating.members():
            self.usage.wrong_codes.check(address)

        runner.table.seating.check_admits(device)
        return runner

    async def results_of(self, typed: str, device: str, address: str) -> Results:
        """They are worked out once for each ending, however many devices ask."""
        await self._wait_to_replay(address)
        runner = await self.runner_for(typed, device, address)

        # Nothing waits from here to the load, or it could find a new deal and show its cards.
        if not runner.table.is_finished:
            raise IllegalError("This table has no finished game.")

        end = self.tables.store.load(runner.code, since=runner.table.moves - 1)
        ending = end and (end.state, end.entries)
        known = self._results.get(runner)
        if not known or known[0] != ending:
            results = self.tables.replayer.start(_results, self._load(runner.code, address))
            known = self._results[runner] = ending, results
        return await asyncio.shield(known[1])

    def tidy(self) -> None:
        self.usage.forget_rested()
        self.collector.tidy(len(self.clients))
        self.tables.forget(self.settings.keep_days)

    async def _wait_to_replay(self, address: str) -> None:
        while self.usage.replays.is_spent(address):  # noqa: ASYNC110
            await asyncio.sleep(WAIT_S)

    def _load(self, code: str, address: str) -> StoredTable:
        if not (stored := self.tables.store.load(code)):
            self.usage.wrong_codes.spend(address)
            raise UnknownCodeError("No table has that code.")

        self.usage.replays.charge(address, len(stored.entries))
        return stored


def _results(stored: StoredTable) -> Results:
    if not (game := stored.state.game):
        raise DamagedError
    return Results(
        json.encode(record_of(game, stored.entries)),
        json.encode(scores_of(game, stored.entries, stored.state.seating)),
    )
