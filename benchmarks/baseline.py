"""What Snap is measured against: bare aiohttp handlers with no rules, limits or timers.

They show a game that was played in advance, so the load's players cannot tell them from Snap.
"""

import asyncio
import socket
import sqlite3
import sys
from itertools import cycle
from pathlib import Path
from random import Random

import typer
import uvloop
from aiohttp import WSMsgType, web
from msgspec import json
from msgspec.structs import replace

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from harness import tape
from playsnap.server.line import Welcome
from playsnap.table.holds import HOLDS
from playsnap.table.messages import Answer, Call, Flip, Hello, Host, Message, Request, Sit
from playsnap.table.views import Miss, Roll, View

DECODER: json.Decoder[Request] = json.Decoder(Request)
GAMES = 100
MOVES = 40  # and then a game is shown again


class Relay:
    """One message in, four out, and nothing stored. It shows no matches, so nobody calls."""

    def __init__(self, code: int, game: tape.Tape, db: sqlite3.Connection) -> None:
        self.code = code
        self.game = game
        self.db = db
        self.sockets: list[web.WebSocketResponse] = []
        self.showing = 0
        self.auto_flip = False

    async def hear(self, message: Request) -> None:
        if isinstance(message, Flip | Host):
            view = self.next_view()
            view.event, view.matches, view.verdict = "flip", [], None
            await self.tell(view)

    async def welcome(self, joined: web.WebSocketResponse) -> None:
        device = tape.DEVICES[len(self.sockets)]
        self.sockets.append(joined)
        for message in (Welcome(device, None), replace(self.game.setup, players=[])):
            await joined.send_frame(json.encode(message), WSMsgType.TEXT)

    async def tell(self, message: Message) -> None:
        encoded = json.encode(message)
        for each in self.sockets:
            await each.send_frame(encoded, WSMsgType.TEXT)

    def next_view(self) -> View:
        view = self.game.views[self.showing % len(self.game.views)]
        self.showing += 1
        since = self.showing - (view.showing - view.since)
        return replace(view, showing=self.showing, since=since)


class Baseline(Relay):
    """The same messages as Snap, roll calls included, and one row committed for each move."""

    view: View
    roll = 0
    answers = 0
    is_racing = False
    dwell_ms = 0

    async def hear(self, message: Request) -> None:
        if isinstance(message, Answer):
            self.answers += message.roll == self.roll
            if self.answers == tape.SEATS:
                await self.move()
        elif isinstance(message, Flip):
            await self.tell(self.ask(self.dwell_ms))
        elif isinstance(message, Call):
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
        view = self.view = self.next_view()
        with self.db as db:
            row = (self.code, view.showing, json.encode(view.verdict or view.event))
            db.execute("INSERT INTO moves VALUES (?, ?, ?)", row)

        self.is_racing, self.answers = False, 0
        self.dwell_ms = HOLDS.after(view.event) or tape.PACE_MS
        if self.auto_flip:
            view.roll = self.ask(self.dwell_ms)
        await self.tell(view)


def application(kind: type[Relay], db: sqlite3.Connection) -> web.Application:
    games = cycle([tape.record(MOVES, Random(seed)) for seed in range(GAMES)])
    tables: list[Relay] = []

    async def new_table(request: web.Request) -> web.Response:
        tables.append(kind(len(tables), next(games), db))
        return web.json_response({"code": tables[-1].code})

    async def connect(request: web.Request) -> web.WebSocketResponse:
        table = tables[int(request.match_info["code"])]
        line = web.WebSocketResponse(compress=False)
        await line.prepare(request)

        async for frame in line:
            message = DECODER.decode(frame.data)
            if isinstance(message, Hello):
                await table.welcome(line)
            elif isinstance(message, Sit):
                table.auto_flip = bool(message.auto_flip)
                await table.tell(table.game.setup)
            else:
                await table.hear(message)

        table.sockets.remove(line)
        return line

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


def main(data: Path = Path(), port: int = 0, relay: bool = False) -> None:
    """Serve the baseline, or the relay, with the same event loop and SQLite journal as Snap."""
    db = sqlite3.connect(data / "baseline.sqlite")
    db.executescript("""
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = NORMAL;
        CREATE TABLE moves (code, position, entry, PRIMARY KEY (code, position)) WITHOUT ROWID;
    """)
    uvloop.run(serve(application(Relay if relay else Baseline, db), port))


if __name__ == "__main__":
    typer.run(main)
