"""Tables and their moves, in a PostgreSQL database that several servers share.

Each change is one statement, so a server that freezes or vanishes is left holding no row's lock.
"""

import asyncio
import logging
import time
from collections.abc import Collection
from typing import Any, Self

import asyncpg
from msgspec import json

from playsnap.store import Done, StaleError, StoredTable, StoreError
from playsnap.store.database import DAY_S, Database, check_schema, read_table
from playsnap.table.effects import Write

CONNECTIONS = 10
PATIENCE_S = 3  # a write and a reload may both time out before a page gives up on its socket
CONNECT_S = 10  # at the start
LEAST_KEPT_S = 300  # the other servers mark their tables as in use only once a minute
FORGET_AT_ONCE = 100
SETTINGS = {
    "application_name": "playsnap",
    "plan_cache_mode": "force_generic_plan",  # planning a write costs more than making it
    "statement_timeout": "10s",  # for one that we have given up on
    "idle_in_transaction_session_timeout": "10s",  # for a server that freezes as it migrates
}

# Each takes the database from one schema to the next. A released one never changes.
MIGRATIONS = [
    """
    CREATE TABLE tables (
        code text PRIMARY KEY, saved bytea NOT NULL, used float8 NOT NULL, version bigint NOT NULL
    );
    CREATE TABLE moves (
        code text REFERENCES tables ON DELETE CASCADE,
        position integer,
        entry bytea NOT NULL,
        PRIMARY KEY (code, position)
    );
    """,
]
SCHEMA = len(MIGRATIONS)

TAKE_TURNS = """
    SET LOCAL statement_timeout = 0;
    SELECT pg_advisory_xact_lock(7627);
    CREATE TABLE IF NOT EXISTS migrations (schema integer PRIMARY KEY);
"""
CREATE = """
    WITH made AS (
        INSERT INTO tables VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING code
    ), added AS (
        INSERT INTO moves
        SELECT code, n - 1, entry FROM made, unnest($5::bytea[]) WITH ORDINALITY AS new (entry, n)
    )
    SELECT code FROM made
"""
LOAD = """
    SELECT saved, version,
        ARRAY(SELECT (position, entry) FROM moves WHERE code = $1 ORDER BY position)
    FROM tables WHERE code = $1
"""
# One statement may not touch a row twice, so clearing spares the moves that are replaced.
WRITE = """
    WITH moved AS (
        UPDATE tables SET version = version + 1, saved = coalesce($2, saved), used = $3
        WHERE code = $1 AND version = $4 RETURNING code
    ), cleared AS (
        DELETE FROM moves WHERE $7 AND code = (SELECT code FROM moved)
        AND NOT (position >= $6 AND position < $6 + cardinality($5::bytea[]))
    ), added AS (
        INSERT INTO moves
        SELECT code, $6 + n - 1, entry FROM moved, unnest($5) WITH ORDINALITY AS new (entry, n)
        ON CONFLICT (code, position) DO UPDATE SET entry = excluded.entry
    )
    SELECT code FROM moved
"""
# Servers tidy side by side. A row that is locked is being seen to.
MARK_USED = """
    UPDATE tables SET used = $2
    WHERE code = ANY(ARRAY(SELECT code FROM tables WHERE code = ANY($1) FOR UPDATE SKIP LOCKED))
"""
FORGET = """
    DELETE FROM tables
    WHERE code = ANY(ARRAY(SELECT code FROM tables WHERE used < $1 LIMIT $2 FOR UPDATE SKIP LOCKED))
    RETURNING code
"""

log = logging.getLogger(__name__)


class PostgresStore(Database):
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        super().__init__()
        self._pool = pool
        self._last_fault = ""

    @classmethod
    async def connect(cls, url: str) -> Self:
        try:
            await _migrate(url)
        except Exception as error:
            # What is wrong with a URL is told by quoting it, and that part may be the password.
            is_unread = isinstance(error, ValueError) and not isinstance(error, OSError)
            raise StoreError("its URL makes no sense" if is_unread else _describe(error)) from None

        pool = asyncpg.create_pool(
            url, min_size=0, max_size=CONNECTIONS, reset=_leave_as_it_is, server_settings=SETTINGS
        )
        return cls(await pool)

    async def create(self, code: str, table: StoredTable) -> bool:
        saved, entries = json.encode(table.state), [*map(json.encode, table.entries)]
        return bool(await self._ask(CREATE, code, saved, time.time(), table.version, entries))

    async def load(self, code: str) -> StoredTable | None:
        rows = await self._ask(LOAD, code)
        return read_table(*rows[0]) if rows else None

    async def versions(self, codes: Collection[str]) -> dict[str, int]:
        return dict(await self._ask("SELECT code, version FROM tables WHERE code = ANY($1)", codes))

    async def forget(self, after_days: float, in_use: Collection[str]) -> int:
        now = time.time()
        await self._ask(MARK_USED, in_use, now)
        while await self._ask(FORGET, now - max(after_days * DAY_S, LEAST_KEPT_S), FORGET_AT_ONCE):
            pass
        return int((await self._ask("SELECT count(*) FROM tables"))[0][0])

    def write(self, code: str, version: int, write: Write, done: Done) -> None:
        table = code, write.state and json.encode(write.state), time.time(), version
        moves = [*map(json.encode, write.entries)], write.position, write.clears

        async def send() -> None:
            if not await self._ask(WRITE, *table, *moves):
                raise StaleError

        self._start(send(), done)

    async def aclose(self) -> None:
        await super().aclose()
        self._pool.terminate()

    async def _ask(self, statement: str, *arguments: object) -> list[Any]:
        try:
            async with asyncio.timeout(PATIENCE_S), self._pool.acquire() as db:
                try:
                    rows = await db.fetch(statement, *arguments)
                except asyncio.CancelledError:
                    db.terminate()  # or the pool would wait for a silent database to confirm it
                    raise
        except Exception as error:  # a broken connection takes many forms
            if (fault := _describe(error)) != self._last_fault:
                self._last_fault = fault
                log.error("PostgreSQL failed: %s", fault)
            # Players read this one, so it names no host or user.
            raise StoreError("the database is out of service") from None

        self._last_fault = ""
        return rows


async def _migrate(url: str) -> None:
    db = await asyncpg.connect(url, timeout=CONNECT_S, server_settings=SETTINGS)
    try:
        await db.execute(f"BEGIN ISOLATION LEVEL READ COMMITTED; {TAKE_TURNS}")
        found = await db.fetchval("SELECT count(*) FROM migrations")
        check_schema(found, SCHEMA)

        for schema, step in enumerate(MIGRATIONS[found:], found + 1):
            await db.execute(f"{step} INSERT INTO migrations VALUES ({schema});")
        await db.execute("COMMIT")
    finally:
        db.terminate()


async def _leave_as_it_is(db: object) -> None:
    """The pool would spend a round trip on resetting a connection after each statement."""


def _describe(error: Exception) -> str:
    """Its first line alone, as the details can quote a row."""
    return str(error).partition("\n")[0] or "it did not answer in time"
