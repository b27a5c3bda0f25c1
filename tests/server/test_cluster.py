"""Several servers under play, behind the very HAProxy file that the manual gives."""

import asyncio
import re
import signal
from contextlib import aclosing, suppress
from itertools import groupby
from urllib.parse import quote

import aiohttp
import pytest
from msgspec.structs import replace
from yarl import URL

from harness.cluster import Cluster
from harness.launch import HURRIED
from harness.player import Player, home
from harness.postgres import MANUAL, PASSWORD
from playsnap.store import StoredTable, StoreError
from playsnap.store.postgres import PostgresStore
from playsnap.table.access import Access
from playsnap.table.effects import TableState
from playsnap.table.messages import Configure, Host, Sit
from playsnap.table.scores import record_of
from playsnap.table.views import View, view_of
from tests.server.client import Site, until

pytestmark = pytest.mark.slow

# Fixed, so that the hash gives each server some of both on every run.
GAMES = [f"01012{n}" for n in range(8)]
LOBBIES = [f"20000{n}" for n in range(8)]
NAMES = ["snap1", "snap2", "snap3"]


def cards_of(view):
    return view.stocks, view.face_up, view.pools


class Party:
    """The devices at one table. Like pages, they come back whenever they are cut off."""

    def __init__(self, url, code):
        self.url, self.code, self.address = url, code, home(int(code) % 1_000 + int(code[0]))
        self.players = []
        self.seen = {}  # each player's views
        self.staying = []

    async def seat(self):
        player = await self.add(Sit(auto_flip=True))
        self.seen[player] = []
        player.onlookers.append(lambda news: isinstance(news, View) and self._see(player, news))

    async def add(self, sit=None):
        self.players.append(player := Player(self.url, self.code, sit, self.address))
        self.staying.append(asyncio.create_task(self._stay(player)))
        await until(lambda: hasattr(player, "setup") and (not sit or player.seat is not None))
        return player

    async def gather(self):
        for _ in range(3 if self.code in GAMES else 2):
            await self.seat()
        if self.code in GAMES:
            self.players[0].send(Configure(pace_ms=300, rules={"stall_flips": 0}))
            self.players[0].send(Host("deal"))

    async def go_on(self):
        """Wait until all are at one table, and all see two more cards if it has a game."""
        await until(self.is_together)
        host, before = self.players[0], self.flips()
        while self.is_playing() and min(map(int.__sub__, self.flips(), before)) < 2:
            if host.view and host.view.paused:
                host.send(Host("resume"))
            await asyncio.sleep(0.1)

    def is_playing(self):
        return self.code in GAMES and not any(view.winners for view in self.seen[self.players[0]])

    def is_together(self):
        devices = {player.device for player in self.players}
        return all(not p.listening.done() and set(p.setup.present) == devices for p in self.players)

    def flips(self):
        return [sum(view.event == "flip" for view in views) for views in self.seen.values()]

    def audit(self, stored):
        """All that anyone saw is in the one stored history, in order. Gives how many verdicts."""
        record = record_of(stored.state.game, stored.entries)
        position = record.opening()
        history, verdicts = [cards_of(view_of(position, 0, 0, "deal", 0))], []
        for _, verdict in record.play_on(position):
            history.append(cards_of(view_of(position, 0, 0, "flip", 0)))
            verdicts.append(verdict)

        showings = {}
        for views in self.seen.values():
            assert is_drawn_from((cards for cards, _ in groupby(map(cards_of, views))), history)
            assert is_drawn_from(
                {v.showing: v.verdict for v in views if v.verdict}.values(), verdicts
            )
            assert all(showings.setdefault(v.showing, cards_of(v)) == cards_of(v) for v in views)
        return sum(map(bool, verdicts))

    def _see(self, player, view):
        self.seen[player].append(view)
        if view.matches and not view.paused:  # the poorest is quickest, so a game seldom ends
            held = [
                stock + (top[1] if top else 0)
                for stock, top in zip(*cards_of(view)[:2], strict=True)
            ]
            place = sorted(range(3), key=held.__getitem__).index(player.seat)
            at = player.stamps[view.showing] + 0.15 + place * 0.04
            player.later(at, lambda: player.call(at))

    async def _stay(self, player):
        for _ in range(1_000):
            with suppress(aiohttp.ClientError, ConnectionError):
                async with player:
                    await asyncio.shield(player.listening)
            await asyncio.sleep(0.3)


def is_drawn_from(some, whole):
    rest = iter(whole)
    return all(item in rest for item in some)


class Evening:
    """Games and lobbies at a cluster. Each mishap returns once it has done its harm."""

    def __init__(self, cluster):
        self.cluster = cluster
        self.parties = [Party(cluster.url, code) for code in GAMES + LOBBIES]
        self.games = self.parties[: len(GAMES)]

    async def go_on(self):
        async with asyncio.timeout(60):
            await asyncio.gather(*(party.go_on() for party in self.parties))

    async def tables_at(self, name):
        async with Site(self.cluster.servers[name].url) as site:
            return (await site.health())["tables"]

    async def holds(self, name, tables):
        async with asyncio.timeout(30):
            while await self.tables_at(name) != tables:  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    async def becomes(self, name, state):
        await until(lambda: self.cluster.states().get(name) == state)

    async def let_in_watchers(self):
        """With a code alone, they get in only at the server that the host is connected to."""
        await asyncio.gather(*(party.add() for party in self.parties))

    async def kill(self):
        moving = await self.tables_at("snap1")
        assert 0 < moving < len(self.parties)
        self.cluster.servers["snap1"].kill()

        await self.holds("snap2", len(self.parties))
        await until(lambda: all(party.is_together() for party in self.parties))
        assert any(game.players[0].view.paused == "away" for game in self.games)

        await asyncio.to_thread(self.cluster.servers["snap1"].start)
        await self.becomes("snap1", "UP")

    async def freeze(self):
        """It wakes with its timers due, and with tables that have moved on without it."""
        process = self.cluster.servers["snap2"].process
        process.send_signal(signal.SIGSTOP)
        try:
            await self.holds("snap1", len(self.parties))
            await self.go_on()
        finally:
            process.send_signal(signal.SIGCONT)

        await self.holds("snap2", 0)
        await self.becomes("snap2", "UP")

    async def add(self):
        await asyncio.to_thread(self.cluster.add_server)
        await until(lambda: f"used:{len(self.parties)}" in self.cluster.tell("show table"))
        await self.let_in_watchers()
        await self.go_on()

        assert await self.tables_at("snap1") == len(self.parties)

    async def drain(self):
        orders = re.findall(r'echo "(set server .*)"', MANUAL.read_text("utf-8"))
        server, before = self.cluster.servers["snap1"], await self.tables_at("snap1")
        self.cluster.tell(orders[0])
        await self.becomes("snap1", "DRAIN")
        assert await self.tables_at("snap1") == before

        await asyncio.to_thread(server.stop)
        await self.go_on()  # or a quick start would take its tables back
        await asyncio.to_thread(server.start)
        await self.go_on()
        assert [bool(await self.tables_at(name)) for name in NAMES] == [0, 1, 1]

        self.cluster.tell(orders[1])
        await self.becomes("snap1", "UP")

    async def shut_out(self):
        """It follows an outage, so many of its devices came in while no server was ready."""
        tables, name = max([(await self.tables_at(name), name) for name in NAMES])
        assert tables
        with self.cluster.shutting_out(name):
            await self.becomes(name, "DOWN")
            await self.holds(name, 0)
            await self.go_on()
            async with Site(self.cluster.url, ssl=False) as site:
                assert [(await site.post("v1/tables")).status for _ in range(6)] == [200] * 6
        await self.becomes(name, "UP")

    async def restart_database(self):
        players = [player for party in self.parties for player in party.players]
        self.cluster.postgres.crash()
        try:
            await until(lambda: all("cannot save" in "".join(p.refusals) for p in players))
            await until(lambda: set(self.cluster.states().values()) == {"DOWN"})
            async with Site(self.cluster.url, ssl=False) as site:
                assert (await site.get("")).status == 200
                assert (
                    "out of service" in (await (await site.knock(GAMES[0])).last_words())["reason"]
                )
        finally:
            await asyncio.to_thread(self.cluster.postgres.start)


@pytest.fixture
def cluster(postgres, tmp_path_factory):
    # A short folder, as the path of HAProxy's socket must fit in 100 bytes.
    with Cluster(tmp_path_factory.mktemp("ha"), postgres, HURRIED, check_ms=500) as cluster:
        yield cluster

    for secret in ("Traceback", PASSWORD, "127.1.", *GAMES, *LOBBIES):
        assert secret not in cluster.output


@pytest.fixture
async def store(cluster):
    async with aclosing(await PostgresStore.connect(cluster.database)) as store:
        for code in GAMES + LOBBIES:
            await store.create(code, StoredTable(TableState(access=Access(by_code=True))))
        yield store


async def test_no_move_is_lost_and_no_table_is_split_whatever_befalls(cluster, store):
    evening = Evening(cluster)
    try:
        await asyncio.gather(*(party.gather() for party in evening.parties))
        await evening.go_on()
        for mishap in ("kill", "freeze", "add", "drain", "restart_database", "shut_out"):
            await getattr(evening, mishap)()
            await evening.go_on()
    finally:
        staying = [task for party in evening.parties for task in party.staying]
        for task in staying:
            task.cancel()
        await asyncio.gather(*staying, return_exceptions=True)

    with suppress(StoreError):
        await store.probe()  # its connections are from before the crash
    assert sum([game.audit(await store.load(game.code)) for game in evening.games]) > 0
    with pytest.raises(AssertionError):  # so the audit would notice a loss
        evening.games[0].audit(replace(await store.load(GAMES[0]), entries=()))
    for party in evening.parties:
        seated = (await store.load(party.code)).state.seating.players
        assert [player.device for player in seated] == [player.device for player in party.seen]


@pytest.mark.usefixtures("store")
async def test_every_spelling_of_a_code_leads_to_its_one_server(cluster):
    async with Site(cluster.url, ssl=False) as site:
        for code in GAMES[:4]:
            host, last = await site.join(code), int(code[-1])
            for typed, redirects in [
                (f" 010-12{last} ", 0),
                (f"OIo l2{last}", 0),
                (f"010\u201312{last}", 0),
                (f"Come at 5! (https://snap.test/654321/snap/{code}).", 0),
                (f"٠١٠١٢{chr(0x660 + last)}", 1),
            ]:
                url = URL(f"{cluster.url}v1/tables/{quote(typed, safe='')}/socket", encoded=True)
                async with site.session.ws_connect(url) as socket:
                    assert len(socket._response.history) == redirects
                    await socket.send_json({"type": "hello", "token": "a token of some length"})
                    assert (await socket.receive_json())["type"] == "welcome"
                    assert host.name in (await socket.receive_json())["present"]

        # Requests with no code take turns, so these are made at both servers.
        for _ in range(4):
            assert await site.host()
