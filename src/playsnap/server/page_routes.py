"""What the page asks for apart from a table. These routes are internal, and may change."""

import io

import msgspec
import segno
from aiohttp import web

from playsnap import page, voice
from playsnap.game.errors import InvalidError
from playsnap.server.guards import SERVICE, body_of

routes = web.RouteTableDef()


@routes.get("/page/catalogue")
async def catalogue(request: web.Request) -> web.Response:
    holds = request.app[SERVICE].settings.holds
    return _json(page.catalogue_of(holds, voice.installed(), voice.how_to_install()))


@routes.post("/page/{call}")
async def call(request: web.Request) -> web.Response:
    return web.json_response(body=page.answer(request.match_info["call"], await body_of(request)))


@routes.get("/page/qr/{code:[0-9]{6}}")
async def qr_code(request: web.Request) -> web.Response:
    invitation = request.app[SERVICE].settings.invitation(request.match_info["code"])
    if not invitation:
        raise InvalidError("No other device can reach this server. Start it with --lan.")

    segno.make_qr(invitation).save(svg := io.BytesIO(), "svg", omitsize=True, light="white")
    return web.Response(body=svg.getvalue(), content_type="image/svg+xml")


def _json(value: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), content_type="application/json")
