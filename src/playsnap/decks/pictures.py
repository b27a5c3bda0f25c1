"""Faces that are not text. Each is still a string, so decks, setups and records hold only those.

It is U+FFFC, its kind, a colon and what identifies it, and then a space and its words, if any.
"""

import hashlib
import re
from collections.abc import Iterable
from typing import NamedTuple

MARK = "\ufffc"
FORM = re.compile(MARK + "([a-z]{1,12}):([!-~]{1,64})(?: (.*))?")

PHOTO_NAME = re.compile("[0-9a-f]{32}")
MAX_PHOTOS = 200  # in a deck
MAX_PHOTO_BYTES = 80_000
PHOTO_SIZE = 480, 672  # in the shape of a card, and 230 dots to the inch on paper


class Picture(NamedTuple):
    kind: str  # such as "photo" or "clock"
    identity: str
    words: str = ""

    @property
    def face(self) -> str:
        return f"{MARK}{self.kind}:{self.identity} {self.words}".rstrip()


def picture_in(face: str) -> Picture | None:
    found = FORM.fullmatch(face)
    return Picture(*found.groups("")) if found else None


def words_of(face: str) -> str:
    """What is written on it, or else what it is called."""
    picture = picture_in(face)
    return picture.words or picture.kind if picture else face


def look_of(face: str) -> str:
    """A picture's words are said, and not shown."""
    picture = picture_in(face)
    return picture._replace(words="").face if picture else face


def name_of(photo: bytes) -> str:
    return hashlib.sha256(photo).hexdigest()[:32]


def photo_in(face: str) -> str:
    """Its name, if it is one."""
    kind, identity, _ = picture_in(face) or ("", "", "")
    return identity if kind == "photo" and PHOTO_NAME.fullmatch(identity) else ""


def photos_in(groups: Iterable[Iterable[str]]) -> tuple[str, ...]:
    names = (photo_in(face) for group in groups for face in group)
    return tuple(dict.fromkeys(filter(None, names)))
