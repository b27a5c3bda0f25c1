"""What holds for PostgreSQL alone."""

import asyncio
from contextlib import aclosing

import pytest
from yarl import URL

from harness.postgres import PASSWORD
from playsnap.store import DamagedError, StoredTable, StoreError
from playsnap.store.postgres import SCHEMA, PostgresStore
from playsnap.table.effects import Entry, Write

pytestmark = pytest.mark.slow


async def test_servers_that_start_together_migrate_once(postgres, database):
    stores = await asyncio.gather(*(PostgresStore.connect(database) for _ in range(6)))
    for store in stores:
        await store.aclose()

    assert postgres.execute(database, "SELECT count(*) FROM migrations") == str(SCHEMA)


async def test_of_many_writers_at_one_version_exactly_one_is_stored(database):
    outcomes = {}
    async with aclosing(await PostgresStore.connect(database)) as store:
        await store.create("123456", StoredTable())
        for n in range(8):
            write = Write(entries=(Entry("flip", n),) * (n + 1))
            store.write("123456", 0, write, lambda error, w=write: outcomes.update({w: error}))

    (winner,) = [write for write, error in outcomes.items() if not error]
    async with aclosing(await PostgresStore.connect(database)) as store:
        assert await store.load("123456") == StoredTable(entries=winner.entries, version=1)


@pytest.mark.parametrize(
    ("statements", "why"),
    [
        (
            "CREATE TABLE migrations (schema integer);"
            f"INSERT INTO migrations SELECT generate_series(1, {SCHEMA + 1})",
            "newer Snap",
        ),
        ("CREATE TABLE moves (dance text)", '"moves" already exists'),
    ],
)
async def test_a_database_that_is_not_ours_is_left_as_it_is(postgres, database, statements, why):
    postgres.execute(database, statements)

    with pytest.raises(StoreError, match=why):
        await PostgresStore.connect(database)
    assert postgres.execute(database, "SELECT to_regclass('tables')") == ""


async def test_damage_is_refused_as_it_is_in_sqlite(postgres, database):
    async with aclosing(await PostgresStore.connect(database)) as store:
        await store.create("123456", StoredTable(entries=(Entry("flip", 1),) * 2))
        postgres.execute(database, "DELETE FROM moves WHERE position = 0")

        with pytest.raises(DamagedError):
            await store.load("123456")


async def test_a_refusal_names_its_cause_and_never_the_password(database):
    url = URL(database)
    for wrong, why in [
        (url.with_password(f"not-{PASSWORD}"), "password authentication failed"),
        (url.with_path("/nowhere"), '"nowhere" does not exist'),
        (f"postgresql://127.0.0.1:{PASSWORD}", "makes no sense"),
        (f"{url}?password=and&{PASSWORD}", "makes no sense"),
    ]:
        with pytest.raises(StoreError, match=why) as refusal:
            await PostgresStore.connect(str(wrong))
        assert PASSWORD not in str(refusal.value)
