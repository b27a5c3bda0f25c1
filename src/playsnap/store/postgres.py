"""Tables and their moves, in a PostgreSQL database that several servers share.

Each change is one statement, so a server that freezes or vanishes is left holding no row's lock.
"""

import time
from collections.abc import Collection
from typing import Any, Self

import psycopg
from msgspec import json

from playsnap.store import Done, StaleError, StoredTable, StoreError
from playsnap.store.database import DAY_S, Database, check_schema, read_table
from playsnap.store.postgres_pool import OUT_OF_SERVICE, Pool, apart, describe, report
from playsnap.table.effects import Write

LEAST_KEPT_S = 300  # the other servers mark their tables as in use only once a minute
FORGET_AT_ONCE = 100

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
    # Planning a write costs more than making it, and a function keeps its plan behind any pooler.
    # One statement may not touch a row twice, so clearing spares the moves that are replaced.
    """
    CREATE OR REPLACE FUNCTION write_table(text, bytea, float8, bigint, bytea[], integer, boolean)
    RETURNS SETOF text LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$ BEGIN
        RETURN QUERY
        WITH moved AS (
            UPDATE tables SET version = version + 1, saved = coalesce($2, saved), used = $3
            WHERE code = $1 AND version = $4 RETURNING code
        ), cleared AS (
            DELETE FROM moves WHERE $7 AND code = (SELECT code FROM moved)
            AND NOT (position >= $6 AND position < $6 + cardinality($5))
        ), added AS (
            INSERT INTO moves
            SELECT code, $6 + n - 1, entry FROM moved, unnest($5) WITH ORDINALITY AS new (entry, n)
            ON CONFLICT (code, position) DO UPDATE SET entry = excluded.entry
        )
        SELECT code FROM moved;
    END $$;
    """,
    """
    CREATE TABLE photos (
        number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        code text NOT NULL REFERENCES tables ON DELETE CASCADE,
        name text NOT NULL,
        photo bytea NOT NULL,
        UNIQUE (code, name)
    );
    """,
]
SCHEMA = len(MIGRATIONS)

TAKE_TURNS = """
    SET LOCAL statement_timeout = 0;
    SET LOCAL idle_in_transaction_session_timeout = '10s';  -- for a server that freezes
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
VERSIONS = "SELECT code, version FROM tables WHERE code = ANY($1)"
WRITE = "SELECT write_table($1, $2, $3, $4, $5, $6, $7)"
# It needs all that a write does, down to the disk and the standby, but leaves no dead row.
PROBE = "SELECT FROM migrations LIMIT 1 FOR KEY SHARE"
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
KEEP_PHOTO = """
    WITH added AS (
        INSERT INTO photos (code, name, photo) SELECT code, $2, $3 FROM tables WHERE code = $1
        ON CONFLICT DO NOTHING RETURNING number
    )
    DELETE FROM photos WHERE number = ANY(ARRAY(
        SELECT number FROM photos
        WHERE code = $1 AND name <> ALL($4) OR number <= (SELECT number FROM added) - $5
        FOR UPDATE SKIP LOCKED
    ))
"""


class PostgresStore(Database):
    def __init__(self, pool: Pool) -> None:
        super().__init__()
        self._pool = pool
        self._was_well = True

    @classmethod
    async def connect(cls, url: str) -> Self:
        pool = Pool(url)
        try:
            await apart(_migrate(pool.options))
            await pool.open()
        except psycopg.Error as error:
            raise StoreError(describe(error)) from None
        return cls(pool)

    async def create(self, code: str, table: StoredTable) -> bool:
        saved, entries = json.encode(table.state), [*map(json.encode, table.entries)]
        return bool(await self._ask(CREATE, code, saved, time.time(), table.version, entries))

    async def load(self, code: str) -> StoredTable | None:
        rows = await self._ask(LOAD, code)
        return read_table(*rows[0]) if rows else None

    async def versions(self, codes: Collection[str]) -> dict[str, int]:
        return dict(await self._ask(VERSIONS, list(codes)))

    async def forget(self, after_days: float, in_use: Collection[str]) -> int:
        now = time.time()
        await self._ask(MARK_USED, list(in_use), now)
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

    async def keep_photo(
        self, code: str, name: str, photo: bytes, needed: Collection[str], most: int
    ) -> None:
        await self._ask(KEEP_PHOTO, code, name, photo, list(needed), most)

    async def photo(self, code: str, name: str) -> bytes | None:
        rows = await self._ask("SELECT photo FROM photos WHERE code = $1 AND name = $2", code, name)
        return rows[0][0] if rows else None

    async def photo_names(self, code: str) -> set[str]:
        return {row[0] for row in await self._ask("SELECT name FROM photos WHERE code = $1", code)}

    async def probe(self) -> None:
        """One failure may be the fault of old connections. A second, with new ones, is not."""
        try:
            await self._pool.ask(PROBE)
        except StoreError:
            if self._was_well:
                await self._pool.renew()
            self.is_lost, self._was_well = not self._was_well, False
            raise

        self.is_lost, self._was_well = False, True
        report.cache_clear()

    async def aclose(self) -> None:
        await super().aclose()
        await self._pool.aclose()

    async def _ask(self, statement: str, *arguments: object) -> list[Any]:
        if self.is_lost:  # or a table would open here that could not be saved
            raise StoreError(OUT_OF_SERVICE)
        return await self._pool.ask(statement, *arguments)


async def _migrate(options: dict[str, Any]) -> None:
    async with await psycopg.AsyncConnection.connect(**options) as db:
        await db.execute(f"BEGIN ISOLATION LEVEL READ COMMITTED; {TAKE_TURNS}")
        found = (await db.execute("SELECT FROM migrations")).rowcount
        check_schema(found, SCHEMA)

        for schema, step in enumerate(MIGRATIONS[found:], found + 1):
            await db.execute(f"{step} INSERT INTO migrations VALUES ({schema});")
        await db.commit()
