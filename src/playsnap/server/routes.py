"""The HTTP routes. docs/protocol.md describes them."""

import asyncio
from pathlib import Path

import msgspec
from aiohttp import web
from aiohttp.web_fileresponse import CONTENT_TYPES

from playsnap import voice
from playsnap.game.errors import IllegalError, InvalidError
from playsnap.game.record import Record
from playsnap.server import limits
from playsnap.server.guards import ADDRESS, HOUSE
from playsnap.server.house import device_of
from playsnap.server.room import Room
from playsnap.server.sockets import connect
from playsnap.table.effects import Entry
from playsnap.table.summary import record_of, scores_of

WEB = Path(__file__).parent.parent / "web"
CONTENT_TYPES.add_type("text/javascript", ".js")  # Python 3.11 has an obsolete name for it

routes = web.RouteTableDef()
routes.static("/web", WEB)
routes.get("/v1/tables/{code}/socket")(connect)


@routes.get("/health")
async def health(request: web.Request) -> web.Response:
    house = request.app[HOUSE]
    return _json({"tables": len(house.rooms), "sockets": len(house.lines)})


@routes.get("/")
@routes.get("/{code:[^/.]+}")
async def page(request: web.Request) -> web.FileResponse:
    return web.FileResponse(WEB / "index.html")


@routes.post("/v1/tables")
async def new_table(request: web.Request) -> web.Response:
    return _json({"code": request.app[HOUSE].new_table(request[ADDRESS])})


@routes.get("/v1/tables/{code}/record")
async def record(request: web.Request) -> web.Response:
    return _json(record_of(*_finished_game(request)))


@routes.get("/v1/tables/{code}/scores")
async def scores(request: web.Request) -> web.Response:
    return _json(scores_of(*_finished_game(request)))


@routes.post("/v1/tables/{code}/hear")
async def hear(request: web.Request) -> web.Response:
    house, device = request.app[HOUSE], _device(request)
    seating = _room(request).table.seating
    if device not in seating.devices():
        raise IllegalError("Only a seated player is listened to.")
    if not voice.installed():
        raise InvalidError(voice.HOW_TO_INSTALL)

    house.clips.spend(device)
    house.clips_by_address.spend(request[ADDRESS])
    try:
        clip = await asyncio.wait_for(request.read(), limits.CLIP_S)
    except TimeoutError:
        raise web.HTTPRequestTimeout from None

    animals = [player.animal for player in seating.players if seating.rules.call == "animal"]
    return _json({"word": await house.listener.hear(clip, animals)})


def _finished_game(request: web.Request) -> tuple[Record, list[Entry]]:
    house, room = request.app[HOUSE], _room(request)
    game, play = room.table.saved.game, room.table.play
    if not (game and play and play.position.winners):
        raise IllegalError("This table has no finished game.")

    house.charge_for_replay(request[ADDRESS], room)
    return game, house.store.entries(room.code)


def _room(request: web.Request) -> Room:
    code = request.match_info["code"]
    return request.app[HOUSE].room(code, _device(request), request[ADDRESS])


def _device(request: web.Request) -> str:
    return device_of(request.headers.get("Authorization", "").removeprefix("Bearer "))


def _json(value: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), content_type="application/json")
