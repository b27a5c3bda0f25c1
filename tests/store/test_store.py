import sqlite3
from contextlib import closing

import pytest

from playsnap.store import VERSION, Store, StoreError
from playsnap.table.effects import Effects, Entry, Saved
from playsnap.table.seating import Seating

CODE = "123456"
FIRST, SECOND = Saved(Seating(host="first")), Saved(Seating(host="second"))
FLIP, COUNT = Entry("flip", 1_200), Entry("count", 2_400)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "snap.sqlite"


@pytest.fixture
def store(path):
    with closing(Store(path)) as store:
        store.create(CODE, FIRST)
        store.write(CODE, FIRST, Effects(entries=[FLIP]), 0)
        yield store


def test_a_write_is_in_the_file_once_it_returns(store, path):
    store.write(CODE, SECOND, Effects(saved=True, entries=[FLIP, COUNT]), 1)
    with closing(Store(path)) as other:
        assert (other.saved(CODE), other.entries(CODE)) == (SECOND, [FLIP, FLIP, COUNT])


def test_a_code_is_given_once(store):
    assert not store.create(CODE, SECOND)
    assert (len(store), store.saved(CODE), store.saved("654321")) == (1, FIRST, None)


def test_a_write_at_a_taken_position_changes_nothing(store):
    with pytest.raises(StoreError):
        store.write(CODE, SECOND, Effects(saved=True, entries=[COUNT]), 0)
    assert (store.saved(CODE), store.entries(CODE)) == (FIRST, [FLIP])


def test_moves_go_in_together_or_not_at_all(store):
    with pytest.raises(StoreError):
        store.write(CODE, FIRST, Effects(entries=[COUNT, COUNT]), -1)  # only the second is taken
    assert store.entries(CODE) == [FLIP]


def test_a_write_that_does_not_fit_changes_nothing(store):
    store._db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="full"):
        store.write(CODE, SECOND, Effects(True, True, [COUNT] * 1_000), 0)
    assert (store.saved(CODE), store.entries(CODE)) == (FIRST, [FLIP])


def test_a_new_game_clears_only_its_own_tables_moves(store):
    store.create("654321", FIRST)
    store.write("654321", FIRST, Effects(entries=[FLIP]), 0)
    store.write(CODE, FIRST, Effects(cleared=True, entries=[COUNT]), 0)
    assert (store.entries(CODE), store.entries("654321")) == ([COUNT], [FLIP])


def test_a_forgotten_table_takes_its_moves_with_it(store):
    store.forget(after_days=7, in_use=[])
    store.forget(after_days=0, in_use=[CODE])
    assert store.entries(CODE) == [FLIP]

    store.forget(after_days=-1, in_use=[])
    assert (len(store), store.entries(CODE)) == (0, [])


@pytest.mark.parametrize(
    ("statement", "why"),
    [
        (f"PRAGMA user_version = {VERSION + 1}", "newer Snap"),
        ("CREATE TABLE recipes (name)", "another program"),
    ],
)
def test_a_database_that_is_not_ours_is_left_as_it_is(path, statement, why):
    with closing(sqlite3.connect(path)) as db:
        db.execute(statement)
    before = path.read_bytes()

    with pytest.raises(StoreError, match=why):
        Store(path)
    assert path.read_bytes() == before
