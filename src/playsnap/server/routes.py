"""The HTTP routes. docs/protocol.md describes them."""

import msgspec
from aiohttp import web
from yarl import URL

from playsnap import voice
from playsnap.game.errors import IllegalError, InvalidError
from playsnap.page.invitations import read_invitation
from playsnap.runner import Runner
from playsnap.server.guards import ADDRESS, SERVICE, body_of, device_in
from playsnap.server.page_files import built_file, index
from playsnap.server.sockets import connect
from playsnap.server.tables import respelt
from playsnap.table.access import Access
from playsnap.table.effects import TableState
from playsnap.words import say

routes = web.RouteTableDef()
routes.get(r"/web/{name:[\w-]+\.\w+}")(built_file)
routes.get("/v1/tables/{code}/socket")(connect)


@routes.get("/health")
async def health(request: web.Request) -> web.Response:
    service = request.app[SERVICE]
    return _json({"tables": len(service.tables.running), "sockets": len(service.clients)})


@routes.get("/ready")
async def ready(request: web.Request) -> web.StreamResponse:
    """For a balancer. /health stays well meanwhile, as a restart would mend nothing."""
    if request.app[SERVICE].tables.store.is_lost:
        raise web.HTTPServiceUnavailable(text="This server cannot write to its database.")
    return await health(request)


@routes.get("/{code:[0-9]{6}}{tail:[^0-9].*}")
async def invitation(request: web.Request) -> web.Response:
    """Chat apps leave punctuation on a link. A proxy's sub-path is unknown, so this is relative."""
    up = "../" * (request.rel_url.raw_path.count("/") - 1)
    key = read_invitation(request.match_info["tail"]).key  # some of them turn its # into %23
    raise web.HTTPFound(up + request.match_info["code"] + (key and f"#key={key}"))


@routes.get("/")
@routes.get("/{code:[^/.]+}")
@routes.get("/{code:[0-9#][^/]*}{tail:(/.*)?}")
async def page(request: web.Request) -> web.StreamResponse:
    """The page takes its code from its address, so that has the one spelling.

    A link that was cut short gets the page too, which can say so and ask for the code.
    """
    typed, tail = request.match_info.get("code", ""), request.match_info.get("tail", "")
    up = "../" * (request.rel_url.raw_path.count("/") - 1)
    if typed.startswith(("#deck=", "#order=")):  # a messenger turned its # into %23
        raise web.HTTPFound(URL(up or "./").with_fragment(typed[1:]))

    if (code := respelt(typed)) or tail:
        spelt = URL(up + (code or read_invitation(typed).code) or ".")
        raise web.HTTPFound(spelt.with_query(request.query))
    return index()


@routes.post("/v1/tables")
async def new_table(request: web.Request) -> web.Response:
    service = request.app[SERVICE]
    service.usage.new_tables.spend(request[ADDRESS])
    return _json({"code": await service.tables.create(TableState(access=Access(by_code=True)))})


@routes.get("/v1/tables/{code}/record")
async def record(request: web.Request) -> web.Response:
    asker = request.match_info["code"], device_in(request), request[ADDRESS]
    return web.json_response(body=await request.app[SERVICE].record_for(*asker))


@routes.get("/v1/tables/{code}/scores")
async def scores(request: web.Request) -> web.Response:
    asker = request.match_info["code"], device_in(request), request[ADDRESS]
    return web.json_response(body=await request.app[SERVICE].scores_for(*asker))


@routes.post("/v1/tables/{code}/hear")
async def hear(request: web.Request) -> web.Response:
    service, device = request.app[SERVICE], device_in(request)
    room = (await _runner(request)).table.room
    if device not in room.seating.devices():
        raise IllegalError(say("not_seated", "Only a seated player is listened to."))
    if not voice.installed():
        raise InvalidError(
            say("no_words", "This server cannot hear words. Whoever runs it can add them.")
        )

    service.usage.clips.spend(device)
    service.usage.clips_by_address.spend(request[ADDRESS])
    clip = await body_of(request)

    animals = [
        player.animal for player in room.seating.players if room.choices.rules.call == "animal"
    ]
    return _json({"word": await service.listener.hear(clip, animals)})


async def _runner(request: web.Request) -> Runner:
    code = request.match_info["code"]
    return await request.app[SERVICE].runner_to_read(code, device_in(request), request[ADDRESS])


def _json(value: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), content_type="application/json")
