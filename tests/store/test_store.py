"""What holds for every store, then for both databases, and then for SQLite alone."""

import asyncio
import math
import shutil
import sqlite3
import time
from contextlib import aclosing, closing
from pathlib import Path

import pytest

from playsnap.store import StaleError, StoredTable, StoreError
from playsnap.store.database import DAY_S
from playsnap.store.memory import MemoryStore
from playsnap.store.postgres import PostgresStore
from playsnap.store.sqlite import SCHEMA, SqliteStore
from playsnap.table.access import Access
from playsnap.table.effects import Entry, TableState, Write

CODE, OTHER = "123456", "654321"
FIRST, SECOND = TableState(access=Access("first")), TableState(access=Access("sécond\0🎈"))
FLIP, COUNT = Entry("flip", 1_200), Entry("count", 2_400)
BEGUN = StoredTable(FIRST, (FLIP,))

DATABASES = ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)]
every_store = pytest.mark.parametrize("kind", [*DATABASES, "memory"])
both_databases = pytest.mark.parametrize("kind", DATABASES)
sqlite_alone = pytest.mark.parametrize("kind", ["sqlite"])


async def answer(ask, *arguments):
    answered = asyncio.get_running_loop().create_future()
    ask(*arguments, answered.set_result)
    return await answered


async def write(store, version, change, code=CODE):
    """Gives the error, if there was one."""
    return await answer(store.write, code, version, change)


async def load(store, code=CODE):
    return await answer(store.reload, code)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "snap.sqlite"


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


@pytest.fixture
async def store(kind, path, request):
    if kind == "memory":
        (store := MemoryStore()).create(CODE, BEGUN)
        yield store
        return

    if kind == "sqlite":
        store = SqliteStore(path)
    else:
        store = await PostgresStore.connect(request.getfixturevalue("url"))
        await store._ask("DELETE FROM tables")
    async with aclosing(store):
        await store.create(CODE, BEGUN)
        yield store


@every_store
async def test_each_write_moves_the_version_on(store):
    assert not await write(store, 0, Write(entries=(FLIP, COUNT), position=1))
    assert not await write(store, 1, Write(SECOND, position=3))
    assert not await write(store, 2, Write(position=3))

    assert await load(store) == StoredTable(SECOND, (FLIP, FLIP, COUNT), 3)


@every_store
async def test_an_entry_can_be_stored_again(store):
    assert not await write(store, 0, Write(entries=(COUNT, FLIP)))

    assert (await load(store)).entries == (COUNT, FLIP)


@every_store
async def test_a_write_at_another_version_changes_nothing(store):
    for code, version in [(CODE, -1), (CODE, 1), (OTHER, 0)]:
        error = await write(store, version, Write(SECOND, (COUNT,), clears=True), code)

        assert isinstance(error, StaleError)
        assert (await load(store), await load(store, OTHER)) == (BEGUN, None)


@every_store
async def test_a_new_game_may_come_with_its_first_moves(store):
    await write(store, 0, Write(entries=(FLIP, FLIP), position=1))
    await write(store, 1, Write(SECOND, (COUNT,), clears=True))

    assert await load(store) == StoredTable(SECOND, (COUNT,), 2)


@every_store
async def test_a_stale_writer_cannot_put_its_move_into_a_newer_deal(store):
    await write(store, 0, Write(SECOND, clears=True))
    await write(store, 1, Write(entries=(FLIP,)))

    assert isinstance(await write(store, 0, Write(entries=(COUNT,), position=1)), StaleError)
    assert await load(store) == StoredTable(SECOND, (FLIP,), 2)


@both_databases
async def test_a_code_is_given_once(store):
    assert not await store.create(CODE, StoredTable(SECOND, (COUNT, COUNT)))
    assert (await store.load(CODE), await store.load(OTHER)) == (BEGUN, None)


@both_databases
async def test_a_new_game_clears_only_its_own_tables_moves(store):
    await store.create(OTHER, BEGUN)
    await write(store, 0, Write(SECOND, clears=True))

    assert ((await load(store)).entries, await load(store, OTHER)) == ((), BEGUN)
    assert await store.versions([CODE, OTHER, "000000"]) == {CODE: 1, OTHER: 0}


@both_databases
async def test_a_forgotten_table_takes_its_moves_with_it(store, monkeypatch):
    await store.create(OTHER, BEGUN)
    later = time.time() + 6 * DAY_S
    monkeypatch.setattr(time, "time", lambda: later)
    assert [await store.forget(days, in_use=[]) for days in (7, math.inf)] == [2, 2]

    assert await store.forget(after_days=0, in_use=[OTHER]) == 1
    assert await store.create(CODE, StoredTable())
    assert (await load(store), await load(store, OTHER)) == (StoredTable(), BEGUN)


@sqlite_alone
async def test_a_write_that_does_not_fit_changes_nothing(store):
    store._db.execute("PRAGMA max_page_count = 1")

    assert "full" in str(await write(store, 0, Write(SECOND, (COUNT,) * 1_000, clears=True)))
    assert await load(store) == BEGUN


async def test_schema_1_is_migrated_once_with_every_row_as_it_was(path):
    def rows():
        with closing(sqlite3.connect(path)) as db:
            return [
                db.execute(query).fetchall()
                for query in ("SELECT code, saved, used FROM tables", "SELECT * FROM moves")
            ]

    shutil.copy(Path(__file__).parents[1] / "samples/tables-1.sqlite", path)
    before = rows()
    for _ in range(2):
        async with aclosing(SqliteStore(path)) as store:
            assert (await store.load("222222")).version == 25

    assert all(before)
    assert rows() == before


@pytest.mark.parametrize(
    ("statement", "why"),
    [
        (f"PRAGMA user_version = {SCHEMA + 1}", "newer Snap"),
        ("CREATE TABLE recipes (name)", "another program"),
    ],
)
def test_a_database_that_is_not_ours_is_left_as_it_is(path, statement, why):
    with closing(sqlite3.connect(path)) as db:
        db.execute(statement)
    before = path.read_bytes()

    with pytest.raises(StoreError, match=why):
        SqliteStore(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: whole[:50],
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:-1_000],
        lambda whole: whole[:-4_096] + b"?" * 4_096,
    ],
)
async def test_a_broken_file_is_refused_at_once_with_a_remedy(path, damage):
    async with aclosing(SqliteStore(path)) as store:
        await store.create(CODE, StoredTable(FIRST, (FLIP,) * 1_000))
    path.write_bytes(damage(path.read_bytes()))

    with pytest.raises(StoreError, match="put a backup in its place"):
        SqliteStore(path)
