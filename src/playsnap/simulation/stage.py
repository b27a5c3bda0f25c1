"""One table, with the real runner, a virtual clock and no disk."""

from random import Random

from playsnap.runner import Runner
from playsnap.simulation.clock import VirtualClock
from playsnap.store import StoredTable
from playsnap.store.memory import MemoryStore
from playsnap.table.access import Access
from playsnap.table.effects import TableState

CODE = "000000"
EMPTY = StoredTable(TableState(access=Access(key="key", by_code=True)))


class Stage:
    def __init__(
        self, random: Random, store: MemoryStore | None = None, first: StoredTable = EMPTY
    ) -> None:
        self.random = random
        self.clock = VirtualClock()
        self.store = store or MemoryStore()
        self.store.create(CODE, first)
        self.start()

    @property
    def stored(self) -> StoredTable:
        return self.store.load(CODE) or EMPTY

    def start(self) -> None:
        """Run the table from what is stored."""
        self.runner = Runner(CODE, self.stored, self.store, self.clock, self.random)
