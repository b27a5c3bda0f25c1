"""What the page asks for apart from a table. These routes are internal, and may change."""

import asyncio
from typing import Annotated

import msgspec
from aiohttp import web

from playsnap import page, voice
from playsnap.game.errors import InvalidError
from playsnap.page.calls import read
from playsnap.server.guards import ADDRESS, SERVICE, body_of, device_in
from playsnap.server.limits import CALL_BYTES
from playsnap.table.plan import Order, table_for

routes = web.RouteTableDef()

MOST_VISITS = 20  # a page remembers fewer


class Visited(msgspec.Struct):
    codes: Annotated[
        set[Annotated[str, msgspec.Meta(pattern=r"^[0-9]{6}\Z")]],
        msgspec.Meta(max_length=MOST_VISITS),
    ]


@routes.get("/page/catalogue")
async def catalogue(request: web.Request) -> web.Response:
    settings = request.app[SERVICE].settings
    address = next(map(str, settings.guest_urls), "")
    return _json(page.catalogue_of(settings.holds, voice.installed(), address))


@routes.post("/page/tables")
async def new_table(request: web.Request) -> web.Response:
    """Its owner can answer knocks, so its code alone lets nobody in."""
    if not (owner := device_in(request)):
        raise InvalidError("A table needs its owner's token.")

    service = request.app[SERVICE]
    service.usage.new_tables.spend(request[ADDRESS])
    order = read(await _arguments(request), Order)
    return _json(await service.tables.create(await asyncio.to_thread(table_for, order, owner)))


@routes.post("/page/existing")
async def existing(request: web.Request) -> web.Response:
    """Which of a device's tables are still here. Each that is not counts as a wrong code."""
    service, address = request.app[SERVICE], request[ADDRESS]
    codes = read(await _arguments(request), Visited).codes

    service.usage.wrong_codes.check(address)
    found = await service.tables.store.versions(codes)
    service.usage.wrong_codes.charge(address, len(codes) - len(found))
    return _json(list(found))


@routes.post("/page/{call}")
async def call(request: web.Request) -> web.Response:
    arguments = await _arguments(request)

    # A sheet of cards takes a tenth of a second, which no table should wait for.
    answer = await asyncio.to_thread(page.answer, request.match_info["call"], arguments)
    return web.json_response(body=answer)


async def _arguments(request: web.Request) -> bytes:
    return await body_of(request.clone(client_max_size=CALL_BYTES))


def _json(value: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), content_type="application/json")
