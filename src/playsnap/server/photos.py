"""A table's photos, on their way from its owner to its guests. These routes are the page's own."""

from aiohttp import web

from playsnap.decks.pictures import MAX_PHOTO_BYTES, PHOTO_SIZE, name_of
from playsnap.game.errors import IllegalError, InvalidError
from playsnap.page.invitations import read_invitation
from playsnap.server import limits
from playsnap.server.guards import ADDRESS, SERVICE, body_of, device_in
from playsnap.server.service import NOT_LET_IN
from playsnap.table.permissions import HOSTS_ONLY
from playsnap.table.table import Table
from playsnap.words import say

routes = web.RouteTableDef()

ALL = "/page/tables/{code:[0-9]{6}}/photos"
ONE = ALL + "/{name:[0-9a-f]{32}}"
NOT_CACHED = {"Cache-Control": "no-store"}

JPEG = b"\xff\xd8\xff"
FRAMES = (0xC0, 0xC1, 0xC2)  # the segments that give a JPEG's size
DAMAGED = say("photo_damaged", "A photo in this deck is damaged. Leave it out, and add it again.")


@routes.get(ALL)
async def lacking(request: web.Request) -> web.Response:
    """Those that the table needs and the server has not got, the most urgent first."""
    needed = (await _table(request)).photos
    held = await request.app[SERVICE].tables.store.photo_names(request.match_info["code"])
    return web.json_response([name for name in needed if name not in held], headers=NOT_CACHED)


@routes.get(ONE)
async def fetch(request: web.Request) -> web.Response:
    code, name = request.match_info["code"], request.match_info["name"]
    is_needed = name in (await _table(request)).photos

    if not (is_needed and (photo := await request.app[SERVICE].tables.store.photo(code, name))):
        raise web.HTTPNotFound
    return web.Response(body=photo, content_type="image/jpeg", headers=NOT_CACHED)


@routes.put(ONE)
async def send(request: web.Request) -> web.Response:
    service, table = request.app[SERVICE], await _table(request)
    code, name = request.match_info["code"], request.match_info["name"]

    if device_in(request) != table.room.access.owner:
        raise IllegalError(HOSTS_ONLY)

    service.usage.photos.spend(request[ADDRESS])
    photo = await body_of(request.clone(client_max_size=MAX_PHOTO_BYTES), limits.PHOTO_S)
    if name_of(photo) != name or not _fits_a_card(photo):
        raise InvalidError(DAMAGED)

    if name in table.photos:  # the deck may have changed while it was on its way
        await service.tables.store.keep_photo(code, name, photo, table.photos, limits.PHOTOS_KEPT)
    return web.Response(status=204)


async def _table(request: web.Request) -> Table:
    """Its code or its key is not enough: the device must have come in."""
    device, invitation = device_in(request), read_invitation(request.match_info["code"])
    table = (await request.app[SERVICE].runner_for(invitation, device, request[ADDRESS])).table

    if not table.room.knows(device) or table.room.access.has_removed(device):
        raise IllegalError(NOT_LET_IN)
    return table


def _fits_a_card(photo: bytes) -> bool:
    """A few bytes can claim a size that would exhaust a guest's phone. Nothing is decoded here."""
    at = 2
    while photo.startswith(JPEG) and at + 9 < len(photo) and photo[at] == 0xFF:
        length, height, width = (int.from_bytes(photo[at + n : at + n + 2]) for n in (2, 5, 7))
        if photo[at + 1] in FRAMES:
            return 0 < width <= PHOTO_SIZE[0] and 0 < height <= PHOTO_SIZE[1]
        at += 2 + length
    return False
