"""Tables and their moves, in SQLite. A write that returns survives kill -9."""

import sqlite3
import time
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from msgspec import DecodeError, json

from playsnap.table.effects import Effects, Entry, Saved

StoreError = sqlite3.Error
T = TypeVar("T")

SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA foreign_keys = ON;
    PRAGMA cache_size = -200;  -- KiB. The system caches the file too, so more is no quicker.
"""
VERSION = 1
SCHEMA = f"""
    BEGIN;
    CREATE TABLE tables (code TEXT PRIMARY KEY, saved BLOB NOT NULL, used REAL NOT NULL);
    CREATE TABLE moves (
        code TEXT REFERENCES tables ON DELETE CASCADE,
        position INTEGER,
        entry BLOB NOT NULL,
        PRIMARY KEY (code, position)
    ) WITHOUT ROWID;
    PRAGMA user_version = {VERSION};
    COMMIT;
"""


class Store:
    def __init__(self, path: Path) -> None:
        # While it waits for another program's lock, every table waits.
        self._db = sqlite3.connect(path, timeout=0.5, isolation_level=None)
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise StoreError(f"it has schema {version}, from a newer Snap; this one has {VERSION}")
        if not version and self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError("it belongs to another program")

        self._db.executescript(SETTINGS)
        if not version:
            self._db.executescript(SCHEMA)
        # A file that cannot be written should fail now, not in a game.
        self._db.execute("DELETE FROM tables WHERE code = ''")

    def __len__(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM tables").fetchone()[0])

    def create(self, code: str, saved: Saved) -> bool:
        """False if the code is taken."""
        row = (code, json.encode(saved), time.time())
        return self._db.execute("INSERT OR IGNORE INTO tables VALUES (?, ?, ?)", row).rowcount > 0

    def saved(self, code: str) -> Saved | None:
        row = self._db.execute("SELECT saved FROM tables WHERE code = ?", [code]).fetchone()
        return _decode(row[0], Saved) if row else None

    def entries(self, code: str) -> list[Entry]:
        rows = self._db.execute("SELECT entry FROM moves WHERE code = ? ORDER BY position", [code])
        return [_decode(entry, Entry) for (entry,) in rows]

    def write(self, code: str, saved: Saved, effects: Effects, position: int) -> None:
        """All or nothing. The entries go in from `position`, and it fails if that is taken."""
        with self._db as db:
            if effects.cleared or effects.saved or len(effects.entries) > 1:
                db.execute("BEGIN")  # a lone move is quicker without, and is whole anyway
            if effects.cleared:
                db.execute("DELETE FROM moves WHERE code = ?", [code])
            if effects.saved:
                row = (json.encode(saved), time.time(), code)
                db.execute("UPDATE tables SET saved = ?, used = ? WHERE code = ?", row)
            for at, entry in enumerate(effects.entries, position):
                db.execute("INSERT INTO moves VALUES (?, ?, ?)", (code, at, json.encode(entry)))

    def forget(self, after_days: float, in_use: Iterable[str]) -> None:
        now = time.time()
        with self._db as db:
            db.execute("BEGIN")
            db.executemany("UPDATE tables SET used = ? WHERE code = ?", [(now, c) for c in in_use])
            db.execute("DELETE FROM tables WHERE used < ?", [now - after_days * 86_400])

    def close(self) -> None:
        self._db.close()


def _decode(stored: bytes, kind: type[T]) -> T:
    try:
        return json.decode(stored, type=kind)
    except (DecodeError, UnicodeError):
        raise StoreError("the stored table is damaged") from None
