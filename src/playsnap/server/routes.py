"""The HTTP routes. docs/protocol.md describes them."""

import asyncio
import io
from pathlib import Path

import msgspec
from aiohttp import web
from aiohttp.web_fileresponse import CONTENT_TYPES

from playsnap import voice
from playsnap.game.errors import IllegalError, InvalidError
from playsnap.game.record import Record
from playsnap.game.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS, SHARED_CLASHES, choose_rules
from playsnap.server import limits
from playsnap.server.guards import ADDRESS, HOUSE
from playsnap.server.house import device_of
from playsnap.server.room import Room
from playsnap.server.sockets import connect
from playsnap.sheet import as_html
from playsnap.sheet.length import likely_minutes
from playsnap.table.bots import BOTS
from playsnap.table.effects import Entry
from playsnap.table.messages import SHOWINGS_KEPT
from playsnap.table.names import ANIMALS, MAX_NAME
from playsnap.table.referee import DOUBLE_TAP_MS
from playsnap.table.seating import PACES
from playsnap.table.summary import record_of, scores_of

WEB = Path(__file__).parent.parent / "web"
CONTENT_TYPES.add_type("text/javascript", ".js")  # Python 3.11 has an obsolete name for it
SHEET_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"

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


@routes.get("/page/catalogue")
async def catalogue(request: web.Request) -> web.Response:
    """The choices that the page offers."""
    return _json(
        {
            "presets": {name: choose_rules(name) for name in PRESETS},
            "clashes": SHARED_CLASHES,
            "animals": ANIMALS,
            "bots": [bot.name for bot in BOTS.values()],
            "paces": PACES,
            "words": voice.installed(),
            "most_players": MAX_PLAYERS,
            "longest_name": MAX_NAME,
            "showings_kept": SHOWINGS_KEPT,
            "double_tap_ms": DOUBLE_TAP_MS,
        }
    )


@routes.get(r"/page/minutes/{players:\d}/{pace_ms:\d{1,5}}/{pack:full|short}")
async def minutes(request: web.Request) -> web.Response:
    players = min(max(int(request.match_info["players"]), MIN_PLAYERS), MAX_PLAYERS)
    rules = choose_rules(options=request.query)
    pace_ms, short_pack = int(request.match_info["pace_ms"]), request.match_info["pack"] == "short"
    return _json(likely_minutes(rules, players, pace_ms, short_pack))


@routes.get("/page/sheet/{pages:[12]}")
async def sheet(request: web.Request) -> web.Response:
    html = as_html(choose_rules(options=request.query), request.match_info["pages"] == "2")
    policy = {"Content-Security-Policy": SHEET_POLICY}
    return web.Response(text=html, content_type="text/html", headers=policy)


@routes.get("/page/qr/{code:[0-9]{6}}")
async def qr_code(request: web.Request) -> web.Response:
    invitation = request.app[HOUSE].settings.invitation(request.match_info["code"])
    if not invitation:
        raise InvalidError("No other device can reach this server. Start it with --lan.")

    import segno  # slow to import, and few tables need it

    segno.make_qr(invitation).save(svg := io.BytesIO(), "svg", omitsize=True, light="white")
    return web.Response(body=svg.getvalue(), content_type="image/svg+xml")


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
