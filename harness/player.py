"""A scripted player. Like the page, it stamps showings, times presses and answers roll calls."""

import asyncio
import secrets
import time
from collections.abc import Callable
from typing import Self

import aiohttp
from msgspec import json

from playsnap.table.messages import Answer, Flip, Hello, Press, Request, Sit
from playsnap.table.views import News, Refusal, Roll, Setup, View, Welcome

FRAME_S = 0.016
PATIENCE_S = 60

DECODER: json.Decoder[News] = json.Decoder(News)


def home(table: int) -> str:
    """A loopback address for each table, since the server limits each address. Linux only."""
    return f"127.1.{table // 250}.{table % 250 + 1}"


def _session(address: str) -> aiohttp.ClientSession:
    connector = aiohttp.TCPConnector(local_addr=(address, 0), ssl=False)  # any certificate will do
    return aiohttp.ClientSession(connector=connector, raise_for_status=True)


async def _write(socket: aiohttp.ClientWebSocketResponse, encoded: bytes) -> None:
    try:
        await socket.send_frame(encoded, aiohttp.WSMsgType.TEXT)
    except ConnectionError:
        return


async def new_table(url: str, address: str = "127.0.0.1") -> str:
    """Gives its code. The first device to connect is its host."""
    async with _session(address) as session, session.post(f"{url}v1/tables") as response:
        return str((await response.json())["code"])


class Player:
    """`async with Player(url, code) as player` watches; given `sit`, it takes a seat too.

    It presses only when told to: add to `onlookers`, which see each message as it arrives.
    Entering again reconnects as the same device. Times are seconds, by `time.monotonic`.
    """

    setup: Setup

    def __init__(
        self, url: str, code: str, sit: Sit | None = None, address: str = "127.0.0.1"
    ) -> None:
        self.url = url
        self.code = code
        self.token = secrets.token_hex(16)
        self.device = ""
        self.seat: int | None = None
        self.view: View | None = None
        self.stamps: dict[int, float] = {}  # when each recent showing appeared
        self.refusals: list[str] = []
        self.onlookers: list[Callable[[News], None]] = []
        self.sent = 0
        self.answered_at = 0.0
        self._sit = sit
        self._address = address
        self._answering: asyncio.TimerHandle | None = None

    async def __aenter__(self) -> Self:
        await self.arrive()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.leave()

    async def arrive(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._session = _session(self._address)
        self.device, self.view, self.stamps = "", None, {}
        try:
            self.socket = await self._session.ws_connect(f"{self.url}v1/tables/{self.code}/socket")
            self.listening = asyncio.create_task(self._listen())  # it ends with the connection
            self.send(Hello(self.token))
            await self.until(lambda: self.device and hasattr(self, "setup"))
            if self._sit and self.seat is None:
                self.send(self._sit)
                await self.until(lambda: self.seat is not None)
        except BaseException:
            await self._session.close()
            raise

    async def leave(self) -> None:
        await self._session.close()
        await self.listening

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait for something that a message will bring about."""
        async with asyncio.timeout(PATIENCE_S):
            while not condition():
                if self.listening.done():
                    self.listening.result()
                    raise ConnectionError(f"The server hung up. {' '.join(self.refusals)}")
                await asyncio.sleep(0.005)

    def send(self, message: Request) -> None:
        """What is sent on a dead connection is lost, as it is from a page."""
        self.sent += 1
        self._sending = self._loop.create_task(_write(self.socket, json.encode(message)))

    def call(self, at: float | None = None) -> None:
        """Press Snap. `at` is when the finger landed, as in the page's `event.timeStamp`."""
        at = at or time.monotonic()
        ms = {n: round((at - stamp) * 1_000) for n, stamp in self.stamps.items() if stamp <= at}
        if ms and self.seat is not None:
            self.send(Press(self.seat, ms))

    def flip(self) -> None:
        if self.view and self.seat is not None:
            self.send(Flip(self.seat, self.view.showing))

    def later(self, at: float, action: Callable[[], None]) -> asyncio.TimerHandle:
        return self._loop.call_later(at - time.monotonic(), action)

    async def _listen(self) -> None:
        async for frame in self.socket:
            if frame.type is aiohttp.WSMsgType.TEXT:
                self._hear(DECODER.decode(frame.data))

    def _hear(self, news: News) -> None:
        if isinstance(news, View):
            self.view = news
            self.stamps = {n: stamp for n, stamp in self.stamps.items() if n >= news.since}
            self.stamps.setdefault(news.showing, time.monotonic())
            self._answer_in_time(news.roll)
        elif isinstance(news, Roll):
            self._answer_in_time(news)
        elif isinstance(news, Setup):
            self.setup = news
            devices = [player.device for player in news.players]
            self.seat = devices.index(self.device) if self.device in devices else None
        elif isinstance(news, Welcome):
            self.device = news.device
        elif isinstance(news, Refusal):
            self.refusals.append(news.reason)

        for onlooker in self.onlookers:
            onlooker(news)

    def _answer_in_time(self, roll: Roll | None) -> None:
        """Only the latest roll is answered, and a frame late, so that a press goes first."""
        if self._answering:
            self._answering.cancel()
        if roll and self.stamps:
            stamp = min(at for showing, at in self.stamps.items() if showing >= roll.since)
            due = max(stamp + roll.ms / 1_000, time.monotonic()) + FRAME_S
            self._answering = self.later(due, lambda: self._answer(roll))

    def _answer(self, roll: Roll) -> None:
        self.answered_at = time.monotonic()
        self.send(Answer(roll.number))
