"""One device's WebSocket, and the two messages that come from the server and not from a table."""

import asyncio
import struct

from aiohttp import WSMessage, WSMsgType, web
from msgspec import json

from playsnap.server import limits
from playsnap.table.messages import Message

ENDINGS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED)


class Welcome(Message):
    device: str
    invitation: str | None


class Refusal(Message):
    reason: str
    final: bool = False  # connecting again will not help


def frame_of(kind: WSMsgType, payload: bytes) -> bytes:
    """Made once for a whole table. aiohttp has no broadcast, and without one a flip costs more."""
    if len(payload) < 126:
        return struct.pack("!BB", 0x80 | kind, len(payload)) + payload
    return struct.pack("!BBH", 0x80 | kind, 126, len(payload)) + payload


class Line:
    def __init__(self, request: web.Request) -> None:
        self.device = ""
        self.closing: asyncio.Task[None] | None = None
        self._transport = request.transport
        self._allowance = limits.Allowance(limits.MESSAGES)
        self._silent_beats = 0
        self.socket = web.WebSocketResponse(
            timeout=2,
            autoping=False,  # its pongs would pass by the rate and the outbox
            max_msg_size=limits.MESSAGE_BYTES + 1,  # the least that it refuses
            compress=False,
        )

    async def receive(self) -> WSMessage | None:
        """The next message, or None once either side has hung up."""
        while (frame := await self.socket.receive()).type not in ENDINGS and not self.closing:
            self._silent_beats = 0
            self._allowance.spend()
            if frame.type is WSMsgType.PING:
                self.send(frame_of(WSMsgType.PONG, frame.data))
            elif frame.type is not WSMsgType.PONG:
                return frame
        return None

    def tell(self, message: Message) -> None:
        self.send(frame_of(WSMsgType.TEXT, json.encode(message)))

    def send(self, frame: bytes) -> None:
        """It never waits and never fails: a device that cannot keep up is cut off."""
        transport = self._transport
        if not transport or transport.is_closing() or self.socket.closed:
            return

        if transport.get_write_buffer_size() > limits.OUTBOX_BYTES:
            transport.abort()
        else:
            transport.write(frame)

    def beat(self) -> None:
        """Ping a device that has been silent for a whole beat, and cut it off after another."""
        self._silent_beats += 1
        if self._silent_beats == 2:
            self.send(frame_of(WSMsgType.PING, b""))
        elif self._silent_beats > 2 and self._transport:
            self._transport.abort()

    def hang_up(self, why: Refusal | None = None) -> None:
        self.closing = self.closing or asyncio.create_task(self._close(why))

    async def _close(self, why: Refusal | None) -> None:
        if why:
            self.tell(why)
        await self.socket.close(drain=False)
