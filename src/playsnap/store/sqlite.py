"""Tables and their moves, in SQLite. A write that is done survives a power cut."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec import json

from playsnap.store import Done, StaleError, StoredTable, StoreError
from playsnap.store.batches import Batches, Errors
from playsnap.store.database import DAY_S, Database, check_schema, read_table
from playsnap.table.effects import Entry, Write

LOCK_S = 0.5  # how long a write waits for another program's lock
SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;  -- or macOS leaves a sync in the drive's own cache
    PRAGMA foreign_keys = ON;
"""
# Each takes the file from one schema to the next. A released one never changes.
MIGRATIONS = [
    """
    CREATE TABLE tables (code TEXT PRIMARY KEY, saved BLOB NOT NULL, used REAL NOT NULL);
    CREATE TABLE moves (
        code TEXT REFERENCES tables ON DELETE CASCADE,
        position INTEGER,
        entry BLOB NOT NULL,
        PRIMARY KEY (code, position)
    ) WITHOUT ROWID;
    """,
    "ALTER TABLE tables ADD base INTEGER NOT NULL DEFAULT 0;",
    """
    ALTER TABLE tables RENAME base TO version;
    UPDATE tables SET version = version + (SELECT count(*) FROM moves WHERE code = tables.code);
    """,
    """
    CREATE TABLE photos (
        number INTEGER PRIMARY KEY,
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        name TEXT NOT NULL,
        photo BLOB NOT NULL,
        UNIQUE (code, name)
    );
    """,
]
SCHEMA = len(MIGRATIONS)

MOVE_ON = """
    UPDATE tables SET version = version + 1, saved = coalesce(?, saved), used = ?
    WHERE code = ? AND version = ?
"""
ADD_MOVE = "REPLACE INTO moves VALUES (?, ?, ?)"
READ_TABLE = "SELECT saved, version FROM tables WHERE code = ?"
READ_MOVES = "SELECT position, entry FROM moves WHERE code = ? ORDER BY position"
AMONG = "code IN (SELECT value FROM json_each(?))"
# As one row, since for each row the thread must win Python's lock back from the loop.
READ_VERSIONS = f"SELECT json_group_object(code, CAST(version AS INT)) FROM tables WHERE {AMONG}"
ADD_PHOTO = "INSERT OR IGNORE INTO photos SELECT NULL, code, ?, ? FROM tables WHERE code = ?"
DROP_PHOTOS = """
    DELETE FROM photos WHERE code = ? AND name NOT IN (SELECT value FROM json_each(?))
    OR number <= (SELECT max(number) FROM photos) - ?
"""
READ_PHOTO = "SELECT photo FROM photos WHERE code = ? AND name = ?"
READ_PHOTO_NAMES = "SELECT json_group_array(name) FROM photos WHERE code = ?"

DAMAGED_FILE = (
    "the file is damaged. With Snap stopped, move snap.sqlite and any snap.sqlite-wal away, "
    "then put a backup in its place or start with no tables"
)

Result = TypeVar("Result")


class Change(NamedTuple):
    """A write, encoded before it joins a batch, so that one that cannot be fails alone."""

    code: str
    version: int
    saved: bytes | None
    clears: bool
    moves: list[tuple[str, int, bytes]]


class Connection:
    """It works on a thread of its own, so that the loop waits for no disk and no lock."""

    def __init__(self, path: Path) -> None:
        self.db = sqlite3.connect(path, LOCK_S, isolation_level=None, check_same_thread=False)
        self.db.text_factory = bytes  # or a damaged row would fail as the whole file does
        self._thread = ThreadPoolExecutor(1)

    async def run(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """What it has begun is committed, or rolled back if it fails."""

        def whole() -> Result:
            with _errors(), self.db:
                return work(self.db)

        return await asyncio.get_running_loop().run_in_executor(self._thread, whole)

    async def aclose(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self.db.close)
        self._thread.shutdown()


class SqliteStore(Database):
    """Reads have their own connection, so that opening a long game holds up no move."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        with _errors():
            self._writer = Connection(path)
            _migrate(self._writer.db)
            self._reader = Connection(path)
            self._reader.db.execute("PRAGMA cache_size = 0")  # each commit would outdate it
        self._batches = Batches(self._commit)

    async def create(self, code: str, table: StoredTable) -> bool:
        def create(db: sqlite3.Connection) -> bool:
            row = (code, json.encode(table.state), time.time(), table.version)
            db.execute("BEGIN IMMEDIATE")
            if not db.execute("INSERT OR IGNORE INTO tables VALUES (?, ?, ?, ?)", row).rowcount:
                return False
            db.executemany(ADD_MOVE, _rows(code, 0, table.entries))
            return True

        return await self._writer.run(create)

    async def load(self, code: str) -> StoredTable | None:
        def load(db: sqlite3.Connection) -> StoredTable | None:
            db.execute("BEGIN")  # so that both are read at one version
            row = db.execute(READ_TABLE, [code]).fetchone()
            moves = db.execute(READ_MOVES, [code]).fetchall()
            return read_table(row[0], row[1], moves) if row else None

        return await self._reader.run(load)

    async def versions(self, codes: Collection[str]) -> dict[str, int]:
        among = _listed(codes)
        (found,) = await self._reader.run(lambda db: db.execute(READ_VERSIONS, [among]).fetchone())
        return dict(json.decode(found))

    def write(self, code: str, version: int, write: Write, done: Done) -> None:
        saved = json.encode(write.state) if write.state else None
        moves = _rows(code, write.position, write.entries)
        self._batches.add(code, Change(code, version, saved, write.clears, moves), done)

    async def forget(self, after_days: float, in_use: Collection[str]) -> int:
        now, among = time.time(), _listed(in_use)

        def forget(db: sqlite3.Connection) -> int:
            db.execute("BEGIN IMMEDIATE")
            db.execute(f"UPDATE tables SET used = ? WHERE {AMONG}", [now, among])
            db.execute("DELETE FROM tables WHERE used < ?", [now - after_days * DAY_S])
            return int(db.execute("SELECT count(*) FROM tables").fetchone()[0])

        return await self._writer.run(forget)

    async def keep_photo(
        self, code: str, name: str, photo: bytes, needed: Collection[str], most: int
    ) -> None:
        def keep(db: sqlite3.Connection) -> None:
            db.execute("BEGIN IMMEDIATE")
            db.execute(ADD_PHOTO, [name, photo, code])
            db.execute(DROP_PHOTOS, [code, _listed(needed), most])

        await self._writer.run(keep)

    async def photo(self, code: str, name: str) -> bytes | None:
        row = await self._reader.run(lambda db: db.execute(READ_PHOTO, [code, name]).fetchone())
        return row[0] if row else None

    async def photo_names(self, code: str) -> set[str]:
        row = await self._reader.run(lambda db: db.execute(READ_PHOTO_NAMES, [code]).fetchone())
        return set(json.decode(row[0]))

    async def aclose(self) -> None:
        await self._batches.finish()
        await super().aclose()
        await self._reader.aclose()
        await self._writer.aclose()

    async def _commit(self, changes: Sequence[Change]) -> Errors:
        return await self._writer.run(lambda db: _commit(db, changes))


def _migrate(db: sqlite3.Connection) -> None:
    (schema,) = db.execute("PRAGMA user_version").fetchone()
    check_schema(schema, SCHEMA)
    if not schema and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StoreError("it belongs to another program")
    if db.execute("PRAGMA quick_check(1)").fetchone() != (b"ok",):
        raise StoreError(DAMAGED_FILE)

    db.executescript(SETTINGS)
    if steps := "".join(MIGRATIONS[schema:]):
        db.executescript(f"BEGIN; {steps} PRAGMA user_version = {SCHEMA}; COMMIT;")
    # A file that cannot be written should fail now, not in a game.
    db.execute("DELETE FROM tables WHERE code = ''")


def _commit(db: sqlite3.Connection, changes: Sequence[Change]) -> Errors:
    """All at once, or else one by one. Savepoints would not do: a full disk can undo them all."""
    db.execute("BEGIN IMMEDIATE")  # another program's lock fails them all, after one wait
    try:
        with db:
            return [_make(db, change) for change in changes]
    except sqlite3.Error:
        return [_commit_alone(db, change) for change in changes]


def _commit_alone(db: sqlite3.Connection, change: Change) -> StoreError | None:
    try:
        with _errors(), db:
            db.execute("BEGIN IMMEDIATE")
            return _make(db, change)
    except StoreError as error:
        return error


def _make(db: sqlite3.Connection, change: Change) -> StaleError | None:
    if not db.execute(MOVE_ON, (change.saved, time.time(), change.code, change.version)).rowcount:
        return StaleError()

    if change.clears:
        db.execute("DELETE FROM moves WHERE code = ?", [change.code])
    db.executemany(ADD_MOVE, change.moves)
    return None


def _rows(code: str, position: int, entries: Sequence[Entry]) -> list[tuple[str, int, bytes]]:
    return [(code, at, json.encode(entry)) for at, entry in enumerate(entries, position)]


def _listed(codes: Collection[str]) -> str:
    return json.encode(list(codes)).decode()


@contextmanager
def _errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        # Its subclasses are for a full disk, a lock and the like. It is itself for a broken file.
        raise StoreError(DAMAGED_FILE if type(error) is sqlite3.DatabaseError else error) from error
