"""One device's WebSocket."""

import asyncio
import sys

from aiohttp import WSMessage, WSMsgType, web
from msgspec import json

from playsnap.server import limits
from playsnap.session import PageNews
from playsnap.table.views import Refusal

ENDINGS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR)


class SocketClient:
    def __init__(self, request: web.Request) -> None:
        self.closing: asyncio.Task[None] | None = None
        self._transport = request.transport
        self._allowance = limits.Allowance(limits.MESSAGES)
        self._silent_beats = 0
        self.socket = web.WebSocketResponse(
            timeout=2,
            autoping=False,  # its pongs would pass by the rate and the outbox
            max_msg_size=limits.MESSAGE_BYTES + 1,  # the least that it refuses
            compress=False,
            writer_limit=sys.maxsize,  # never wait for a slow reader: the outbox cuts it off
        )

    async def receive(self) -> WSMessage | None:
        """The next message, or None once either side has hung up."""
        while (frame := await self.socket.receive()).type not in ENDINGS and not self.closing:
            self._silent_beats = 0
            self._allowance.spend()
            if frame.type is WSMsgType.PING:
                self.send_frame(WSMsgType.PONG, frame.data)
            elif frame.type is not WSMsgType.PONG:
                return frame
        return None

    def send(self, news: PageNews) -> None:
        self.send_frame(WSMsgType.TEXT, json.encode(news))

    def send_frame(self, kind: WSMsgType, payload: bytes) -> None:
        """aiohttp has nothing to wait for, so its coroutine is run here and now, without a task."""
        transport = self._transport
        if not transport or transport.is_closing() or self.socket.closed:
            return

        if transport.get_write_buffer_size() > limits.OUTBOX_BYTES:
            transport.abort()
        else:
            next(self.socket.send_frame(payload, kind).__await__(), None)

    def beat(self) -> None:
        """Ping a device that has been silent for a whole beat, and cut it off after another."""
        self._silent_beats += 1
        if self._silent_beats == 2:
            self.send_frame(WSMsgType.PING, b"")
        elif self._silent_beats > 2 and self._transport:
            self._transport.abort()

    def hang_up(self, why: Refusal | None = None) -> None:
        self.closing = self.closing or asyncio.create_task(self._close(why))

    async def _close(self, why: Refusal | None) -> None:
        if why:
            self.send(why)
        await self.socket.close(drain=False)
