"""What every request passes through: who it is from, whether to serve it, and safe headers."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from playsnap.game.errors import IllegalError, SnapError
from playsnap.server.house import House, UnknownCodeError
from playsnap.server.limits import LimitError
from playsnap.server.settings import Settings
from playsnap.store import StoreError

HOUSE = web.AppKey("house", House)
STATUS: dict[type[SnapError], int] = {IllegalError: 403, UnknownCodeError: 404, LimitError: 429}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    house = request.app[HOUSE]
    try:
        _check_host_and_origin(request, house.settings)
        house.requests.spend(address_of(request))
        response = await handler(request)
    except SnapError as error:
        response = web.Response(status=STATUS.get(type(error), 400), text=str(error))
    except StoreError as error:
        response = web.Response(status=507, text=f"Snap cannot save: {error}.")

    if not response.prepared:
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
        # aiohttp would send a compressed body even where the answer must have none.
        if request.method == "GET" and not (request.if_none_match or request.if_modified_since):
            response.enable_compression()
    return response


def address_of(request: web.Request) -> str:
    """Whom limits count against. It is never logged or stored."""
    peer = _ip(request.remote or "")
    if peer and peer.is_private and request.app[HOUSE].settings.public_url:
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", []))
        peer = _ip(forwarded.rpartition(",")[2].strip()) or peer

    if isinstance(peer, IPv6Address):  # one home has a whole /64
        return str(peer.ipv4_mapped or ip_network((peer.packed, 64), strict=False))
    return str(peer)


def _check_host_and_origin(request: web.Request, settings: Settings) -> None:
    """Another site may neither call us, nor point its own name at us."""
    try:
        asked = URL(f"//{request.host}")
        origin = URL(request.headers.get("Origin", str(asked)))
    except ValueError:
        raise IllegalError("The Host or Origin header is not an address.") from None

    computer = socket.gethostname().lower()
    public = [settings.public_url] if settings.public_url else []
    names = ["localhost", computer, f"{computer}.local", settings.host, *(u.host for u in public)]
    if asked.host not in names and not _ip(asked.host or ""):
        raise IllegalError("Snap does not know this host name. Start it with --public-url.")

    if origin.host_port_subcomponent not in [
        url.host_port_subcomponent for url in (asked, *public)
    ]:
        raise IllegalError("Another site may not use this server.")


def _ip(text: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(text)
    except ValueError:
        return None
