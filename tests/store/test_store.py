"""What holds for every store, and then for SQLite alone."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from playsnap.store import StaleError, StoredTable, StoreError
from playsnap.store.memory import MemoryStore
from playsnap.store.sqlite import SCHEMA, SqliteStore
from playsnap.table.effects import Entry, TableState, Write
from playsnap.table.seating import Seating

CODE, OTHER = "123456", "654321"
FIRST, SECOND = TableState(Seating(owner="first")), TableState(Seating(owner="second"))
FLIP, COUNT = Entry("flip", 1_200), Entry("count", 2_400)
BEGUN = StoredTable(FIRST, (FLIP,))


def write(store, version, change, code=CODE):
    """Gives the error, if there was one."""
    outcomes = []
    store.write(code, version, change, outcomes.append)
    (error,) = outcomes
    return error


@pytest.fixture
def path(tmp_path):
    return tmp_path / "snap.sqlite"


@pytest.fixture
def sqlite(path):
    with closing(SqliteStore(path)) as store:
        store.create(CODE, BEGUN)
        yield store


@pytest.fixture
def memory():
    store = MemoryStore()
    store.create(CODE, BEGUN)
    return store


@pytest.fixture(params=["sqlite", "memory"])
def store(request):
    return request.getfixturevalue(request.param)


def test_each_write_moves_the_version_on(store):
    assert not write(store, 0, Write(entries=(FLIP, COUNT), position=1))
    assert not write(store, 1, Write(SECOND, position=3))

    assert store.load(CODE) == StoredTable(SECOND, (FLIP, FLIP, COUNT), 2)


def test_an_entry_can_be_stored_again(store):
    assert not write(store, 0, Write(entries=(COUNT,)))

    assert store.load(CODE).entries == (COUNT,)


def test_a_code_is_given_once(store):
    assert not store.create(CODE, StoredTable(SECOND))
    assert (store.load(CODE), store.load(OTHER)) == (BEGUN, None)


@pytest.mark.parametrize(("code", "version"), [(CODE, -1), (CODE, 1), (OTHER, 0)])
def test_a_write_at_another_version_changes_nothing(store, code, version):
    error = write(store, version, Write(SECOND, (COUNT,), 1), code)

    assert isinstance(error, StaleError)
    assert (store.load(CODE), store.load(OTHER)) == (BEGUN, None)


def test_a_new_game_clears_only_its_own_tables_moves(store):
    store.create(OTHER, BEGUN)
    write(store, 0, Write(SECOND, clears=True))

    assert (store.load(CODE).entries, store.load(OTHER)) == ((), BEGUN)


def test_a_stale_writer_cannot_put_its_move_into_a_newer_deal(sqlite, path):
    with closing(SqliteStore(path)) as newer:
        write(newer, 0, Write(SECOND, clears=True))
        write(newer, 1, Write(entries=(FLIP,)))

    assert isinstance(write(sqlite, 0, Write(entries=(COUNT,), position=1)), StaleError)
    assert sqlite.load(CODE) == StoredTable(SECOND, (FLIP,), 2)


def test_a_write_that_does_not_fit_changes_nothing(sqlite):
    sqlite._db.execute("PRAGMA max_page_count = 1")

    assert "full" in str(write(sqlite, 0, Write(SECOND, (COUNT,) * 1_000, clears=True)))
    assert sqlite.load(CODE) == BEGUN


def test_a_forgotten_table_takes_its_moves_with_it(sqlite):
    sqlite.forget(after_days=7, in_use=[])
    sqlite.forget(after_days=0, in_use=[CODE])
    assert sqlite.load(CODE) == BEGUN

    sqlite.forget(after_days=-1, in_use=[])
    assert len(sqlite) == 0
    assert not sqlite._db.execute("SELECT * FROM moves").fetchall()


def test_schema_1_is_migrated_once_with_every_row_as_it_was(path):
    def rows():
        with closing(sqlite3.connect(path)) as db:
            return [
                db.execute(query).fetchall()
                for query in ("SELECT code, saved, used FROM tables", "SELECT * FROM moves")
            ]

    shutil.copy(Path(__file__).parents[1] / "samples/tables-1.sqlite", path)
    before = rows()
    for _ in range(2):
        with closing(SqliteStore(path)) as store:
            assert store.load("222222").version == 0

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
def test_a_broken_file_is_refused_at_once_with_a_remedy(path, damage):
    with closing(SqliteStore(path)) as store:
        store.create(CODE, StoredTable(FIRST, (FLIP,) * 1_000))
    path.write_bytes(damage(path.read_bytes()))

    with pytest.raises(StoreError, match="put a backup in its place"):
        SqliteStore(path)
