"""What holds for every store, then for both databases, and then for SQLite alone."""

import asyncio
import math
import shutil
import sqlite3
import threading
import time
from contextlib import aclosing, closing
from pathlib import Path

import pytest

from playsnap.store import StaleError, StoredTable, StoreError, batches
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


@both_databases
async def test_photos_go_when_not_needed_when_crowded_out_and_with_their_table(store, monkeypatch):
    await store.create(OTHER, BEGUN)
    for code, name, needed in [(OTHER, "a", "ab"), (CODE, "a", "a"), (CODE, "b", "bc")] * 2:
        await store.keep_photo(code, name, b"\0" + name.encode(), needed, most=99)
    await store.keep_photo("000000", "a", b"of no table", "a", most=99)

    assert [await store.photo_names(it) for it in (CODE, OTHER, "000000")] == [{"b"}, {"a"}, set()]
    assert [await store.photo(CODE, name) for name in "ab"] == [None, b"\0b"]

    for name in "cd":
        await store.keep_photo(CODE, name, b"", "bcd", most=2)
    assert [await store.photo_names(code) for code in (CODE, OTHER)] == [{"c", "d"}, set()]

    later = time.time() + DAY_S
    monkeypatch.setattr(time, "time", lambda: later)
    await store.forget(after_days=0, in_use=[])
    assert await store.photo_names(CODE) == set()


@both_databases
async def test_a_stale_write_fails_none_that_are_made_with_it(store):
    await store.create(OTHER, BEGUN)
    move = Write(entries=(COUNT,), position=1)
    errors = await asyncio.gather(write(store, 7, move), write(store, 0, move, OTHER))

    assert [type(error) for error in errors] == [StaleError, type(None)]
    assert await store.versions([CODE, OTHER]) == {CODE: 0, OTHER: 1}


@sqlite_alone
async def test_a_write_that_does_not_fit_changes_nothing_and_fails_no_other(store):
    for code in "ab":
        await store.create(code, BEGUN)
    store._writer.db.execute("PRAGMA max_page_count = 1")
    small, large = Write(entries=(COUNT,), position=1), Write(SECOND, (COUNT,) * 1_000, clears=True)

    before, error, after = await asyncio.gather(
        write(store, 0, small, "a"), write(store, 0, large), write(store, 0, small, "b")
    )
    assert "full" in str(error)
    assert await load(store) == BEGUN
    assert before is after is None
    assert await load(store, "a") == await load(store, "b") == StoredTable(FIRST, (FLIP, COUNT), 1)


@sqlite_alone
async def test_tables_that_write_together_share_one_commit(store):
    codes, statements = "abcdefgh", []
    for code in codes:
        await store.create(code, BEGUN)
    store._writer.db.set_trace_callback(statements.append)

    assert not any(await asyncio.gather(*(write(store, 0, Write(), code) for code in codes)))
    assert statements.count("COMMIT") == 1


@sqlite_alone
async def test_a_table_waits_for_others_only_if_another_has_just_written(store, monkeypatch):
    waits_s = []

    async def sleep(seconds):
        waits_s.append(round(seconds, -3))

    monkeypatch.setattr(batches, "GATHER_S", 1_000)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    for version in range(3):
        assert not await write(store, version, Write())
    assert waits_s == []

    await write(store, 0, Write(), OTHER)
    assert waits_s == [1_000]


@sqlite_alone
async def test_another_programs_lock_holds_up_neither_the_loop_nor_a_read(store, path):
    store._writer.db.execute("PRAGMA busy_timeout = 60000")
    begun = threading.Event()
    store._writer.db.set_trace_callback(lambda _: begun.set())

    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        writing = asyncio.create_task(write(store, 0, Write(SECOND)))
        await asyncio.to_thread(begun.wait, 60)
        assert await load(store) == BEGUN
        assert not writing.done()
    assert not await writing


@sqlite_alone
async def test_a_lock_that_lasts_fails_each_write_and_changes_nothing(store, path):
    store._writer.db.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        errors = await asyncio.gather(*(write(store, 0, Write(), code) for code in (CODE, OTHER)))

    assert [str(error) for error in errors] == ["database is locked"] * 2
    assert not await write(store, 0, Write())


@sqlite_alone
async def test_a_sync_goes_past_the_drives_cache_on_macos(store):
    assert store._writer.db.execute("PRAGMA fullfsync").fetchone() == (1,)


async def test_closing_finishes_the_writes_that_are_waiting(path):
    errors = []
    async with aclosing(SqliteStore(path)) as store:
        await store.create(CODE, BEGUN)
        store.write(CODE, 0, Write(SECOND), errors.append)

    assert errors == [None]
    async with aclosing(SqliteStore(path)) as store:
        assert (await load(store)).state == SECOND


@pytest.mark.parametrize(
    ("schema", "versions"),
    [
        (1, {"111111": 0, "222222": 25}),
        (2, {"111111": 9, "222222": 17, "333333": 18}),
        (3, {"111111": 4, "222222": 14, "333333": 12, "444444": 10}),
    ],
)
async def test_an_old_schema_is_migrated_once_with_every_row_as_it_was(path, schema, versions):
    def rows():
        with closing(sqlite3.connect(path)) as db:
            return [
                db.execute(query).fetchall()
                for query in ("SELECT code, saved, used FROM tables", "SELECT * FROM moves")
            ]

    shutil.copy(Path(__file__).parents[1] / f"samples/tables-{schema}.sqlite", path)
    before = rows()
    for _ in range(2):
        async with aclosing(SqliteStore(path)) as store:
            assert await store.versions(versions) == versions
            await store.keep_photo("111111", "a", b"photo", "a", most=1)
            assert await store.photo("111111", "a") == b"photo"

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
