"""What holds for PostgreSQL alone."""

import asyncio
import shutil
import socket
import ssl
from contextlib import aclosing, suppress
from pathlib import Path

import pytest
from yarl import URL

from harness.postgres import PASSWORD, Postgres
from playsnap.store import DamagedError, StoredTable, StoreError, postgres_pool
from playsnap.store.postgres import SCHEMA, PostgresStore
from playsnap.store.sqlite import SqliteStore
from playsnap.table.effects import Entry, Write
from tests.store.test_store import write

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[1] / "samples"
FLIP = Write(entries=(Entry("flip", 1),))


@pytest.fixture(scope="module")
def own_postgres():
    """For tests that change its settings."""
    with Postgres() as postgres:
        yield postgres


async def works(url):
    """Ten tables at once, with enough writes that a driver would prepare them."""

    async def play(code):
        assert await store.create(code, StoredTable())
        for version in range(10):
            assert not await write(store, version, FLIP, code)
        return await store.load(code)

    async with aclosing(await PostgresStore.connect(url)) as store:
        await store.probe()
        tables = await asyncio.gather(*(play(f"12345{n}") for n in range(10)))
    return tables == [StoredTable(entries=FLIP.entries, version=10)] * 10


async def recovers(store):
    for _ in range(20):
        with suppress(StoreError):
            await store.probe()
            return not store.is_lost
    return False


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


@pytest.mark.parametrize(("schema", "twin"), [(1, 1), (2, 3)])
async def test_an_old_schema_opens_whole_and_plays_on(postgres, database, tmp_path, schema, twin):
    """Its sample is a dump of the tables in SQLite's. Never write it anew."""
    postgres.execute(database, (SAMPLES / f"postgres-{schema}.sql").read_text())
    path = Path(shutil.copy(SAMPLES / f"tables-{twin}.sqlite", tmp_path))

    async with (
        aclosing(await PostgresStore.connect(database)) as store,
        aclosing(SqliteStore(path)) as same,
    ):
        for code in ("111111", "222222", "333333"):
            table = await store.load(code)
            assert table == await same.load(code)
            assert not await write(store, table.version, Write(position=len(table.entries)), code)
            await store.keep_photo(code, "a", b"photo", "a", most=1)
            assert await store.photo(code, "a") == b"photo"


async def test_it_works_in_a_thread_of_its_own_as_on_windows(database, monkeypatch):
    monkeypatch.setattr(postgres_pool, "NEEDS_THREAD", True)
    monkeypatch.setattr(asyncio.get_running_loop(), "add_reader", None)  # its loop has none
    assert await works(database)


async def test_it_works_through_a_pooler(postgres, database):
    with postgres.pooler(database) as url:
        assert await works(url)


async def test_a_silent_host_does_not_hide_the_next(postgres, database, monkeypatch):
    """Though to pass it by takes longer than a statement may."""
    monkeypatch.setattr(postgres_pool, "PATIENCE_S", 1.5)
    monkeypatch.setitem(postgres_pool.UNLESS_THE_URL_SAYS, "connect_timeout", 2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = database.replace("@", f"@127.0.0.1:{silent.getsockname()[1]},")
        async with aclosing(await PostgresStore.connect(url)) as store:
            assert all(await asyncio.gather(*(store.create(c, StoredTable()) for c in "123")))


async def test_a_url_as_hosts_hand_it_out_is_obeyed(own_postgres, monkeypatch):
    url = own_postgres.new_database() + "?channel_binding=require&connect_timeout=10"
    with pytest.raises(StoreError, match="channel binding"):
        await PostgresStore.connect(url)

    certificate = own_postgres.offer_tls()
    with pytest.raises(StoreError, match="certificate verify failed"):
        await PostgresStore.connect(f"{url}&sslrootcert=system")

    monkeypatch.delenv("SSL_CERT_FILE")
    system = ssl.get_default_verify_paths()._replace(cafile=str(certificate))
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: system)
    assert await works(f"{url}&sslmode=verify-full&sslrootcert=system")


async def test_connections_do_not_pile_up_while_a_standby_is_away(own_postgres, monkeypatch):
    url = own_postgres.new_database()
    count = f"SELECT count(*) FROM pg_stat_activity WHERE datname = '{URL(url).name}'"

    async with aclosing(await PostgresStore.connect(url)) as store:
        own_postgres.configure(synchronous_standby_names="away")
        try:
            with monkeypatch.context() as patch:
                patch.setattr(postgres_pool, "PATIENCE_S", 0.2)
                for turn in range(4):
                    tries = [store.create(f"{turn}-{n}", StoredTable()) for n in range(15)]
                    outcomes = await asyncio.gather(*tries, return_exceptions=True)
                assert all(isinstance(outcome, StoreError) for outcome in outcomes)
                assert int(own_postgres.administer(count)) <= postgres_pool.CONNECTIONS

                for is_lost in (False, True):
                    with pytest.raises(StoreError):
                        await store.probe()
                    assert store.is_lost == is_lost
        finally:
            own_postgres.configure(synchronous_standby_names="")
        assert await recovers(store)


@pytest.mark.parametrize("asked", ["read-write", "any"])
async def test_a_spell_of_being_read_only_leaves_no_connection_so(
    postgres, database, monkeypatch, asked
):
    name = URL(database).name
    url = f"{database}?target_session_attrs={asked}"

    async with aclosing(await PostgresStore.connect(url)) as store:
        with monkeypatch.context() as patch:
            patch.setattr(postgres_pool, "PATIENCE_S", 0.2)
            postgres.administer(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
            await store._pool.renew()
            with pytest.raises(StoreError):
                await store.create("123456", StoredTable())

        postgres.administer(f"ALTER DATABASE {name} RESET default_transaction_read_only")
        assert await recovers(store)
        assert all(await asyncio.gather(*(store.create(c, StoredTable()) for c in "12345")))
