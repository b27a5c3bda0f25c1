"""The page as it was built: index.html, and files that are named for their contents."""

from pathlib import Path

from aiohttp import web
from aiohttp.web_fileresponse import CONTENT_TYPES

STATIC = Path(__file__).parents[1] / "static"

CONTENT_TYPES.add_type("text/javascript", ".js")  # Python 3.11 has an obsolete name for it


def index() -> web.StreamResponse:
    return web.FileResponse(STATIC / "index.html")


async def built_file(request: web.Request) -> web.StreamResponse:
    return web.FileResponse(STATIC / "web" / request.match_info["name"])
