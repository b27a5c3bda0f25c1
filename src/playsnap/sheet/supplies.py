"""Our fonts and pictures on paper. A sheet only marks its emoji, and styles draw them.

A file carries those styles in it. The page adds its own, in web/screens/decks/paper.ts.
"""

import html
import json
import re
from base64 import b64encode
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from playsnap import text

BUILT = files("playsnap").joinpath("static/web")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{body}</svg>'
CREDITS = (
    "/* Nunito, (c) The Nunito Project Authors, Andika, (c) SIL International, and Baloo, "
    "(c) The Baloo 2 Project Authors: OFL-1.1. Fluent Emoji, (c) Microsoft Corporation: MIT. */"
)


def key_of(character: str) -> str:
    """Its code points, if it may be an emoji. Signs such as © are letters unless selected."""
    is_sign = "\u2300" <= character[0] < "\u2c00" or "\U0001f000" <= character[0] < "\U0001fb00"
    if "\ufe0e" in character or not (is_sign or character[-1] in "\ufe0f\u20e3"):
        return ""
    return "-".join(f"{ord(point):x}" for point in character if point != "\ufe0f")


def colour_key(face: str) -> str:
    """A face of nothing but pictures takes its colour from the first."""
    keys = [key_of(character) for character in text.characters(face) if character != " "]
    return keys[0] if keys and all(keys) else ""


def supplied(page: str) -> str:
    """With the fonts and pictures that it uses, and no others."""
    styles = "\n".join([CREDITS, *_fonts(page), *_pictures(page)])
    return page.replace("</style>", f"{styles}</style>", 1)


def with_photos(page: str, photos: dict[str, bytes]) -> str:
    styles = "".join(
        f'[data-photo="{name}"] {{ content: url({_data("image/jpeg", photo)}); }}\n'
        for name, photo in photos.items()
    )
    return page.replace("</style>", f"{styles}</style>", 1)


def _fonts(page: str) -> Iterator[str]:
    [styles] = (it.read_text("utf-8") for it in BUILT.iterdir() if it.name.endswith(".css"))
    body = page.partition("</style>")[2]
    faces = "".join(re.findall('class="(?:face|drawing)".*', body))

    for rule in re.findall("@font-face{.*?}", styles):
        if _covers(rule, html.unescape(faces if "Andika" in rule else body)):
            [address] = re.findall(r"url\((.*?)\)", rule)
            font = BUILT.joinpath(address.strip('"./')).read_bytes()
            yield rule.replace(address, _data("font/woff2", font))


def _covers(rule: str, written: str) -> bool:
    points = set(map(ord, written))
    return any(
        int(first.replace("?", "0"), 16) <= point <= int((last or first).replace("?", "F"), 16)
        for first, last in re.findall(r"U\+([\w?]+)-?(\w*)", rule)
        for point in points
    )


def _pictures(page: str) -> Iterator[str]:
    for key in dict.fromkeys(re.findall(r'data-picture="([\w-]+)"', page)):
        if picture := _whole_set().get("".join(chr(int(it, 16)) for it in key.split("-"))):
            address = _data("image/svg+xml", SVG.format_map(picture).encode())
            yield f'[data-picture="{key}"] {{ content: url({address}); width: 1.25em; }}'
            yield f'[data-colour="{key}"] {{ --hue: {picture["hue"]}; --ink: 1; }}'


@cache
def _whole_set() -> dict[str, Any]:
    packs = (it for it in BUILT.iterdir() if it.name.startswith("pictures-"))
    return {key: it for pack in packs for key, it in json.loads(pack.read_bytes()).items()}


def _data(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"
