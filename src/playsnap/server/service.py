"""What all the requests to one server share, and whom it lets at a table."""

import hashlib

from playsnap.game.errors import SnapError
from playsnap.runner import Runner
from playsnap.server import limits
from playsnap.server.client import SocketClient
from playsnap.server.memory import Collector
from playsnap.server.settings import Settings
from playsnap.server.tables import Tables, read_code
from playsnap.store.sqlite import SqliteStore
from playsnap.voice import Listener


class UnknownCodeError(SnapError):
    pass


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

    def runner_for(self, typed: str, device: str, address: str) -> Runner:
        """The table's runner, if this device may come in. A neighbour's guesses bar no player."""
        code = read_code(typed)
        runner = self.tables.find_running(code) or self._load(code, address)
        if device not in runner.table.seating.members():
            self.usage.wrong_codes.check(address)

        runner.table.seating.check_admits(device)
        return runner

    def charge_for_replay(self, address: str, moves: int) -> None:
        self.usage.requests.charge(address, moves / limits.MOVES_PER_REQUEST)

    def tidy(self) -> None:
        self.usage.forget_rested()
        self.collector.tidy(len(self.clients))
        self.tables.forget(self.settings.keep_days)

    def _load(self, code: str, address: str) -> Runner:
        self.usage.requests.check(address)
        if not (stored := self.tables.store.load(code)):
            self.usage.wrong_codes.spend(address)
            raise UnknownCodeError("No table has that code.")

        self.charge_for_replay(address, len(stored.entries))
        return self.tables.open(code, stored)
