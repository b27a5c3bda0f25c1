"""A bad connection: a loopback TCP proxy that delays bytes, and keeps them in order."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from random import Random
from typing import Self

LOOPBACK = "127.0.0.1"


class Proxy:
    """`async with Proxy(server.port, 300) as proxy`. Any thread may stall it or drop it."""

    def __init__(
        self, server_port: int, round_trip_ms: float, jitter: float = 0.2, seed: int = 0
    ) -> None:
        self.round_trip_ms = round_trip_ms
        self.jitter = jitter  # each way takes half the round trip, give or take this share
        self._server_port = server_port
        self._random = Random(seed)
        self._stalled_until = 0.0
        self._writers: set[asyncio.StreamWriter] = set()
        self._uploads: deque[tuple[float, float]] = deque(maxlen=9_999)  # taken, delivered

    async def __aenter__(self) -> Self:
        self._loop = asyncio.get_running_loop()
        self._listener = await asyncio.start_server(self._link, LOOPBACK, 0)
        self.port: int = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://{LOOPBACK}:{self.port}/"
        return self

    async def __aexit__(self, *_: object) -> None:
        self._listener.close()
        self.drop()

    def stall(self, seconds: float) -> None:
        """Deliver nothing, either way, for this long."""
        self._stalled_until = time.monotonic() + seconds

    def drop(self) -> None:
        """Cut every connection, and lose what was on its way. New ones are let through."""
        for writer in list(self._writers):
            self._loop.call_soon_threadsafe(writer.transport.abort)

    def arrival(self, sent_at: float) -> float | None:
        """When what a client lately sent reached the server, if it has, by `time.monotonic`."""
        return next((delivered for taken, delivered in self._uploads if taken >= sent_at), None)

    async def _link(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        # The server limits each address, so it must see the client's own.
        source = (writer.get_extra_info("peername")[0], 0)
        try:
            replies, server = await asyncio.open_connection(
                LOOPBACK, self._server_port, local_addr=source
            )
        except OSError:
            writer.close()
            return

        self._writers |= {writer, server}
        with suppress(asyncio.CancelledError):  # asyncio logs a handler that ends with its loop
            await asyncio.gather(
                self._carry(reader, server, is_upload=True),
                self._carry(replies, writer, is_upload=False),
            )
        self._writers -= {writer, server}

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, is_upload: bool
    ) -> None:
        wire: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take() -> None:
            with suppress(OSError):
                while data := await reader.read(65_536):
                    wire.put_nowait((time.monotonic(), data))
            wire.put_nowait((time.monotonic(), b""))

        async def deliver() -> None:
            while True:
                taken_at, data = await wire.get()
                spread = self._random.uniform(-self.jitter, self.jitter)
                due = taken_at + self.round_trip_ms / 2_000 * (1 + spread)
                await asyncio.sleep(due - time.monotonic())
                if (stalled_s := self._stalled_until - time.monotonic()) > 0:
                    await asyncio.sleep(stalled_s)

                if not data or writer.is_closing():
                    return writer.close()
                writer.write(data)
                if is_upload:
                    self._uploads.append((taken_at, time.monotonic()))

        await asyncio.gather(take(), deliver())
