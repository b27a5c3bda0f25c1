"""What does a table cost? Snap, a bare baseline and a plain relay each carry the same crowd."""

import asyncio
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias
from urllib.request import urlopen

import typer
import uvloop

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from benchmarks.meter import Meter, Reading, typical
from benchmarks.script import Json, Quick, allow_many_sockets, report
from harness import tape
from harness.crowd import Crowd
from harness.launch import SNAP, Server
from playsnap.server.app import TIDY_EVERY_S

Figures: TypeAlias = dict[str, Any]

BASELINE = (str(Path(__file__).with_name("baseline.py")),)
RELAY = (*BASELINE, "--relay")

TABLES = 500
CROWDED = 1_500
LADDER = (150, 750, 1_000, CROWDED, 2_000, 2_500)  # the last is every socket that is allowed
P99_TARGET_MS = 25
GAME_LENGTHS = (200, 2_000)
WARM_UP_S = 4  # a deal is held on screen, and its first cards seldom match; the relay has neither


async def play(
    program: Sequence[str], tables: int, seconds: float, auto_flip: bool = False, moves: int = 0
) -> Reading:
    """One crowd on a fresh server. Given `moves`, its games have gone on that long already."""
    with TemporaryDirectory() as folder:
        stored = tape.store(Path(folder), tables, moves) if moves else []
        with Server(Path(folder), program=program) as server:
            meter, crowd = Meter(server), Crowd(server.url, auto_flip)
            async with crowd.seated(tables, stored):
                await asyncio.sleep(1 if program is RELAY else WARM_UP_S)
                return await meter.read(crowd, seconds)


async def compare(tables: int, seconds: float, rounds: int, auto_flip: bool = False) -> Figures:
    """The servers take turns, so that a change in the machine's speed touches them all."""
    programs = [SNAP, BASELINE, RELAY]
    played = [[await play(p, tables, seconds, auto_flip) for p in programs] for _ in range(rounds)]
    snap, baseline, relay = (typical(list(readings)) for readings in zip(*played, strict=True))

    return {
        "tables": tables,
        "cpu_ratio": snap["cpu_us_per_flip"] / baseline["cpu_us_per_flip"],
        "cpu_ratio_to_relay": snap["cpu_us_per_flip"] / relay["cpu_us_per_flip"],
        "kib_per_connection": snap["kib_per_connection"],
        "p99_ms": snap["p99_ms"],
        "errors": snap["errors"] + baseline["errors"] + relay["errors"],
        "snap": snap,
        "baseline": baseline,
        "relay": relay,
    }


async def grow(seconds: float) -> Figures:
    """More and more tables in one process."""
    readings = {tables: await play(SNAP, tables, seconds) for tables in LADDER}
    slow = [tables for tables, reading in readings.items() if reading["p99_ms"] >= P99_TARGET_MS]
    return {
        "by_tables": readings,
        "saturated_at": min(slow, default=None),
        "baseline_crowded": await play(BASELINE, CROWDED, seconds),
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


def start_up(times: int) -> Figures:
    """From starting the process to its first answer. Call it last, when all is compiled."""
    ready_s, idle_mib = [], []
    for _ in range(times):
        began = time.monotonic()
        with TemporaryDirectory() as folder, Server(Path(folder)) as server:
            urlopen(f"{server.url}health").close()
            ready_s.append(time.monotonic() - began)
            idle_mib.append(Meter(server).idle_mib)
    return {"ready_s": median(ready_s), "idle_mib": median(idle_mib)}


async def measure_quickly() -> Figures:
    return await compare(TABLES, seconds=4, rounds=1) | start_up(1)


async def measure_fully() -> Figures:
    figures = await compare(TABLES, seconds=10, rounds=3) | start_up(7)
    by_table = figures["flipped_by_the_table"] = await compare(TABLES, 10, 3, auto_flip=True)
    by_moves = figures["by_moves_played"] = await lengthen(seconds=10, rounds=2)
    figures |= await grow(seconds=15)
    figures["mib"] = await come_and_go(CROWDED)

    readings = [by_table, *by_moves.values(), *figures["by_tables"].values()]
    figures["errors"] += sum(reading["errors"] for reading in readings)
    return figures


def main(quick: Quick = False, as_json: Json = False) -> None:
    """Measure the server under load, for twenty minutes. It fails on errors, not on speed."""
    allow_many_sockets()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start would be a first start

    figures = uvloop.run(measure_quickly() if quick else measure_fully())
    report(figures, as_json)
    sys.exit(bool(figures["errors"]))


if __name__ == "__main__":
    typer.run(main)
