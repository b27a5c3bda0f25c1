"""One device's conversation with its table, from hello to hanging up."""

import asyncio

import msgspec
from aiohttp import WSMessage, WSMsgType, web
from msgspec import json

from playsnap.game.errors import InvalidError, SnapError
from playsnap.server import limits
from playsnap.server.guards import HOUSE, address_of
from playsnap.server.house import House, device_of
from playsnap.server.limits import Allowance, LimitError
from playsnap.server.line import Line, Refusal, Welcome
from playsnap.server.room import Room
from playsnap.table.messages import Hello, Request

DECODER: json.Decoder[Request] = json.Decoder(Request)


async def connect(request: web.Request) -> web.WebSocketResponse:
    house, address = request.app[HOUSE], address_of(request)
    if len(house.lines) >= limits.SOCKETS or house.sockets[address] >= limits.SOCKETS_PER_ADDRESS:
        raise LimitError("Too many devices are connected.")

    line = Line(request)
    house.lines.add(line)
    house.sockets[address] += 1
    try:
        await line.socket.prepare(request)
        await _visit(house, line, request.match_info["code"], address)
    except SnapError as error:
        line.hang_up(Refusal(str(error), final=not isinstance(error, LimitError)))
    finally:
        house.lines.remove(line)
        house.sockets[address] -= 1

    if line.closing:
        await line.closing
    return line.socket


async def _visit(house: House, line: Line, code: str, address: str) -> None:
    try:
        async with asyncio.timeout(limits.HELLO_S):
            hello = _read(await line.socket.receive())
    except TimeoutError:
        raise LimitError("This device took too long to say hello.") from None
    if not isinstance(hello, Hello):
        raise InvalidError("The first message must be a hello.")

    line.device = device_of(hello.token)
    room = house.room(code, line.device, address)
    house.rooms[room.code] = room
    try:
        await line.send(json.encode(Welcome(line.device, house.settings.invitation(room.code))))
        await room.join(line, hello.visible)
        await _listen(room, line)
    finally:
        await room.leave(line)
        if not room.lines and house.rooms.get(room.code) is room:
            del house.rooms[room.code]


async def _listen(room: Room, line: Line) -> None:
    allowance = Allowance(limits.MESSAGES)
    async for frame in line.socket:
        moves = 0
        try:
            moves = await room.receive(line, _read(frame))
        except SnapError as error:
            await line.send(json.encode(Refusal(str(error))))
        allowance.spend(amount=1 + moves // limits.MOVES_PER_MESSAGE)


def _read(frame: WSMessage) -> Request:
    if frame.type is not WSMsgType.TEXT:
        raise InvalidError(f"A message must be JSON text of under {limits.MESSAGE_BYTES} bytes.")
    try:
        return DECODER.decode(frame.data)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InvalidError(f"That message makes no sense: {error!s:.200}") from None
