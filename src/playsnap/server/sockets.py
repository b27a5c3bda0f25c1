"""One device's conversation with its table, from hello to hanging up."""

import asyncio
from functools import partial

from aiohttp import web
from msgspec.structs import replace

from playsnap.game.errors import InvalidError, LimitError, SnapError
from playsnap.page.invitations import read_invitation
from playsnap.runner import Runner
from playsnap.server import limits
from playsnap.server.client import SocketClient
from playsnap.server.guards import ADDRESS, SERVICE
from playsnap.server.limits import Usage
from playsnap.server.service import Service, device_of
from playsnap.server.tables import respelt
from playsnap.session import Session, read_hello
from playsnap.store import StoreError
from playsnap.table.messages import Hello
from playsnap.table.views import refusal
from playsnap.words import say

HELD_BACK_S = 0.1  # any less, and the sockets of a flooding address would all wake too often
HEAVY_WORK = 10
BYTES_PER_WORK = 100  # of a message, since checking a long deck takes a while


async def connect(request: web.Request) -> web.WebSocketResponse:
    service, address = request.app[SERVICE], request[ADDRESS]
    is_full = len(service.clients) >= limits.SOCKETS
    if is_full or service.usage.sockets[address] >= limits.SOCKETS_PER_ADDRESS:
        raise LimitError(
            say("many_devices", "Too many devices are connected. Try again in a minute.")
        )

    _check_spelling(request)
    client = SocketClient(request)
    try:
        await client.socket.prepare(request)
    except ValueError:  # aiohttp trips over a handshake that is not ASCII
        raise InvalidError("That is not a WebSocket handshake.") from None

    service.clients.add(client)
    service.usage.sockets[address] += 1
    try:
        await _converse(service, client, request.match_info["code"], address)
    except SnapError as error:
        client.hang_up(refusal(error, final=not isinstance(error, LimitError)))
    except StoreError as error:
        why = say("cannot_read", "Snap cannot read this table yet: {cause}.", cause=str(error))
        client.hang_up(refusal(why))
    finally:
        service.clients.remove(client)
        service.usage.sockets[address] -= 1
        service.collector.departed += 1

    if client.closing:
        await client.closing
    if ending := client.socket.exception():
        # Its traceback holds the socket that holds it, so neither would be freed for a long time.
        ending.__traceback__ = ending.__context__ = None
    return client.socket


def _check_spelling(request: web.Request) -> None:
    """HAProxy says which code it hashed. If it misread one, this may not be the table's server."""
    code = respelt(request.match_info["code"])
    if code and request.headers.get("X-Snap-Code", code) != code:
        raise web.HTTPPermanentRedirect(f"../{code}/socket")


async def _converse(service: Service, client: SocketClient, code: str, address: str) -> None:
    hello = await _hello(client)
    device, invitation = device_of(hello.token), read_invitation(code)
    key = hello.key or invitation.key
    runner = await service.runner_for(replace(invitation, key=key), device, address)

    service.tables.running[runner.code] = runner
    link = service.settings.invitation(runner.code)
    session = Session(client, runner, device, replace(hello, key=key), link, address)
    try:
        await _listen(session, runner, client, service.usage, address)
    finally:
        session.leave()
        runner.then(partial(service.tables.release, runner))


async def _hello(client: SocketClient) -> Hello:
    try:
        async with asyncio.timeout(limits.HELLO_S):
            frame = await client.receive()
    except TimeoutError:
        raise LimitError(say("late_hello", "This device took too long to say hello.")) from None

    return read_hello(frame and frame.data)


async def _listen(
    session: Session, runner: Runner, client: SocketClient, usage: Usage, address: str
) -> None:
    device = f"{session.device} at {address}"

    def is_held_back() -> bool:
        """A device runs out long before its address, so it does not slow its neighbours."""
        return usage.work_by_device.is_spent(device) or usage.work.is_spent(address)

    was_spent = True  # for all that is known
    while frame := await client.receive():
        while was_spent and is_held_back() and not client.closing:  # noqa: ASYNC110
            await asyncio.sleep(HELD_BACK_S)

        before = runner.work
        session.receive(frame.data)
        if runner.is_waiting:  # read no more, or a slow database would let steps pile up unpaid
            is_done = asyncio.Event()
            runner.then(is_done.set)
            await is_done.wait()

        work = 1 + len(frame.data) // BYTES_PER_WORK + runner.work - before
        was_spent = usage.work.charge(address, work) | usage.work_by_device.charge(device, work)

        if work > HEAVY_WORK:
            await asyncio.sleep(0)  # reading a backlog never suspends, and other tables are waiting
