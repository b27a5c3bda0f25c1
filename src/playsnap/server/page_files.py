"""The page itself: index.html, its one script and its one stylesheet."""

import gzip
from functools import lru_cache
from hashlib import sha256

from aiohttp import web

from playsnap import bundle

PRELOAD = '<link rel="preload" href="page/catalogue" as="fetch" crossorigin>'
FILES = {
    "text/html": lambda: bundle.html(PRELOAD),
    "text/javascript": lambda: bundle.script("main.js"),
    "text/css": bundle.styles,
}


def page_file(request: web.Request, kind: str) -> web.Response:
    """It is made again once any of its sources has changed, so an edit needs only a reload."""
    plain, zipped, tag = _made(kind, max(file.stat().st_mtime for file in bundle.WEB.rglob("*")))
    response = web.Response(body=plain, content_type=kind, charset="utf-8")
    response.etag = tag

    if any(known.value in (tag, "*") for known in request.if_none_match or ()):
        return web.Response(status=304, headers={"ETag": response.headers["ETag"]})
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        response.body, response.headers["Content-Encoding"] = zipped, "gzip"
    return response


@lru_cache(len(FILES))
def _made(kind: str, changed_at: float) -> tuple[bytes, bytes, str]:
    plain = FILES[kind]().encode()
    return plain, gzip.compress(plain), sha256(plain).hexdigest()[:16]
