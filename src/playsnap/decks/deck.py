"""A deck, and the one way to make a sound one from rows of faces."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeAlias

from msgspec import Struct

from playsnap import text
from playsnap.decks.reading_time import reading_ms
from playsnap.game.errors import InvalidError

Group: TypeAlias = tuple[str, ...]
Row: TypeAlias = tuple[int, Sequence[str]]  # its number, as its writer sees it, and its cells

MIN_GROUPS = 2
MAX_GROUPS = 200
MAX_FACES = 12  # in a group: there are eleven sums that make ten
MAX_CHARACTERS = 40
MAX_FACE_BYTES = 400  # marks can be piled on one letter without end
MAX_DECK_BYTES = 100_000
UNNAMED = "My deck"
LANGUAGE = re.compile("[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}", re.IGNORECASE | re.ASCII)


class Cover(Struct, frozen=True):
    """What everyone at a table is told of its deck before the deal."""

    name: str
    language: str
    groups: int
    pair: tuple[str, str]  # two faces that match
    reading_ms: int
    others: tuple[str, ...] = ()  # a few faces that match neither those nor each other


class Deck(Struct, frozen=True, dict=True):
    name: str
    groups: tuple[Group, ...]
    language: str = ""  # in which to speak the faces, such as "fr"

    @cached_property
    def cover(self) -> Cover:
        pair = self.groups[0][0], self.groups[0][:2][-1]
        others = tuple(group[:2][-1] for group in self.groups[1:5])
        reading = reading_ms(self.groups)
        return Cover(self.name, self.language, len(self.groups), pair, reading, others)


def checked(deck: Deck) -> Deck:
    """A deck that came from outside, cleaned as a list would be."""
    return deck_of(enumerate(deck.groups, 1), deck.name, deck.language)


def deck_of(rows: Iterable[Row], name: str = "", language: str = "") -> Deck:
    """Faces that look the same must match, so rows that share one are one group."""
    groups: list[dict[str, str]] = []  # each face, by how it looks
    size = 0

    for number, cells in rows:
        faces = _faces(number, cells)
        size += sum(len(face.encode()) + 1 for face in faces.values())
        if size > MAX_DECK_BYTES:
            raise InvalidError(f"Row {number}: a deck may be at most {MAX_DECK_BYTES // 1_000} KB.")
        if faces:
            _add(number, faces, groups)

    if len(groups) < MIN_GROUPS:
        raise InvalidError(
            f"A deck needs at least {MIN_GROUPS} rows that share no face, "
            "or every card would match every other."
        )
    if language and not LANGUAGE.fullmatch(language):
        raise InvalidError(f"{text.clean(language)!r:.40} is not a language's code, such as fr.")

    title = "".join(text.characters(text.clean(name[:MAX_FACE_BYTES]))[:MAX_CHARACTERS]).strip()
    return Deck(title or UNNAMED, tuple(tuple(group.values()) for group in groups), language)


def _faces(number: int, cells: Sequence[str]) -> dict[str, str]:
    faces: dict[str, str] = {}
    for face in map(text.clean, filter(None, cells)):
        if len(face.encode()) > MAX_FACE_BYTES or len(text.characters(face)) > MAX_CHARACTERS:
            raise InvalidError(
                f"Row {number}: “{face[:20]}…” is longer than {MAX_CHARACTERS} characters."
            )
        if look := text.visible(face):
            faces.setdefault(look, face)
    return faces


def _add(number: int, faces: dict[str, str], groups: list[dict[str, str]]) -> None:
    sharing = [group for group in groups if not faces.keys().isdisjoint(group)]
    if not sharing:
        groups.append(group := {})
    else:
        group = sharing[0]

    for other in (*sharing[1:], faces):
        group |= {look: face for look, face in other.items() if look not in group}
    for other in sharing[1:]:
        groups.remove(other)

    if len(group) > MAX_FACES:
        together = ", with the rows that share one of its faces," if sharing else ""
        raise InvalidError(f"Row {number}{together} has more than {MAX_FACES} faces.")
    if len(groups) > MAX_GROUPS:
        raise InvalidError(f"Row {number}: a deck may have at most {MAX_GROUPS} groups.")
