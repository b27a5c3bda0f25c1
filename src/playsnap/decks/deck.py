"""A deck, and the one way to make a sound one from rows of faces."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from playsnap import text
from playsnap.decks.reading_time import reading_ms
from playsnap.game.errors import InvalidError
from playsnap.words import Sentence, say

Group: TypeAlias = tuple[str, ...]
Row: TypeAlias = tuple[int, Sequence[str]]  # its number, as its writer sees it, and its cells

MIN_GROUPS = 2
MAX_GROUPS = 200
MAX_FACES = 12  # in a group: there are eleven sums that make ten
MAX_CHARACTERS = 40
MAX_FACE_BYTES = 400  # marks can be piled on one letter without end
MAX_DECK_BYTES = 100_000
MAX_SAMPLE = 1_000  # code points, of a cover's characters

# As it is written, with its repeats, its spaces and the columns that are left out.
MAX_ROWS = 3_000
MAX_CELLS = 10_000
MAX_WRITTEN = 2 * MAX_DECK_BYTES  # characters
TOO_MANY_ROWS = say("list_rows", "A list may have at most {most} rows.", most=MAX_ROWS)
TOO_LONG = say("list_long", "A list may have at most {most} characters.", most=MAX_WRITTEN)

UNNAMED = "My deck"
LANGUAGE = re.compile("[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}", re.IGNORECASE | re.ASCII)
# What the page may have a file for: a run of emoji, or a Latin or Cyrillic letter.
FETCHED = re.compile(
    "[\u200d\u2300-\u2bff\ufe0f\U0001f000-\U0001faff]+|[!-\u052f\u1e00-\u22ff]\ufe0f?\u20e3?"
)

Face = Annotated[str, Meta(max_length=MAX_FACE_BYTES)]
Id = Annotated[str, Meta(max_length=100)]


class Cover(Struct, frozen=True):
    """What everyone at a table is told of its deck before the deal. A page sends it back."""

    name: Annotated[str, Meta(max_length=3 * MAX_FACE_BYTES)]  # normalising can treble a text
    language: Annotated[str, Meta(max_length=MAX_CHARACTERS)]
    groups: Annotated[int, Meta(ge=0, le=MAX_GROUPS)]
    pair: tuple[Face, Face]  # two faces that match
    reading_ms: Annotated[int, Meta(ge=0, le=10_000)]
    # A few faces that match neither those nor each other.
    others: Annotated[tuple[Face, ...], Meta(max_length=4)] = ()
    id: Id = ""
    # Its letters and emoji, once each, so that a guest can fetch them before the deal.
    characters: Annotated[str, Meta(max_length=MAX_SAMPLE)] = ""


class Deck(Struct, frozen=True, dict=True):
    name: str
    groups: tuple[Group, ...]
    language: str = ""  # in which to speak the faces, such as "fr"
    id: Id = ""  # a built-in deck's, or the one that its device gave it

    @cached_property
    def cover(self) -> Cover:
        pair = self.groups[0][0], self.groups[0][:2][-1]
        others = tuple(group[:2][-1] for group in self.groups[1:5])
        reading = reading_ms(self.groups)
        count, sample = len(self.groups), _sample(self.groups)
        return Cover(self.name, self.language, count, pair, reading, others, self.id, sample)


def _sample(groups: Iterable[Group]) -> str:
    written = " ".join(face for group in groups for face in group)
    return " ".join(dict.fromkeys(FETCHED.findall(written)))[:MAX_SAMPLE]


def checked(deck: Deck) -> Deck:
    """A deck that came from outside, cleaned as a list would be."""
    check_size(deck.groups)
    return replace(deck_of(enumerate(deck.groups, 1), deck.name, deck.language), id=deck.id)


def check_size(rows: Sequence[Sequence[str]]) -> None:
    """This comes before any work on a face."""
    if len(rows) > MAX_ROWS:
        raise InvalidError(TOO_MANY_ROWS)
    cells = [cell for row in rows for cell in row if cell]
    if len(cells) > MAX_CELLS:
        raise InvalidError(
            say(
                "list_cells",
                "A list may have at most {most} cells that are not empty.",
                most=MAX_CELLS,
            )
        )
    if sum(map(len, cells)) > MAX_WRITTEN:
        raise InvalidError(TOO_LONG)


def deck_of(rows: Iterable[Row], name: str = "", language: str = "") -> Deck:
    """Faces that look the same must match, so rows that share one are one group."""
    groups: dict[int, dict[str, str]] = {}  # by its first row: each face, by how it looks
    homes: dict[str, int] = {}  # the group that has each look
    size = 0

    for number, cells in rows:
        faces = _faces(number, cells)
        size += sum(len(face.encode()) + 1 for face in faces.values())
        if size > MAX_DECK_BYTES:
            raise InvalidError(
                say(
                    "deck_large",
                    "Row {row}: a deck may be at most {most} KB.",
                    row=number,
                    most=MAX_DECK_BYTES // 1_000,
                )
            )
        if faces:
            _add(number, faces, groups, homes)

    if len(groups) < MIN_GROUPS:
        raise InvalidError(
            say(
                "deck_small",
                "A deck needs at least {least} rows that share no face, "
                "or every card would match every other.",
                least=MIN_GROUPS,
            )
        )
    if language and not LANGUAGE.fullmatch(language):
        raise InvalidError(
            say(
                "deck_language",
                "“{typed}” is not a language's code, such as fr.",
                typed=text.clean(language[:38]),
            )
        )

    title = "".join(text.characters(text.clean(name[:MAX_FACE_BYTES]))[:MAX_CHARACTERS]).strip()
    return Deck(title or UNNAMED, tuple((*each.values(),) for each in groups.values()), language)


def _faces(number: int, cells: Sequence[str]) -> dict[str, str]:
    faces: dict[str, str] = {}
    for face in map(text.clean, filter(None, cells)):
        look = text.visible(face)
        is_new = bool(look) and look not in faces
        if len(face.encode()) > MAX_FACE_BYTES or (is_new and _is_long(face)):
            raise InvalidError(
                say(
                    "face_long",
                    "Row {row}: “{face}…” is longer than {most} characters.",
                    row=number,
                    face=face[:20],
                    most=MAX_CHARACTERS,
                )
            )
        if is_new:
            faces[look] = face
    return faces


def _is_long(face: str) -> bool:
    """Counting characters is slow, and there are never more of them than of code points."""
    return len(face) > MAX_CHARACTERS and len(text.characters(face)) > MAX_CHARACTERS


def _add(
    number: int, faces: dict[str, str], groups: dict[int, dict[str, str]], homes: dict[str, int]
) -> None:
    sharing = sorted({homes[look] for look in faces if look in homes})
    home, *others = sharing or [number]
    group = groups.setdefault(home, {})

    for other in (*map(groups.pop, others), faces):
        for look, face in other.items():
            group.setdefault(look, face)
            homes[look] = home

    if len(group) > MAX_FACES:
        raise InvalidError(_too_many_faces(number, is_sharing=bool(sharing)))
    if len(groups) > MAX_GROUPS:
        raise InvalidError(
            say(
                "deck_groups",
                "Row {row}: a deck may have at most {most} groups.",
                row=number,
                most=MAX_GROUPS,
            )
        )


def _too_many_faces(row: int, is_sharing: bool) -> Sentence:
    if not is_sharing:
        return say("row_faces", "Row {row} has more than {most} faces.", row=row, most=MAX_FACES)
    return say(
        "group_faces",
        "Row {row}, with the rows that share one of its faces, has more than {most} faces.",
        row=row,
        most=MAX_FACES,
    )
