"""One device's conversation with its table, from hello to hanging up."""

import asyncio

import msgspec
from aiohttp import WSMessage, WSMsgType, web
from msgspec import json

from playsnap.game.errors import InvalidError, SnapError
from playsnap.server import limits
from playsnap.server.guards import ADDRESS, HOUSE
from playsnap.server.house import House, device_of
from playsnap.server.limits import LimitError
from playsnap.server.line import Line, Refusal, Welcome
from playsnap.server.room import Room
from playsnap.store import StoreError
from playsnap.table.messages import Hello, Request

DECODER: json.Decoder[Request] = json.Decoder(Request)
HELD_BACK_S = 0.1  # any less, and the sockets of a flooding address would all wake too often
HEAVY_WORK = 10


async def connect(request: web.Request) -> web.WebSocketResponse:
    house, address = request.app[HOUSE], request[ADDRESS]
    if len(house.lines) >= limits.SOCKETS or house.sockets[address] >= limits.SOCKETS_PER_ADDRESS:
        raise LimitError("Too many devices are connected.")

    line = Line(request)
    try:
        await line.socket.prepare(request)
    except ValueError:  # aiohttp trips over a handshake that is not ASCII
        raise InvalidError("That is not a WebSocket handshake.") from None

    house.lines.add(line)
    house.sockets[address] += 1
    try:
        await _visit(house, line, request.match_info["code"], address)
    except SnapError as error:
        line.hang_up(Refusal(str(error), final=not isinstance(error, LimitError)))
    except StoreError as error:
        line.hang_up(Refusal(f"Snap cannot read this table: {error}.", final=True))
    finally:
        house.lines.remove(line)
        house.sockets[address] -= 1
        house.departed += 1

    if line.closing:
        await line.closing
    if ending := line.socket.exception():
        # Its traceback holds the socket that holds it, so neither would be freed for a long time.
        ending.__traceback__ = ending.__context__ = None
    return line.socket


async def _visit(house: House, line: Line, code: str, address: str) -> None:
    try:
        async with asyncio.timeout(limits.HELLO_S):
            frame = await line.receive()
    except TimeoutError:
        raise LimitError("This device took too long to say hello.") from None
    if not frame or not isinstance(hello := _read(frame), Hello):
        raise InvalidError("The first message must be a hello.")

    line.device = device_of(hello.token)
    room = house.room(code, line.device, address)
    room.check_space(line.device)
    house.rooms[room.code] = room
    try:
        line.tell(Welcome(line.device, house.settings.invitation(room.code)))
        room.join(line, hello.visible)
        # In a task of its own, or each message would wake all of aiohttp's frames above this one.
        await asyncio.create_task(_listen(house, room, line, address))
    finally:
        room.leave(line)
        if not room.lines and house.rooms.get(room.code) is room:
            del house.rooms[room.code]


async def _listen(house: House, room: Room, line: Line, address: str) -> None:
    while frame := await line.receive():
        # An address is slowed and not cut off, since only one device behind it may be at fault.
        while house.work.is_spent(address) and not line.closing:  # noqa: ASYNC110
            await asyncio.sleep(HELD_BACK_S)

        work = 1
        try:
            work += room.receive(line, _read(frame))
        except SnapError as error:
            line.tell(Refusal(str(error)))
        house.work.charge(address, work)

        if work > HEAVY_WORK:
            await asyncio.sleep(0)  # reading a backlog never suspends, and other tables are waiting


def _read(frame: WSMessage) -> Request:
    if frame.type is not WSMsgType.TEXT:
        raise InvalidError("A message must be JSON text.")
    try:
        return DECODER.decode(frame.data)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InvalidError(f"That message makes no sense: {error!s:.200}") from None
