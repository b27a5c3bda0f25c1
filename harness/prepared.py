"""Real games of any length, played in advance on a virtual clock."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random

from playsnap.server.service import device_of
from playsnap.simulation.device import Device
from playsnap.simulation.stage import Stage
from playsnap.store import StoredTable
from playsnap.store.sqlite import SqliteStore
from playsnap.table.messages import Configure, Host, Sit
from playsnap.table.views import Setup, View

SEATS = 4
TOKENS = [f"the token of seat {seat}" for seat in range(SEATS)]
DEVICES = [device_of(token) for token in TOKENS]
PACE_MS = 1_000
STORED_GAMES = 50  # different ones, which the tables share


@dataclass
class Game:
    stored: StoredTable
    views: list[View]
    setup: Setup


def game(moves: int, random: Random) -> Game:
    """One that four people are still in after this many moves."""
    for _ in range(1_000):
        if played := _try_to_play(moves, random):
            return played
    raise RuntimeError(f"No game lasted {moves} moves.")


def store(folder: Path, tables: int, moves: int) -> list[str]:
    """Leave games under way where a server will find them. Gives their codes."""
    games = [game(moves, Random(seed)) for seed in range(min(tables, STORED_GAMES))]
    codes = [f"{number:06}" for number in range(tables)]

    keep(folder, {code: each.stored for code, each in zip(codes, cycle(games))})
    return codes


def keep(folder: Path, tables: dict[str, StoredTable]) -> None:
    async def create() -> None:
        async with aclosing(SqliteStore(folder / "snap.sqlite")) as kept:
            for code, table in tables.items():
                await kept.create(code, table)

    with ThreadPoolExecutor(1) as thread:  # the caller's may have an event loop already
        thread.submit(asyncio.run, create()).result()


def _try_to_play(moves: int, random: Random) -> Game | None:
    stage = Stage(random)
    devices = [Device(stage, name) for name in DEVICES]
    for device in devices:
        device.connect()
        device.say(Sit())

    host, views = devices[0], list[View]()
    host.onlookers.append(views.append)
    host.say(Configure(pace_ms=PACE_MS))
    host.say(Host("deal"))

    for _ in range(moves):
        view = views[-1]
        if view.out or view.turn is None or view.roll:
            return None

        if view.matches:  # the poorest player wins, which keeps everyone in
            poorest = view.stocks.index(min(view.stocks))
            stage.clock.at(stage.clock.now() + 400, partial(devices[poorest].call, poorest))
        else:
            devices[view.turn].flip(view.turn)

        while views[-1] is view:
            stage.clock.step()

    setup = stage.runner.table.greeting()[0]
    assert isinstance(setup, Setup)
    return Game(stage.stored, views, setup)
