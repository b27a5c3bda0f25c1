"""A real server loses all that it had not synced, and every move that was shown is still there."""

import asyncio
import subprocess
import sys
from collections import defaultdict
from contextlib import aclosing
from pathlib import Path

import pytest

from benchmarks.faults import Witness
from harness.crowd import Crowd
from harness.launch import HURRIED, Server
from playsnap.store.sqlite import SqliteStore

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="LD_PRELOAD")]
TABLES, FLIPS = 5, 15


@pytest.fixture
def server(tmp_path, monkeypatch):
    source, disk = Path(__file__).with_name("slow_disk.c"), tmp_path / "slow_disk.so"
    subprocess.run(["cc", "-Wall", "-Werror", "-shared", "-fPIC", "-o", disk, source], check=True)
    monkeypatch.setenv("LD_PRELOAD", str(disk))
    with Server(tmp_path / "data", program=HURRIED) as server:
        yield server


def what_was_synced(data, folder):
    folder.mkdir()
    for name in ("snap.sqlite", "snap.sqlite-wal"):
        (data / f"{name}.synced").rename(folder / name)
    return folder / "snap.sqlite"


async def test_a_power_cut_loses_no_move_that_was_shown(server, tmp_path):
    crowd, witnesses = Crowd(server.url), defaultdict(Witness)

    def cut_as_a_card_is_shown(_):
        if crowd.tally.flips >= FLIPS:
            server.kill()

    async with crowd.seated(TABLES):
        for player in crowd.players:
            player.onlookers += [witnesses[player.code].look, cut_as_a_card_is_shown]
        await asyncio.wait_for(asyncio.gather(*(p.listening for p in crowd.players)), 60)

    async with aclosing(SqliteStore(what_was_synced(server.data, tmp_path / "after"))) as store:
        missing = [witness.missing(await store.load(code)) for code, witness in witnesses.items()]
    assert missing == [0] * TABLES
    assert sum(witness.checked for witness in witnesses.values()) >= FLIPS
