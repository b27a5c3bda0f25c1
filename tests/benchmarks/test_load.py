"""The load benchmark compares like with like. No test here depends on speed."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from benchmarks import load
from harness import prepared
from harness.cluster import Cluster
from harness.crowd import Crowd
from harness.launch import HURRIED, Server

pytestmark = pytest.mark.slow


async def exchanges(server, auto_flip):
    """The kinds of message that players hear between two flips with no race."""
    crowd, heard = Crowd(server.url, auto_flip), [[] for _ in range(5)]
    async with crowd.seated(len(heard)):
        for table, messages in zip(crowd.tables, heard, strict=True):
            table.players[0].onlookers.append(messages.append)
        await crowd.players[0].until(lambda: crowd.tally.flips >= 15)

    found = set()
    for messages in heard:
        kinds = " ".join(getattr(each, "event", type(each).__name__) for each in messages)
        found |= {between.strip() for between in kinds.split("flip")[1:-1] if "race" not in between}
    return found


@pytest.mark.parametrize(("auto_flip", "exchange"), [(False, "Roll"), (True, "")])
async def test_the_baseline_exchanges_the_same_messages_as_snap(tmp_path, auto_flip, exchange):
    with Server(tmp_path / "a") as snap, Server(tmp_path / "b", program=load.BASELINE) as baseline:
        heard = await asyncio.gather(exchanges(snap, auto_flip), exchanges(baseline, auto_flip))
    assert heard == [{exchange}, {exchange}]

    with closing(sqlite3.connect(tmp_path / "b" / "baseline.sqlite")) as db:
        assert db.execute("SELECT count(*) FROM moves").fetchone()[0] >= 15


async def test_a_clusters_reading_tells_the_databases_share_and_haproxys_apart(
    postgres, tmp_path_factory, monkeypatch
):
    monkeypatch.setattr(load, "WARM_UP_S", 0)
    with Cluster(tmp_path_factory.mktemp("ha"), postgres, HURRIED) as cluster:
        reading = await load.read(cluster, tables=12, seconds=4)

    assert all(reading[f"{part}_us_per_flip"] > 0 for part in ("cpu", "postgres", "haproxy"))


async def test_a_stored_game_goes_on_from_its_last_move(tmp_path):
    codes = prepared.store(tmp_path, tables=2, moves=300)
    with Server(tmp_path) as server:
        crowd = Crowd(server.url)
        async with crowd.seated(2, codes):
            await crowd.players[0].until(lambda: crowd.tally.flips >= 2)
            assert all(player.view.showing > 300 for player in crowd.players)

            server.kill()
            await asyncio.gather(*(player.listening for player in crowd.players))
            assert crowd.errors() >= len(crowd.players)
