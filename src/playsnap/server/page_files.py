"""The page as it was built: index.html, and files that are named for their contents."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from aiohttp import web
from aiohttp.web_fileresponse import CONTENT_TYPES

STATIC = Path(__file__).parents[1] / "static"
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' blob:; "
    "img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)

CONTENT_TYPES.add_type("text/javascript", ".js")  # Python 3.11 has an obsolete name for it
CONTENT_TYPES.add_type("font/woff2", ".woff2")


def index() -> web.StreamResponse:
    return web.FileResponse(STATIC / "index.html", headers={"Content-Security-Policy": _policy()})


def with_own_style(policy: str, html: str) -> str:
    """index.html holds the few styles that show while nothing else has come."""
    [style] = re.findall("<style>(.*?)</style>", html, re.DOTALL)
    digest = b64encode(sha256(style.encode()).digest()).decode()
    return policy.replace("style-src", f"style-src 'sha256-{digest}'")


async def built_file(request: web.Request) -> web.StreamResponse:
    return web.FileResponse(STATIC / "web" / request.match_info["name"])


@cache
def _policy() -> str:
    return with_own_style(POLICY, (STATIC / "index.html").read_text("utf-8"))
