"""Does anything get lost? Kill a loaded server again and again, then throw nonsense at one."""

import asyncio
import json
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Iterable
from contextlib import aclosing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated, Any, TypeAlias

import typer
import uvloop
from aiohttp import WSCloseCode, WSMsgType

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from benchmarks.meter import Meter
from benchmarks.script import Json, Quick, allow_many_sockets, report
from harness.crowd import Crowd
from harness.launch import Server
from harness.player import Player, home, new_table
from harness.records import fuzz
from playsnap.game.moves import read_move
from playsnap.game.rules import PRESETS
from playsnap.server.app import TIDY_EVERY_S
from playsnap.server.limits import MESSAGE_BYTES
from playsnap.store import StoredTable
from playsnap.store.sqlite import SqliteStore
from playsnap.table.messages import Configure, Host, Sit
from playsnap.table.views import News, View, view_of

Figures: TypeAlias = dict[str, Any]

PER_CONNECTION = 200  # the last of them is so bad that the server hangs up
BETWEEN_S = 0.02  # within a socket's rate, so that every message is read
GROWTH_MIB = 2  # the games beside the storm fill caches, and a quick run waits for no tidying
ODD_VALUES: list[object] = [
    *(None, True, -1, 8, 2**53 + 1, 10**40, 0.5, float("nan"), [], {}, [[0]], {"0": {}}),
    *("", "\0", "\ud800", "\u202e<b>", "🦊" * 150, "x" * 3_000, dict.fromkeys(range(99), 1)),
]


def cards_of(view: View) -> object:
    return view.stocks, view.face_up, view.shared, view.pools, view.turn, view.bench


class Witness:
    """All that the players of one table have seen, to hold against the database."""

    def __init__(self) -> None:
        self.checked = 0
        self._views: list[View] = []  # since the last audit
        self._games: dict[str, dict[int, object]] = defaultdict(dict)  # by deck, then by move

    def look(self, heard: News) -> None:
        if isinstance(heard, View):
            self._views.append(heard)

    def missing(self, table: StoredTable | None) -> int:
        """How many positions that were seen, before any kill, the stored game does not reach."""
        if not (table and (game := table.state.game)):
            return len(self._views)

        seen, showings = self._games[game.deck], table.state.showings
        for view in self._views:
            if view.showing > showings:  # the others came before this deal or resume
                seen[view.showing - showings] = cards_of(view)
        self._views, self.checked = [], sum(map(len, self._games.values()))

        position, stored = game.opening(), {}
        for move, entry in enumerate(table.entries, 1):
            position.play(read_move(entry.move))
            stored[move] = cards_of(view_of(position, 0, 0, "flip", 0))
        return sum(stored.get(move) != cards for move, cards in seen.items())


async def stalled(waits: Iterable[Awaitable[None]]) -> int:
    outcomes = await asyncio.gather(*waits, return_exceptions=True)
    return sum(outcome is not None for outcome in outcomes)


async def plays_on(player: Player) -> None:
    before = player.view.showing if player.view else 0
    await player.until(
        lambda: (view := player.view) and (view.winners or (view.flipped and view.showing > before))
    )


async def kill(server: Server, tables: int, kills: int, random: Random) -> Figures:
    """One more round than kills, since the games must go on after the last one too."""
    witnesses: dict[str, Witness] = defaultdict(Witness)
    missing = stuck = 0

    for kills_left in range(kills, -1, -1):
        crowd = Crowd(server.url)
        async with crowd.seated(tables, list(witnesses)):
            for player in crowd.players:
                player.onlookers.append(witnesses[player.code].look)
            stuck += await stalled(plays_on(table.players[0]) for table in crowd.tables)
            if not kills_left:
                break

            await asyncio.sleep(random.uniform(1, 4))
            server.kill()
            await asyncio.gather(*(player.listening for player in crowd.players))

        server.start()
        async with aclosing(SqliteStore(server.data / "snap.sqlite")) as store:
            for code, witness in witnesses.items():
                missing += witness.missing(await store.load(code))

    return {
        "tables": tables,
        "kills": kills,
        "moves_seen": sum(witness.checked for witness in witnesses.values()),
        "moves_missing": missing,
        "not_resumed": stuck,
    }


def out_of_turn(random: Random, showing: int) -> dict[str, Any]:
    """A well-formed message, sent with no regard for whose turn, seat or table it is."""
    seat, near = random.randrange(8), max(showing + random.randint(-2, 1), 0)
    aim, at = random.choice([("say", None), ("say", "pool"), ("slap", "7H"), ("animal", seat)])
    order = random.choice(["deal", "deal", "pause", "resume", "resume", "count", "skip", "lobby"])
    weighted: list[tuple[int, dict[str, Any]]] = [
        (30, {"type": "call", "seat": seat, "ms": {near: 2 ** random.randrange(54)}, aim: at}),
        (20, {"type": "flip", "seat": seat, "showing": near}),
        (10, {"type": "answer", "roll": random.randrange(50)}),
        (2, {"type": "hello", "token": "another-token-altogether"}),
        (2, {"type": "visible", "visible": random.random() < 0.9}),
        (2, {"type": "sit", "id": random.choice([None, seat]), "name": "V", "bot": seat % 5}),
        (1, {"type": "unseat", "id": random.randrange(20)}),
        (2, {"type": "configure", "rules": random.choice([*PRESETS.values()]), "locked": seat > 3}),
        (2, {"type": "host", "do": order}),
    ]
    weights, messages = zip(*weighted, strict=True)
    return dict(random.choices(messages, weights)[0])


def nonsense(random: Random, showing: int) -> tuple[bytes, WSMsgType]:
    message = out_of_turn(random, showing)
    text = json.dumps(message).encode()
    at = random.randrange(len(text))

    match random.randrange(10):
        case 0:
            return random.randbytes(at), WSMsgType.BINARY
        case 1:
            text = text[:at]
        case 2:
            text = text[:at] + bytes([random.randrange(128)]) + text[at + 1 :]
        case 3:
            text = text[:-1] + b', "deep": ' + b"[" * random.randrange(3_000)
        case 4 | 5:
            message[random.choice([*message])] = random.choice(ODD_VALUES)
            text = json.dumps(message).encode()
    return text, WSMsgType.TEXT


async def pester(vandal: Player, connections: int, random: Random, count: Counter[str]) -> None:
    for _ in range(connections):
        async with vandal:
            for _ in range(PER_CONNECTION - 1):
                showing = vandal.view.showing if vandal.view else 0
                await vandal.socket.send_frame(*nonsense(random, showing))
                await asyncio.sleep(BETWEEN_S)

            await vandal.socket.send_str("x" * (MESSAGE_BYTES + random.randint(1, 20_000)))
            await asyncio.wait_for(vandal.listening, 60)

        # Messages are read in order, so this shows that the server has read them all.
        if vandal.socket.close_code == WSCloseCode.MESSAGE_TOO_BIG:
            count["messages"] += PER_CONNECTION
        count["refusals"] += len(vandal.refusals)
        vandal.refusals.clear()


async def deal_afresh(host: Player) -> None:
    """Whatever state the table was left in, its host can start a game that runs."""
    async with host:
        host.send(Host("count"))
        host.send(Host("lobby"))
        await host.until(lambda: not host.setup.dealt)
        for message in (Sit(), Sit(bot=3), Configure(rules={}, pace_ms=300), Host("deal")):
            host.send(message)
        await host.until(lambda: host.setup.dealt and host.view and host.view.flipped)


async def longest_silence_s(crowd: Crowd, during: "asyncio.Future[Any]") -> float:
    longest_s = 0.0
    while not during.done():
        longest_s = max(longest_s, time.monotonic() - min(table.shown_at for table in crowd.tables))
        await asyncio.wait([during], timeout=0.05)
    await during
    return longest_s


async def storm(server: Server, vandals: int, connections: int, rest_s: int, seed: int) -> Figures:
    """Half of the vandals host a table. The rest are guests at every other honest table."""
    meter, crowd, url = Meter(server), Crowd(server.url), server.url
    count: Counter[str] = Counter()

    async with crowd.seated(vandals):
        codes = [table.players[0].code for table in crowd.tables[::2]]
        guests = [Player(url, code, address=home(1_000 + n)) for n, code in enumerate(codes)]
        codes = [await new_table(url) for _ in guests]
        hosts = [Player(url, code, address=home(2_000 + n)) for n, code in enumerate(codes)]
        await asyncio.gather(*map(deal_afresh, hosts))

        # The first stretch is a warm-up: memory is measured from its end.
        randoms = {vandal: Random(f"{seed} {n}") for n, vandal in enumerate(guests + hosts)}
        mib, silence_s = [], 0.0
        for stretch in (1, connections - 1):
            work = asyncio.gather(*(pester(v, stretch, r, count) for v, r in randoms.items()))
            silence_s = max(silence_s, await longest_silence_s(crowd, work))
            await asyncio.sleep(rest_s)
            mib.append(meter.mib())

        honest = [plays_on(table.players[0]) for table in crowd.tables]
        return {
            "bad_messages": count["messages"],
            "refusals": count["refusals"],
            "stalled": await stalled([*honest, *map(deal_afresh, hosts)]),
            "honest_harmed": sum(bool(p.refusals) or p.listening.done() for p in crowd.players),
            "longest_silence_s": silence_s,
            "warm_mib": mib[0],
            "growth_mib": mib[1] - mib[0],
        }


def main(
    quick: Quick = False,
    as_json: Json = False,
    seed: Annotated[int, typer.Option(help="For the nonsense and the moments of the kills.")] = 1,
) -> None:
    """It fails if a move is lost, a table stalls, a traceback is logged or memory grows."""
    tables, kills, vandals, connections = (20, 2, 10, 2) if quick else (500, 10, 50, 10)
    rest_s = 0 if quick else TIDY_EVERY_S  # the server gives freed memory back as it tidies
    allow_many_sockets()

    with TemporaryDirectory() as folder:
        with Server(Path(folder, "kills")) as killed:
            figures = uvloop.run(kill(killed, tables, kills, Random(seed)))
        with Server(Path(folder, "storm")) as stormed:
            figures |= uvloop.run(storm(stormed, vandals, connections, rest_s, seed))
        log = killed.output + stormed.output

    figures["damaged_records"] = fuzz(figures["bad_messages"], Random(seed))
    figures["tracebacks"] = log.count("Traceback")
    if figures["tracebacks"]:
        print(log[log.index("Traceback") :][:4_000], file=sys.stderr)

    faults = ("moves_missing", "not_resumed", "stalled", "honest_harmed", "tracebacks")
    unread = vandals * connections * PER_CONNECTION - figures["bad_messages"]
    report(figures, as_json)
    sys.exit(bool(any(map(figures.get, faults)) or unread or figures["growth_mib"] > GROWTH_MIB))


if __name__ == "__main__":
    typer.run(main)
