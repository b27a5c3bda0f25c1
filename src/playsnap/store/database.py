"""What a server needs of its database, which is SQLite or PostgreSQL."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Coroutine
from typing import TypeVar

from msgspec import DecodeError, json

from playsnap.store import DamagedError, Done, Reloaded, StoredTable, StoreError
from playsnap.store.reading import is_sound, read_state
from playsnap.table.effects import Entry, Write

DAY_S = 86_400
ENTRY = json.Decoder(Entry)

Result = TypeVar("Result")


class Database(ABC):
    """Its coroutines raise StoreError. With `write` and `reload`, it is a runner's store too."""

    def __init__(self) -> None:
        self.is_lost = False  # to this server, for all that the probes show
        self._under_way: set[asyncio.Task[None]] = set()

    @abstractmethod
    async def create(self, code: str, table: StoredTable) -> bool:
        """False if the code is taken."""

    @abstractmethod
    async def load(self, code: str) -> StoredTable | None:
        """Raises DamagedError if what is stored makes no sense."""

    @abstractmethod
    async def versions(self, codes: Collection[str]) -> dict[str, int]: ...

    @abstractmethod
    async def forget(self, after_days: float, in_use: Collection[str]) -> int:
        """Gives the number of tables that are left."""

    @abstractmethod
    def write(self, code: str, version: int, write: Write, done: Done) -> None: ...

    @abstractmethod
    async def keep_photo(
        self, code: str, name: str, photo: bytes, needed: Collection[str], most: int
    ) -> None:
        """The table's photos that are not needed go, and so do any but the latest `most` of all."""

    @abstractmethod
    async def photo(self, code: str, name: str) -> bytes | None: ...

    @abstractmethod
    async def photo_names(self, code: str) -> set[str]: ...

    async def probe(self) -> None:  # noqa: B027
        """Find out whether it can be written, if it is shared: another server might do better."""

    def reload(self, code: str, done: Reloaded) -> None:
        async def load() -> StoredTable | None:
            try:
                return await self.load(code)
            except DamagedError:
                return None  # its devices are told why when they come back

        self._start(load(), done)

    async def aclose(self) -> None:
        while self._under_way:
            await asyncio.wait(self._under_way)

    def _start(
        self, work: Coroutine[None, None, Result], done: Callable[[Result | StoreError], None]
    ) -> None:
        async def finish() -> None:
            try:
                result = await work
            except StoreError as error:
                done(error)
            else:
                done(result)

        task = asyncio.create_task(finish())
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)


def read_table(saved: bytes, version: int, moves: list[tuple[int, bytes]]) -> StoredTable:
    try:
        entries = tuple(ENTRY.decode(entry) for _, entry in moves)
        table = StoredTable(read_state(saved), entries, version)
    except (DecodeError, UnicodeError, TypeError, RecursionError):
        raise DamagedError from None

    has_gap = any(position != due for due, (position, _) in enumerate(moves))
    if has_gap or not isinstance(version, int) or not is_sound(table):
        raise DamagedError
    return table


def check_schema(found: int, ours: int) -> None:
    if found > ours:
        raise StoreError(f"it has schema {found}, from a newer Snap; this one has {ours}")
