"""A client that speaks plain JSON, as one written from docs/protocol.md would."""

import asyncio
import secrets
from contextlib import asynccontextmanager, suppress

import aiohttp
from yarl import URL

PATIENCE_S = 30


async def until(condition):
    async with asyncio.timeout(PATIENCE_S):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


class Site:
    """A server, as seen from one loopback address."""

    def __init__(self, url, address="127.0.0.1", ssl=True, **headers):
        self.url = URL(str(url))
        self.root = str(url).removesuffix("/")
        self._devices = []  # or one that a test does not keep would hang up
        connector = aiohttp.TCPConnector(local_addr=(address, 0), limit=0, ssl=ssl)
        self.session = aiohttp.ClientSession(connector=connector, headers=headers)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.session.close()

    async def request(self, method, path, token=None, headers=None, **options):
        headers = (headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        response = await self.session.request(
            method, f"{self.root}/{path}", headers=headers, **options
        )
        await response.read()
        return response

    async def get(self, path, **options):
        return await self.request("GET", path, **options)

    async def post(self, path, **options):
        return await self.request("POST", path, **options)

    async def health(self):
        return await (await self.get("health")).json()

    async def new_table(self):
        return (await (await self.post("v1/tables")).json())["code"]

    async def connect(self, code, token=None, **options):
        socket = await self.session.ws_connect(self.url / f"v1/tables/{code}/socket", **options)
        self._devices.append(Device(socket, code, token or secrets.token_hex(16)))
        return self._devices[-1]

    async def knock(self, code, token=None, key="", **options):
        device = await self.connect(code, token, **options)
        await device.send("hello", token=device.token, key=key)
        return device

    async def join(self, code, token=None, **options):
        device = await self.knock(code, token, **options)
        device.welcome = await device.hear("welcome")
        device.name = device.welcome["device"]
        await device.sync()
        return device

    async def host(self):
        return await self.join(await self.new_table())

    async def game(self):
        """Gives the host of a game against a bot, which has just been dealt."""
        host = await self.host()
        await host.send("sit", name="Ada", auto_flip=True)
        await host.send("sit", bot=1)
        await host.send("configure", pace_ms=300)
        await host.send("host", do="deal")
        await host.hear("view", event="deal")
        return host

    @asynccontextmanager
    async def tcp(self):
        reader, writer = await asyncio.open_connection(self.url.host, self.url.port)
        try:
            yield reader, writer
        finally:
            writer.transport.abort()


class Device:
    """It reads only while a test waits for something, and answers each roll at once."""

    def __init__(self, socket, code, token):
        self.socket = socket
        self.code = code
        self.token = token
        self.heard = []

    def last(self, kind):
        return next(message for message in reversed(self.heard) if message["type"] == kind)

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def hear(self, kind, **fields):
        """The next message of this kind that has these values."""
        wanted = {"type": kind, **fields}
        async with asyncio.timeout(PATIENCE_S):
            while message := await self._next():
                if wanted.items() <= message.items():
                    return message
        raise ConnectionError(f"It hung up before {wanted}, after {self.heard[-2:]}")

    async def sync(self):
        """Read all that was sent so far. A second hello changes nothing, and is always refused."""
        await self.send("hello", token=self.token)
        await self.hear("refusal", reason="This device has said hello already.")
        self.heard.pop()

    async def refused(self, kind, **fields):
        await self.send(kind, **fields)
        return (await self.hear("refusal"))["reason"]

    async def last_words(self):
        """Wait for the server to hang up."""
        async with asyncio.timeout(PATIENCE_S):
            while await self._next():
                pass
        return self.heard[-1] if self.heard else None

    async def plays_on(self):
        """Whether its table flips a card after this moment."""
        await self.sync()
        return await self.hear("view", event="flip")

    async def _next(self):
        frame = await self.socket.receive()
        if frame.type is not aiohttp.WSMsgType.TEXT:
            return None

        self.heard.append(message := frame.json())
        if roll := message if message["type"] == "roll" else message.get("roll"):
            with suppress(ConnectionError):
                await self.send("answer", roll=roll["number"])
        return message
