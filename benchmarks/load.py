"""What does a table cost? Snap and a bare baseline each carry the same crowd."""

import asyncio
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

import typer
import uvloop

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from benchmarks.meter import Meter, Reading, typical
from benchmarks.script import Json, Quick, Several, allow_many_sockets, report
from harness import prepared
from harness.cluster import Cluster, whole_cluster
from harness.crowd import Crowd
from harness.launch import SNAP, Server
from playsnap.server.app import TIDY_EVERY_S

Figures: TypeAlias = dict[str, Any]

BASELINE = (str(Path(__file__).with_name("baseline.py")),)

TABLES = 500
CLUSTER_TABLES = 300  # as HAProxy, PostgreSQL and the players share the same cores
CROWDED = 1_500
GAME_LENGTHS = (200, 2_000)
WARM_UP_S = 4  # a deal is held on screen, and its first cards seldom match


async def play(
    program: Sequence[str], tables: int, seconds: float, auto_flip: bool = False, moves: int = 0
) -> Reading:
    """One crowd on a fresh server. Given `moves`, its games have gone on that long already."""
    with TemporaryDirectory() as folder:
        stored = prepared.store(Path(folder), tables, moves) if moves else []
        with Server(Path(folder), program=program) as server:
            return await read(server, tables, seconds, auto_flip, stored)


async def read(
    server: Server | Cluster,
    tables: int,
    seconds: float,
    auto_flip: bool = False,
    stored: Sequence[str] = (),
) -> Reading:
    meter, crowd = Meter(server), Crowd(server.url, auto_flip)
    async with crowd.seated(tables, stored):
        await asyncio.sleep(WARM_UP_S)
        return await meter.read(crowd, seconds)


async def compare(tables: int, seconds: float, rounds: int, auto_flip: bool = False) -> Figures:
    """The servers take turns, so that a change in the machine's speed touches both."""
    programs = [SNAP, BASELINE]
    played = [[await play(p, tables, seconds, auto_flip) for p in programs] for _ in range(rounds)]
    snap, baseline = (typical(list(readings)) for readings in zip(*played, strict=True))

    return {
        "tables": tables,
        "cpu_ratio": snap["cpu_us_per_flip"] / baseline["cpu_us_per_flip"],
        "kib_per_connection": snap["kib_per_connection"],
        "errors": snap["errors"] + baseline["errors"],
        "snap": snap,
        "baseline": baseline,
    }


async def compare_databases(tables: int, seconds: float, rounds: int) -> Figures:
    """One server on SQLite takes turns with two on PostgreSQL, behind HAProxy."""
    alone, together = [], []
    for _ in range(rounds):
        alone.append(await play(SNAP, tables, seconds))
        with TemporaryDirectory() as folder, whole_cluster(Path(folder)) as cluster:
            together.append(await read(cluster, tables, seconds))
    sqlite, postgres = typical(alone), typical(together)

    return {
        "tables": tables,
        "cpu_ratio": postgres["cpu_us_per_flip"] / sqlite["cpu_us_per_flip"],
        "errors": sqlite["errors"] + postgres["errors"],
        "sqlite": sqlite,
        "cluster": postgres,
    }


async def come_and_go(tables: int) -> Reading:
    """Memory, as two crowds in turn arrive and leave."""
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        meter = Meter(server)
        mib = {"idle": meter.idle_mib}
        for crowd in ("first", "second"):
            async with Crowd(server.url).seated(tables):
                await asyncio.sleep(10)
                mib[f"with_{crowd}_crowd"] = meter.mib()
            await asyncio.sleep(TIDY_EVERY_S + 5)
            mib[f"after_{crowd}_crowd"] = meter.mib()
    return mib


async def lengthen(seconds: float, rounds: int) -> dict[int, Reading]:
    """The same tables, in games of different lengths."""
    readings: dict[int, list[Reading]] = {moves: [] for moves in GAME_LENGTHS}
    for moves in GAME_LENGTHS * rounds:
        readings[moves].append(await play(SNAP, TABLES, seconds, moves=moves))
    return {moves: typical(each) for moves, each in readings.items()}


async def measure_quickly() -> Figures:
    return await compare(TABLES, seconds=4, rounds=1)


async def measure_fully() -> Figures:
    figures = await compare(TABLES, seconds=10, rounds=3)
    by_table = figures["flipped_by_the_table"] = await compare(TABLES, 10, 3, auto_flip=True)
    by_moves = figures["by_moves_played"] = await lengthen(seconds=10, rounds=2)
    by_tables = {tables: await play(SNAP, tables, 15) for tables in (CROWDED // 10, CROWDED)}
    figures["by_tables"] = by_tables
    figures["mib"] = await come_and_go(CROWDED)

    readings = [by_table, *by_moves.values(), *by_tables.values()]
    figures["errors"] += sum(reading["errors"] for reading in readings)
    return figures


def main(quick: Quick = False, as_json: Json = False, cluster: Several = False) -> None:
    """Measure the server under load, for ten minutes. It fails on errors, not on speed."""
    allow_many_sockets()
    os.environ["PYTHONMALLOC"] = "malloc"  # for both servers, as the systemd unit sets it

    if cluster:
        figures = uvloop.run(compare_databases(CLUSTER_TABLES, *((4, 1) if quick else (10, 3))))
    else:
        figures = uvloop.run(measure_quickly() if quick else measure_fully())
    report(figures, as_json)
    sys.exit(bool(figures["errors"]))


if __name__ == "__main__":
    typer.run(main)
