"""What every request passes through: whether to serve it, and safe headers."""

import asyncio
import socket

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import json
from yarl import URL

from playsnap.game.errors import IllegalError, InvalidError, LimitError, SnapError
from playsnap.server import limits
from playsnap.server.connections import address_of, read_ip
from playsnap.server.limits import PATH_BYTES
from playsnap.server.page_files import POLICY
from playsnap.server.service import Service, UnknownCodeError, device_of
from playsnap.server.settings import Settings
from playsnap.store import DamagedError, StoreError
from playsnap.table.views import refusal
from playsnap.words import say

PAGE_TYPE = "application/vnd.snap+json"
SERVICE = web.AppKey("service", Service)
ADDRESS = web.RequestKey("address", str)
STATUS: dict[type[SnapError], int] = {
    IllegalError: 403,
    UnknownCodeError: 404,
    LimitError: 429,
    DamagedError: 507,
}
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
}
# These can be answered with no body or a part of one, which aiohttp would compress all the same.
PARTIAL = ("If-None-Match", "If-Modified-Since", "Range")


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    service = request.app[SERVICE]
    request[ADDRESS] = address_of(request, service.settings)
    try:
        service.usage.requests.spend(request[ADDRESS])
        _check_host_and_origin(request, service.settings)
        if len(request.rel_url.raw_path.partition("%23")[0]) > PATH_BYTES:  # a deck may follow
            raise InvalidError(
                say("long_address", "That address is too long. Ask for the link again.")
            )
        response = await handler(request)
    except SnapError as error:
        response = _refused(request, STATUS.get(type(error), 400), error)
        response.force_close()  # or a flood of refused requests would cost nothing to send
    except StoreError as error:
        response = _refused(
            request,
            507,
            say("no_database", "Snap cannot use its database: {cause}.", cause=str(error)),
        )

    is_whole = request.method == "GET" and not any(name in request.headers for name in PARTIAL)
    is_packed = "Content-Encoding" in response.headers or response.content_type == "image/jpeg"
    if is_whole and not is_packed:
        response.enable_compression()
    return response


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    """To every answer, aiohttp's own refusals too."""
    response.headers.pop("Server", None)
    if not isinstance(response, web.WebSocketResponse):
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)


def device_in(request: web.Request) -> str:
    """The device whose token came with the request, if one did."""
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    return token and device_of(token)


async def body_of(request: web.Request, within_s: float = 0) -> bytes:
    try:
        return await asyncio.wait_for(request.read(), within_s or limits.CLIP_S)
    except TimeoutError:
        raise web.HTTPRequestTimeout from None


def _refused(request: web.Request, status: int, why: str | Exception) -> web.Response:
    """The page words a refusal in its own language, so it needs the code too."""
    if request.headers.get("Accept") == PAGE_TYPE:
        return web.json_response(body=json.encode(refusal(why)), status=status)
    return web.Response(status=status, text=str(why))


def _check_host_and_origin(request: web.Request, settings: Settings) -> None:
    """Another site may neither call us, nor point its own name at us."""
    known = [settings.public_url, *settings.names] if settings.public_url else settings.names
    try:
        asked = URL(f"//{request.host}")
        host = asked.host or ""
        origin = URL(request.headers.get("Origin", str(asked))).host_port_subcomponent
        origins = [url.host_port_subcomponent for url in (asked, *known)]
    except ValueError:
        raise IllegalError("The Host or Origin header is not an address.") from None

    computer = socket.gethostname().lower()
    names = ["localhost", computer, f"{computer}.local", *(url.host for url in known)]
    if host not in names and not read_ip(host):
        raise IllegalError(
            say(
                "unknown_host",
                "Snap does not know this host name. Whoever runs it can add it with --allow-host.",
            )
        )
    if origin not in origins:
        raise IllegalError("Another site may not use this server.")
