"""Two servers on one PostgreSQL, with nothing in front to keep a table's devices together."""

import asyncio
import re
import subprocess
from contextlib import aclosing
from unittest.mock import AsyncMock

import pytest
from yarl import URL

from harness.postgres import MANUAL, PASSWORD
from harness.proxy import Proxy
from playsnap.server import app
from playsnap.store import StoreError, postgres_pool
from playsnap.store.postgres import PostgresStore
from tests.server.client import until

pytestmark = pytest.mark.slow

OUTAGE = "Snap cannot save: the database is out of service."


@pytest.fixture(autouse=True)
def _quick_checks(monkeypatch):
    monkeypatch.setattr(app, "CHECK_EVERY_S", 0.05)


@pytest.fixture
async def site(serve, database):
    return await serve(database=database)


@pytest.fixture
async def other(serve, database):
    return await serve(database=database)


async def test_a_resting_lobby_follows_its_table_to_another_server(site, other, tmp_path):
    host = await site.host()
    await host.send("sit", name="Ada")
    await host.sync()
    heard = len(host.heard)

    guest = await other.join(
        host.code, key=site.service.tables.running[host.code].table.room.access.key
    )
    await host.last_words()
    assert len(host.heard) == heard
    assert guest.last("setup")["players"][0]["name"] == "Ada"

    await until(lambda: not site.service.tables.running)
    back = await other.join(host.code, host.token)
    assert back.last("setup")["present"] == [guest.name, host.name]
    assert not list(tmp_path.iterdir())


async def test_a_server_that_missed_a_new_deal_does_not_give_its_cards_away(
    site, other, monkeypatch
):
    host = await site.game()
    await host.send("host", do="count")
    await host.hear("view", event="count")
    record, token = f"v1/tables/{host.code}/record", {"Authorization": f"Bearer {host.token}"}
    assert (await other.get(record, headers=token)).status == 200

    monkeypatch.setattr(site.service.tables.running[host.code], "check", lambda *_: None)
    moved = await other.join(host.code, host.token)
    await moved.send("host", do="deal")
    await moved.hear("view", event="deal")

    assert (await site.get(record, headers=token)).status == 403


async def test_a_table_leaves_memory_when_its_last_device_goes_in_mid_write(site):
    device = await site.knock(await site.new_table())
    await device.hear("welcome")
    await device.socket.close()

    await until(lambda: not site.service.clients and not site.service.tables.running)


async def test_work_that_waits_for_the_database_is_paid_for(site, clock):
    host, usage = await site.host(), site.service.usage
    for _ in range(4):
        await host.send("sit", bot=3)
    for _ in range(90):
        await host.send("host", do="deal")
        await host.send("host", do="skip")

    await until(lambda: usage.work_by_device.is_spent(f"{host.name} at 127.0.0.1"))


async def test_a_silent_database_pauses_play_and_bars_nobody_for_good(
    stack, serve, database, monkeypatch
):
    line = await stack.enter_async_context(Proxy(URL(database).port, 0))
    site = await serve(database=str(URL(database).with_port(line.port)))
    host, unopened = await site.game(), await site.new_table()
    await host.plays_on()

    with monkeypatch.context() as patch:
        patch.setattr(postgres_pool, "PATIENCE_S", 0.2)
        patch.setattr(site.service.tables.store, "probe", AsyncMock())  # or it would hang up
        line.stall(3_600)
        paused = await host.hear("view", paused="disk")
        before = [message for message in host.heard if message["type"] == "view"][-2]
        assert (paused["showing"], paused["face_up"]) == (before["showing"], before["face_up"])
        assert await host.hear("refusal", reason=OUTAGE)

        await host.send("ping")
        assert await host.hear("pong")
        assert await host.refused("host", do="resume") == OUTAGE
        assert (await site.post("v1/tables")).status == 507
        for code in (host.code, unopened):
            refusal = await (await site.knock(code)).last_words()
            assert "out of service" in refusal["reason"]
            assert "final" not in refusal
        line.stall(0)
        line.drop()

    assert "final" not in await host.last_words()
    back = await site.join(host.code, host.token)
    assert back.last("view")["face_up"] == paused["face_up"]
    await back.send("host", do="resume")
    assert await back.plays_on()


async def test_a_server_that_cannot_write_gives_up_its_tables_until_it_can(
    site, postgres, database, monkeypatch, caplog
):
    host, store = await site.host(), site.service.tables.store
    await host.sync()
    name = URL(database).name

    with monkeypatch.context() as patch:
        patch.setattr(postgres_pool, "PATIENCE_S", 0.2)
        postgres.administer(
            f"ALTER DATABASE {name} SET default_transaction_read_only = on;"
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"
        )
        last = await host.last_words()
        assert (last["reason"], last.get("final")) == (OUTAGE, None)
        await until(lambda: not site.service.tables.running)
        assert [(await site.get(path)).status for path in ("ready", "health")] == [503, 200]
        assert "out of service" in (await (await site.knock(host.code)).last_words())["reason"]
        await until(lambda: "read-only" in caplog.text)

    postgres.administer(f"ALTER DATABASE {name} RESET default_transaction_read_only")
    await until(lambda: not store.is_lost)
    assert (await site.get("ready")).status == 200
    assert (await site.join(host.code, host.token)).last("setup")["host"] == host.name


async def test_a_lone_server_that_cannot_write_keeps_its_tables_and_looks_well(serve):
    site = await serve()
    host, store = await site.host(), site.service.tables.store
    store.create = AsyncMock(side_effect=StoreError("the disk is full"))
    store.versions = AsyncMock(side_effect=StoreError("the disk is full"))

    assert (await site.post("v1/tables")).status == 507
    await until(lambda: store.versions.await_count > 2)
    assert [(await site.get(path)).status for path in ("ready", "health")] == [200, 200]
    await host.send("ping")
    assert await host.hear("pong")


async def test_a_backup_is_restored_as_the_manual_says(
    site, postgres, database, tmp_path, monkeypatch
):
    monkeypatch.setenv("PGPASSWORD", PASSWORD)

    async def run(program, url):
        command = re.search(rf"^{program} .*", MANUAL.read_text("utf-8"), re.MULTILINE)[0]
        command = re.sub(r"postgresql://\S+", str(URL(url).with_password(None)), command)
        await asyncio.to_thread(subprocess.run, command, shell=True, cwd=tmp_path, check=True)

    host = await site.game()
    await host.plays_on()
    await host.send("host", do="pause")
    await host.hear("view", paused="host")
    backed_up = await site.service.tables.store.load(host.code)
    await run("pg_dump", database)
    later = await site.new_table()

    for url in (postgres.new_database(), database):
        await run("pg_restore", url)
        async with aclosing(await PostgresStore.connect(url)) as store:
            assert (await store.load(host.code), await store.load(later)) == (backed_up, None)
