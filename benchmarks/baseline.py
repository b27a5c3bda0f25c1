"""What Snap is measured against: a bare aiohttp handler with no rules, limits or timers.

It shows a game that was played in advance, so the load's players cannot tell it from Snap.
"""

import asyncio
import socket
import sqlite3
import sys
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from random import Random
from typing import TypeAlias

import typer
import uvloop
from aiohttp import WSMsgType, web
from msgspec import json
from msgspec.structs import replace

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from harness import prepared
from playsnap.store.batches import Batches, Errors
from playsnap.store.sqlite import SETTINGS, Connection
from playsnap.table.holds import HOLDS
from playsnap.table.messages import Answer, Flip, Hello, Host, Message, Press, Request, Sit
from playsnap.table.views import Miss, Roll, View, Welcome

Row: TypeAlias = tuple[int, int, bytes]

DECODER: json.Decoder[Request] = json.Decoder(Request)
GAMES = 100
MOVES = 40  # and then a game is shown again


class Baseline:
    """The same messages as Snap, roll calls included, and one row synced for each move."""

    view: View

    def __init__(self, code: int, game: prepared.Game, batches: Batches[Row]) -> None:
        self.code = code
        self.game = game
        self.batches = batches
        self.sockets: list[web.WebSocketResponse] = []
        self.showing = self.roll = self.answers = self.dwell_ms = 0
        self.auto_flip = self.is_racing = False

    async def welcome(self, joined: web.WebSocketResponse) -> None:
        device = prepared.DEVICES[len(self.sockets)]
        self.sockets.append(joined)
        for message in (Welcome(device, None, ""), replace(self.game.setup, players=())):
            await joined.send_frame(json.encode(message), WSMsgType.TEXT)

    async def tell(self, message: Message) -> None:
        encoded = json.encode(message)
        for each in self.sockets:
            await each.send_frame(encoded, WSMsgType.TEXT)

    async def hear(self, message: Request) -> None:
        if isinstance(message, Answer):
            self.answers += message.roll == self.roll
            if self.answers == prepared.SEATS:
                await self.move()
        elif isinstance(message, Flip):
            await self.tell(self.ask(self.dwell_ms))
        elif isinstance(message, Press):
            ms = max(message.ms.values())
            if not self.view.matches:
                await self.tell(Miss(message.seat, "too_slow", ms))
            elif not self.is_racing:
                self.is_racing = True
                await self.tell(self.ask(ms + self.game.setup.rules.tie_ms))
        elif isinstance(message, Host):
            await self.move()

    def ask(self, ms: int) -> Roll:
        self.roll, self.answers = self.roll + 1, 0
        return Roll(self.roll, self.showing, ms)

    async def move(self) -> None:
        view = self.game.views[self.showing % len(self.game.views)]
        self.showing, self.answers = self.showing + 1, 0
        row = (self.code, self.showing, json.encode(view.verdict or view.event))
        synced = asyncio.get_running_loop().create_future()
        self.batches.add(str(self.code), row, synced.set_result)
        if error := await synced:
            raise error

        self.is_racing = False
        self.dwell_ms = HOLDS.after(view.event) or prepared.PACE_MS
        roll = self.ask(self.dwell_ms) if self.auto_flip else None
        since = self.showing - (view.showing - view.since)
        self.view = replace(view, showing=self.showing, since=since, roll=roll)
        await self.tell(self.view)


def insert(db: sqlite3.Connection, rows: Sequence[Row]) -> Errors:
    db.execute("BEGIN IMMEDIATE")
    db.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)
    return [None] * len(rows)


def application(writer: Connection) -> web.Application:
    batches = Batches[Row](lambda rows: writer.run(lambda db: insert(db, rows)))
    games = cycle([prepared.game(MOVES, Random(seed)) for seed in range(GAMES)])
    tables: list[Baseline] = []

    async def new_table(request: web.Request) -> web.Response:
        tables.append(Baseline(len(tables), next(games), batches))
        return web.json_response({"code": tables[-1].code})

    async def connect(request: web.Request) -> web.WebSocketResponse:
        table = tables[int(request.match_info["code"])]
        joined = web.WebSocketResponse(compress=False)
        await joined.prepare(request)

        async for frame in joined:
            message = DECODER.decode(frame.data)
            if isinstance(message, Hello):
                await table.welcome(joined)
            elif isinstance(message, Sit):
                table.auto_flip = bool(message.auto_flip)
                await table.tell(table.game.setup)
            else:
                await table.hear(message)

        table.sockets.remove(joined)
        return joined

    app = web.Application()
    app.router.add_post("/v1/tables", new_table)
    app.router.add_get("/v1/tables/{code}/socket", connect)
    return app


async def serve(app: web.Application, port: int) -> None:
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    door = socket.create_server(("127.0.0.1", port))
    await web.SockSite(runner, door, backlog=1_024).start()
    print(f"It is ready at http://127.0.0.1:{door.getsockname()[1]}/", flush=True)
    await asyncio.Event().wait()


def main(data: Path = Path(), port: int = 0) -> None:
    """Serve the baseline with Snap's event loop, SQLite settings and gathering of commits."""
    writer = Connection(data / "baseline.sqlite")
    writer.db.executescript(f"""
        {SETTINGS}
        CREATE TABLE moves (code, position, entry, PRIMARY KEY (code, position)) WITHOUT ROWID;
    """)
    uvloop.run(serve(application(writer), port))


if __name__ == "__main__":
    typer.run(main)
