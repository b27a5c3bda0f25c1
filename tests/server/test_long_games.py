"""The longest game holds up no other table, and bars none of those who played it."""

import asyncio
import threading
import weakref

import pytest

from playsnap.game.record import Record
from playsnap.server import limits, replays, service, tables
from playsnap.store import StoredTable
from playsnap.table.access import Access
from playsnap.table.effects import Entry, TableState
from playsnap.table.play import MAX_MOVES
from playsnap.table.player import Player
from playsnap.table.seating import Seating
from tests.server.client import PATIENCE_S, until

CODE = "123456"


async def store_game(site, flips):
    seating = Seating((Player(1, "fox", bot=1), Player(2, "panda", bot=1)), last_id=2)
    game = Record(players=("Fox", "Panda"), rules={"stall_flips": 0}, deck="8H 9S 2C 3C")
    entries = (Entry("flip", 1),) * flips + (Entry("count", 2),)
    state = TableState(seating, game, access=Access(by_code=True))
    await site.service.tables.store.create(CODE, StoredTable(state, entries))


def scores(site, code=CODE):
    return site.get(f"v1/tables/{code}/scores")


@pytest.mark.slow
async def test_eight_devices_come_back_to_the_longest_game_for_two_replays(site, clock):
    await store_game(site, MAX_MOVES)

    async def look_back():
        await site.join(CODE)
        assert len(await (await scores(site)).json()) == 2
        record = await (await site.get(f"v1/tables/{CODE}/record")).json()
        assert len(record["moves"]) == MAX_MOVES + 1

    await asyncio.gather(*(look_back() for _ in range(8)))
    await look_back()

    site.service.usage.replays.charge("127.0.0.1", limits.REPLAYS.burst - 2 * MAX_MOVES - 10)
    assert not site.service.usage.replays.is_spent("127.0.0.1")
    assert await site.host()


@pytest.mark.parametrize(("module", "name"), [(tables, "Runner"), (service, "scores_of")])
async def test_other_tables_open_and_play_during_a_replay(site, monkeypatch, module, name):
    await store_game(site, replays.SHORT_GAME)
    begun, may_end, replay = threading.Event(), threading.Event(), getattr(module, name)

    def held(*arguments):
        if not begun.is_set():
            begun.set()
            assert may_end.wait(PATIENCE_S)
        return replay(*arguments)

    monkeypatch.setattr(module, name, held)
    asking = asyncio.create_task(scores(site))
    await until(begun.is_set)
    assert await (await site.game()).plays_on()

    assert not asking.done()
    may_end.set()
    assert (await asking).status == 200


async def test_a_game_that_waits_for_its_turn_holds_none_of_its_moves():
    class Moves(list):
        """Unlike a tuple, it can be watched."""

    loaded, may_end, replayer = [], threading.Event(), replays.Replayer()

    async def load():
        moves = Moves([Entry("flip", 1)] * (replays.SHORT_GAME + 1))
        loaded.append(weakref.ref(moves))
        return StoredTable(entries=moves)

    def replay(stored):
        assert may_end.wait(PATIENCE_S)
        return len(stored.entries)

    queue = asyncio.gather(*(replayer.run(replay, load) for _ in range(5)))
    await until(lambda: len(loaded) == 5)
    held = sum(moves() is not None for moves in loaded)
    may_end.set()

    assert held == 1
    assert await queue == [replays.SHORT_GAME + 1] * 5


async def test_an_address_that_replays_too_much_waits_its_turn(site, elsewhere, clock):
    await store_game(site, 10)
    site.service.usage.replays.charge("127.0.0.1", limits.REPLAYS.burst - 5)
    assert (await scores(site)).status == 200

    asking = asyncio.create_task(scores(site))
    assert (await scores(elsewhere)).status == 200
    assert await site.health()

    assert not asking.done()
    clock.s += 1
    assert (await asking).status == 200


async def test_each_game_has_its_own_results(site):
    host, decks = await site.game(), set()
    for _ in range(2):
        await host.send("host", do="count")
        await host.hear("view", event="count")
        decks.add((await (await site.get(f"v1/tables/{host.code}/record")).json())["deck"])
        await host.send("host", do="deal")

    assert len(decks) == 2
