"""Tables and their moves, in SQLite. A write that is done survives kill -9."""

import sqlite3
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import json

from playsnap.store import Done, StaleError, StoredTable, StoreError
from playsnap.store.database import DAY_S, Database, check_schema, read_table
from playsnap.table.effects import Entry, Write

SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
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
]
SCHEMA = len(MIGRATIONS)

# A table's version is its `base` plus its number of moves, so a lone move writes one row and not
# two. That saves about 5% of the server's CPU.
VERSION = "base + (SELECT coalesce(max(position) + 1, 0) FROM moves WHERE code = tables.code)"
APPEND = "INSERT OR IGNORE INTO moves SELECT code, ?, ? FROM tables WHERE code = ? AND base = ?"
MOVE_ON = f"""
    UPDATE tables SET base = ?, saved = coalesce(?, saved), used = ?
    WHERE code = ? AND {VERSION} = ?
"""
READ_TABLE = f"SELECT saved, {VERSION} FROM tables WHERE code = ?"
READ_MOVES = "SELECT position, entry FROM moves WHERE code = ? ORDER BY position"
READ_VERSIONS = f"SELECT code, {VERSION} FROM tables WHERE code IN (SELECT value FROM json_each(?))"

DAMAGED_FILE = (
    "the file is damaged. With Snap stopped, move snap.sqlite and any snap.sqlite-wal away, "
    "then put a backup in its place or start with no tables"
)


class SqliteStore(Database):
    """It does each thing at once, as that is quicker than handing it to a thread."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        with _errors():
            # While it waits for another program's lock, every table waits.
            self._db = sqlite3.connect(path, timeout=0.5, isolation_level=None)
            self._db.text_factory = bytes  # or a damaged row would fail as the whole file does
            self._migrate()
            # A file that cannot be written should fail now, not in a game.
            self._db.execute("DELETE FROM tables WHERE code = ''")

    async def create(self, code: str, table: StoredTable) -> bool:
        row = (code, json.encode(table.state), time.time(), table.version - len(table.entries))
        with self._transaction() as db:
            if not db.execute("INSERT OR IGNORE INTO tables VALUES (?, ?, ?, ?)", row).rowcount:
                return False
            self._add(code, 0, table.entries)
            return True

    async def load(self, code: str) -> StoredTable | None:
        with self._transaction() as db:  # so that both are read at one version
            row = db.execute(READ_TABLE, [code]).fetchone()
            moves = db.execute(READ_MOVES, [code]).fetchall()
        return read_table(row[0], row[1], moves) if row else None

    async def versions(self, codes: Collection[str]) -> dict[str, int]:
        with _errors():
            rows = self._db.execute(READ_VERSIONS, [json.encode(list(codes)).decode()])
            return {code.decode(): version for code, version in rows}

    def write(self, code: str, version: int, write: Write, done: Done) -> None:
        try:
            self._write(code, version, write)
        except StoreError as error:
            done(error)
        else:
            done(None)

    async def forget(self, after_days: float, in_use: Collection[str]) -> int:
        now = time.time()
        with self._transaction() as db:
            db.executemany("UPDATE tables SET used = ? WHERE code = ?", [(now, c) for c in in_use])
            db.execute("DELETE FROM tables WHERE used < ?", [now - after_days * DAY_S])
            return int(db.execute("SELECT count(*) FROM tables").fetchone()[0])

    async def aclose(self) -> None:
        await super().aclose()
        self._db.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with _errors(), self._db as db:
            db.execute("BEGIN")
            yield db

    def _migrate(self) -> None:
        db = self._db
        (schema,) = db.execute("PRAGMA user_version").fetchone()
        check_schema(schema, SCHEMA)
        if not schema and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError("it belongs to another program")
        if db.execute("PRAGMA quick_check(1)").fetchone() != (b"ok",):
            raise StoreError(DAMAGED_FILE)

        db.executescript(SETTINGS)
        if steps := "".join(MIGRATIONS[schema:]):
            db.executescript(f"BEGIN; {steps} PRAGMA user_version = {SCHEMA}; COMMIT;")

    def _write(self, code: str, version: int, write: Write) -> None:
        if len(write.entries) == 1 and not write.state and self._append(code, version, write):
            return

        with self._transaction() as db:
            moves = write.position + len(write.entries)
            row = (version + 1 - moves, write.state and json.encode(write.state), time.time())
            if not db.execute(MOVE_ON, (*row, code, version)).rowcount:
                raise StaleError

            if write.clears:
                db.execute("DELETE FROM moves WHERE code = ?", [code])
            self._add(code, write.position, write.entries)

    def _append(self, code: str, version: int, write: Write) -> bool:
        """False unless the table is at that version, and the entry comes after its last."""
        row = (write.position, json.encode(write.entries[0]), code, version - write.position)
        with _errors():
            return self._db.execute(APPEND, row).rowcount > 0

    def _add(self, code: str, position: int, entries: Iterable[Entry]) -> None:
        for at, entry in enumerate(entries, position):
            self._db.execute("REPLACE INTO moves VALUES (?, ?, ?)", (code, at, json.encode(entry)))


@contextmanager
def _errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        # Its subclasses are for a full disk, a lock and the like. It is itself for a broken file.
        raise StoreError(DAMAGED_FILE if type(error) is sqlite3.DatabaseError else error) from error
