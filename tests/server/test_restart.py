"""Nothing is lost: a stop, a kill, a full disk, and time passing."""

import re
import signal
import sqlite3
import subprocess
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path

import psutil
import pytest

from harness.launch import Server
from playsnap.runner import Runner
from playsnap.server.app import serving
from playsnap.server.settings import Settings
from tests.server.client import Site

HOSTING = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
CARDS = ("stocks", "face_up", "pools", "turn")


def cards(view):
    return [view.get(key) for key in CARDS]


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server
    assert "Traceback" not in server.output


@pytest.mark.slow
@pytest.mark.parametrize(("ending", "status"), [(signal.SIGTERM, 0), (signal.SIGKILL, -9)])
async def test_a_game_resumes_paused_after_the_server_ends(server, ending, status):
    async with Site(server.url) as site:
        host = await site.game()
        await host.plays_on()
        await site.connect(host.code)  # one that has yet to say hello must not delay the stop
        server.process.send_signal(ending)
        assert "final" not in await host.last_words()
        assert server.process.wait(30) == status

    server.start()
    async with Site(server.url) as site:
        back = await site.join(host.code, host.token)
        assert back.last("view")["paused"]
        assert back.last("view")["showing"] >= host.last("view")["showing"]
        if back.last("view")["showing"] == host.last("view")["showing"]:
            assert cards(back.last("view")) == cards(host.last("view"))
        assert back.last("setup")["players"] == host.last("setup")["players"]

        await back.send("host", do="resume")
        assert (await back.plays_on())["showing"] > host.last("view")["showing"]


@pytest.mark.slow
@pytest.mark.skipif(not psutil.LINUX, reason="it limits the size of a running program's files")
async def test_a_full_disk_pauses_play_until_there_is_room(server):
    process = psutil.Process(server.process.pid)
    unlimited = process.rlimit(psutil.RLIMIT_FSIZE)

    async with Site(server.url) as site:
        host = await site.game()
        await host.plays_on()
        process.rlimit(psutil.RLIMIT_FSIZE, (4_096, unlimited[1]))

        paused = await host.hear("view", paused="disk")
        views = [message for message in host.heard if message["type"] == "view"]
        assert cards(paused) == cards(views[-2])
        assert (await host.hear("refusal"))["reason"].startswith("Snap cannot save")
        assert (await host.refused("host", do="resume")).startswith("Snap cannot save")
        assert (await site.post("v1/tables")).status == 507

        reloaded = await site.join(host.code, host.token)
        assert reloaded.last("view")["paused"] == "disk"

        process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
        await reloaded.send("host", do="resume")
        assert cards(await reloaded.hear("view", event="resume")) == cards(paused)
        assert await reloaded.plays_on()


@pytest.mark.slow
async def test_a_backup_of_a_running_server_is_restored_as_the_docs_say(server, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("backups")

    def run(verb):
        command = re.search(rf'^sqlite3 .*"\.{verb} .*', HOSTING, re.MULTILINE)[0]
        command = command.replace("/var/lib/playsnap", str(server.data))
        subprocess.run(command, shell=True, cwd=elsewhere, check=True)

    async with Site(server.url) as site:
        host = await site.game()
        await host.plays_on()
        await host.send("host", do="pause")
        backed_up = await host.hear("view", paused="host")
        run("backup")

        later = await site.new_table()
        await host.send("host", do="resume")
        await host.plays_on()

    server.kill()  # which leaves its latest moves in snap.sqlite-wal
    run("restore")
    server.start()
    async with Site(server.url) as site:
        back = await site.join(host.code, host.token)
        assert cards(back.last("view")) == cards(backed_up)
        assert (await site.get(f"v1/tables/{later}/record")).status == 404

        await back.send("host", do="resume")
        assert await back.plays_on()


async def test_a_move_is_stored_before_it_is_shown(site, tmp_path, monkeypatch):
    host = await site.game()
    runner = site.service.tables.running[host.code]
    client = runner.clients[host.name]
    send, unstored = client.send, []

    def checked(news):
        with closing(sqlite3.connect(tmp_path / "snap.sqlite")) as db:
            (stored,) = db.execute("SELECT count(*) FROM moves").fetchone()
        unstored.append(runner.table.moves - stored)
        send(news)

    monkeypatch.setattr(client, "send", checked)
    await host.plays_on()
    assert set(unstored) == {0}


async def test_a_slow_stop_with_dead_sockets_logs_nothing(tmp_path, monkeypatch, caplog):
    leave = Runner.leave

    def as_if_there_were_thousands(runner, client):
        time.sleep(0.3)
        leave(runner, client)

    monkeypatch.setattr(Runner, "leave", as_if_there_were_thousands)
    async with AsyncExitStack() as devices, serving(Settings(tmp_path)) as service:
        site = await devices.enter_async_context(Site(service.settings.own_url))
        for _ in range(4):
            await site.host()  # from here on it reads nothing, and answers nothing

    assert not service.clients
    assert not caplog.records


async def test_a_table_is_forgotten_when_unused_for_keep_days(serve, monkeypatch):
    site = await serve(keep_days=2)
    unused, in_use = await site.new_table(), await site.host()
    now = time.time()

    monkeypatch.setattr(time, "time", lambda: now + 1.9 * 86_400)
    await site.service.tidy()
    assert await site.service.tables.store.load(unused)

    monkeypatch.setattr(time, "time", lambda: now + 4 * 86_400)
    await site.service.tidy()
    assert not await site.service.tables.store.load(unused)
    assert await site.join(in_use.code)
