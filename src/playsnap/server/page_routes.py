"""What the page asks for apart from a table. These routes are internal, and may change."""

import io

import msgspec
import segno
from aiohttp import web

from playsnap import page, voice
from playsnap.game.errors import InvalidError
from playsnap.game.rules import MAX_PLAYERS, MIN_PLAYERS, choose_rules
from playsnap.server.guards import SERVICE, body_of
from playsnap.sheet import as_html
from playsnap.sheet.length import likely_minutes
from playsnap.table.views import Setup

SHEET_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"

routes = web.RouteTableDef()


class Planning(msgspec.Struct):
    setup: Setup
    edit: page.Edit


@routes.get("/page/catalogue")
async def catalogue(request: web.Request) -> web.Response:
    holds = request.app[SERVICE].settings.holds
    return _json(page.catalogue_of(holds, voice.installed(), voice.how_to_install()))


@routes.post("/page/plan")
async def plan(request: web.Request) -> web.Response:
    try:
        asked = msgspec.json.decode(await body_of(request), type=Planning)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidError(f"That plan makes no sense: {error!s:.200}") from None

    return _json(page.plan(asked.setup, asked.edit))


@routes.get(r"/page/minutes/{players:\d}/{pace_ms:\d{1,5}}/{pack:full|short}")
async def minutes(request: web.Request) -> web.Response:
    players = min(max(int(request.match_info["players"]), MIN_PLAYERS), MAX_PLAYERS)
    rules = choose_rules(options=request.query)
    pace_ms, short_pack = int(request.match_info["pace_ms"]), request.match_info["pack"] == "short"
    return _json(likely_minutes(rules, players, pace_ms, short_pack))


@routes.get("/page/sheet/{pages:[12]}/{pack:full|short}")
async def sheet(request: web.Request) -> web.Response:
    rules, asked = choose_rules(options=request.query), request.match_info
    html = as_html(rules, asked["pages"] == "2", asked["pack"] == "short")
    policy = {"Content-Security-Policy": SHEET_POLICY}
    return web.Response(text=html, content_type="text/html", headers=policy)


@routes.get("/page/qr/{code:[0-9]{6}}")
async def qr_code(request: web.Request) -> web.Response:
    invitation = request.app[SERVICE].settings.invitation(request.match_info["code"])
    if not invitation:
        raise InvalidError("No other device can reach this server. Start it with --lan.")

    segno.make_qr(invitation).save(svg := io.BytesIO(), "svg", omitsize=True, light="white")
    return web.Response(body=svg.getvalue(), content_type="image/svg+xml")


def _json(value: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), content_type="application/json")
