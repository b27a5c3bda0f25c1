"""Tables that last as long as the program does."""

from playsnap.store import Done, Reloaded, StaleError, StoredTable
from playsnap.table.effects import Entry, TableState, Write


class MemoryStore:
    def __init__(self) -> None:
        self._tables: dict[str, tuple[TableState, list[Entry], int]] = {}

    def create(self, code: str, table: StoredTable) -> bool:
        """False if the code is taken."""
        kept = table.state, list(table.entries), table.version
        return self._tables.setdefault(code, kept) is kept

    def load(self, code: str) -> StoredTable | None:
        if code not in self._tables:
            return None
        state, entries, version = self._tables[code]
        return StoredTable(state, tuple(entries), version)

    def reload(self, code: str, done: Reloaded) -> None:
        done(self.load(code))

    def write(self, code: str, version: int, write: Write, done: Done) -> None:
        if code not in self._tables or self._tables[code][2] != version:
            done(StaleError())
            return

        state, entries, _ = self._tables[code]
        entries[write.position :] = write.entries
        self._tables[code] = write.state or state, entries, version + 1
        done(None)
