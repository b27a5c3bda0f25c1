"""What the page asks for apart from a table. These routes are internal, and may change."""

import asyncio
import io

import msgspec
import segno
from aiohttp import web

from playsnap import page, voice
from playsnap.game.errors import InvalidError
from playsnap.server.guards import SERVICE, body_of
from playsnap.server.limits import CALL_BYTES

routes = web.RouteTableDef()


@routes.get("/page/catalogue")
async def catalogue(request: web.Request) -> web.Response:
    settings = request.app[SERVICE].settings
    address = next(map(str, settings.guest_urls), "")
    return _json(
        page.catalogue_of(settings.holds, voice.installed(), voice.how_to_install(), address)
    )


@routes.post("/page/{call}")
async def call(request: web.Request) -> web.Response:
    arguments = await body_of(request.clone(client_max_size=CALL_BYTES))

    # The longest list takes half a second, which no table should wait for.
    answer = await asyncio.to_thread(page.answer, request.match_info["call"], arguments)
    return web.json_response(body=answer)


@routes.get("/page/qr/{code:[0-9]{6}}")
async def qr_code(request: web.Request) -> web.Response:
    invitation = request.app[SERVICE].settings.invitation(request.match_info["code"])
    if not invitation:
        raise InvalidError("No other device can reach this server. Start it with --lan.")

    segno.make_qr(invitation).save(svg := io.BytesIO(), "svg", omitsize=True, light="white")
    return web.Response(body=svg.getvalue(), content_type="image/svg+xml")


def _json(value: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), content_type="application/json")
