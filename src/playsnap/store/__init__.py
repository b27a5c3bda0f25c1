"""Where tables are kept. Each write names the table's version, so a table has one writer."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

from msgspec import Struct

from playsnap.game.errors import SnapError
from playsnap.table.effects import Entry, TableState, Write
from playsnap.words import say


class StoreError(Exception):
    """Nothing was changed, unless only the answer was lost. The table's version tells which."""


class StaleError(StoreError):
    """Another writer has moved the table on."""


class DamagedError(SnapError):
    """What is stored of one table makes no sense. It is left as it is, and the others are well."""

    def __init__(self) -> None:
        super().__init__(
            say("damaged", "What was saved of this table is damaged. Please start a new table.")
        )


class StoredTable(Struct, frozen=True):
    state: TableState = TableState()
    entries: tuple[Entry, ...] = ()
    version: int = 0  # the number of writes so far


Done: TypeAlias = Callable[[StoreError | None], None]
Reloaded: TypeAlias = Callable[[StoredTable | StoreError | None], None]


class Store(Protocol):
    """What a runner needs of one. Each calls `done` once, at once or later."""

    def write(self, code: str, version: int, write: Write, done: Done) -> None:
        """With the error, if there was one."""

    def reload(self, code: str, done: Reloaded) -> None:
        """With the table, the error, or None if there is no such table."""
