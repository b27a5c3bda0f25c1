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


def with_own_parts(policy: str, html: str) -> str:
    """index.html holds a few styles and a script, for while nothing else has come."""
    for tag, content in re.findall(r"<(style|script)>(.*?)</\1>", html, re.DOTALL):
        digest = b64encode(sha256(content.encode()).digest()).decode()
        policy = policy.replace(f"{tag}-src", f"{tag}-src 'sha256-{digest}'")
    return policy


async def built_file(request: web.Request) -> web.StreamResponse:
    return web.FileResponse(STATIC / "web" / request.match_info["name"])


@cache
def _policy() -> str:
    return with_own_parts(POLICY, (STATIC / "index.html").read_text("utf-8"))
