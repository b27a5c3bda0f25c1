"""A deck, and the one way to make a sound one from rows of faces."""

import re
from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from itertools import chain, compress, islice, repeat
from typing import Annotated, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from playsnap import text
from playsnap.decks.drawings import drawing_of
from playsnap.decks.pictures import MAX_PHOTOS, look_of, photos_in, picture_in, words_of
from playsnap.decks.reading_time import reading_ms
from playsnap.decks.recipes import Recipe, all_groups, id_and_name, some_groups, sound_recipe
from playsnap.game.errors import InvalidError
from playsnap.words import Sentence, say

Group: TypeAlias = tuple[str, ...]
Faces: TypeAlias = dict[str, tuple[str, str]]  # a face and its language, by how it looks
Row: TypeAlias = tuple[int, Sequence[str]]  # its number, as its writer sees it, and its cells

MIN_GROUPS = 2
MAX_GROUPS = 200
MAX_FACES = 12  # in a group: there are eleven sums that make ten
MAX_CHARACTERS = 40
MAX_FACE_BYTES = 400  # marks can be piled on one letter without end
MAX_PICTURE_MARK = 80  # characters, before a picture's words
MAX_DECK_BYTES = 100_000
MAX_SAMPLE = 1_000  # code points, of a cover's characters
MAX_COVER_PHOTOS = 26  # a whole game of pairs

# As it is written, with its repeats, its spaces and the columns that are left out.
MAX_ROWS = 3_000
MAX_CELLS = 10_000
MAX_WRITTEN = 2 * MAX_DECK_BYTES  # characters
TOO_MANY_ROWS = say("list_rows", "A list may have at most {most} rows.", most=MAX_ROWS)
TOO_LONG = say("list_long", "A list may have at most {most} characters.", most=MAX_WRITTEN)

UNNAMED = "My deck"
LANGUAGE = re.compile("[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}", re.IGNORECASE | re.ASCII)
# What the page may have a file for: a run of emoji, or a letter that our fonts have.
FETCHED = re.compile(
    "[\u200d\u2300-\u2bff\ufe0f\U0001f000-\U0001faff]+"
    "|[!-\u052f\u0600-\u077f\u0900-\u097f\u1e00-\u22ff]\ufe0f?\u20e3?"
)

Face = Annotated[str, Meta(max_length=MAX_PICTURE_MARK + MAX_FACE_BYTES)]
Language = Annotated[str, Meta(max_length=MAX_CHARACTERS)]
Id = Annotated[str, Meta(max_length=100)]


class Cover(Struct, frozen=True):
    """What everyone at a table is told of its deck before the deal. A page sends it back."""

    name: Annotated[str, Meta(max_length=3 * MAX_FACE_BYTES)]  # normalising can treble a text
    language: Language
    groups: Annotated[int, Meta(ge=0, le=MAX_GROUPS)]
    pair: tuple[Face, Face]  # two faces that match
    reading_ms: Annotated[int, Meta(ge=0, le=10_000)]
    # A few faces that match neither those nor each other.
    others: Annotated[tuple[Face, ...], Meta(max_length=4)] = ()
    id: Id = ""
    # Its letters and emoji, once each, and a drawing, for a guest to fetch before the deal.
    characters: Annotated[str, Meta(max_length=MAX_SAMPLE)] = ""
    # Of the pair and of the faces in play, where they differ from the deck's.
    languages: Annotated[dict[Face, Language], Meta(max_length=60)] = {}
    # The names of its first photos, which a guest fetches before the deal too.
    photos: Annotated[tuple[Id, ...], Meta(max_length=MAX_COVER_PHOTOS)] = ()


class Deck(Struct, frozen=True, dict=True):
    name: str
    groups: tuple[Group, ...]
    language: str = ""  # in which to speak the faces, such as "fr"
    id: Id = ""  # a built-in deck's, or the one that its device gave it
    languages: tuple[tuple[Language, ...], ...] = ()  # of each face, if they differ, as in groups
    recipe: Recipe | UnsetType = UNSET  # with one, its groups are only some that it can deal

    @cached_property
    def cover(self) -> Cover:
        pair = self.groups[0][0], self.groups[0][:2][-1]
        others = tuple(group[:2][-1] for group in self.groups[1:5])
        reading = reading_ms(self.groups)
        cover = Cover(self.name, self.language, len(self.groups), pair, reading, others, self.id)
        cover = replace(cover, photos=self.photos[:MAX_COVER_PHOTOS])
        sample = _sample(all_groups(self.recipe) if self.recipe else self.groups)
        return replace(cover, characters=sample, languages=self._languages_of(pair))

    @cached_property
    def photos(self) -> tuple[str, ...]:
        return photos_in(self.groups)

    def cover_with(self, faces: Iterable[str]) -> Cover:
        """For a game that is dealt with those."""
        return replace(self.cover, languages=self._languages_of({*self.cover.pair, *faces}))

    def _languages_of(self, faces: Container[str]) -> dict[str, str]:
        spoken = zip(chain(*self.groups), chain(*self.languages), strict=False)
        return {face: it for face, it in spoken if it != self.language and face in faces}


class LongRowsError(InvalidError):
    """It names every such row, so that all can be mended or left out at once."""

    def __init__(self, faces: dict[int, str]) -> None:
        self.faces = faces  # by row
        self.listed = ", ".join(f"{row} (“{face[:20]}…”)" for row, face in faces.items())
        (row, face), *others = faces.items()
        super().__init__(
            say(
                "rows_long",
                "These rows have a face of more than {most} characters: {rows}.",
                rows=self.listed,
                most=MAX_CHARACTERS,
            )
            if others
            else say(
                "face_long",
                "Row {row}: “{face}…” is longer than {most} characters.",
                row=row,
                face=face[:20],
                most=MAX_CHARACTERS,
            )
        )


def _sample(groups: Sequence[Group]) -> str:
    drawn = islice(filter(drawing_of, chain(*groups)), 1)
    written = " ".join(face for group in groups for face in group if not picture_in(face))
    return " ".join(dict.fromkeys([*drawn, *FETCHED.findall(written)]))[:MAX_SAMPLE]


def made_deck(recipe: Recipe, seed: int = 0) -> Deck:
    recipe = sound_recipe(recipe)
    id, name = id_and_name(recipe)
    language = "en" if recipe.topic == "first-sounds" else ""
    return Deck(name, some_groups(recipe, seed), language, id, recipe=recipe)


def checked(deck: Deck) -> Deck:
    """A deck that came from outside, cleaned as a list would be, or made again."""
    if deck.recipe:
        return made_deck(deck.recipe)
    check_size(deck.groups)
    sound = deck_of(enumerate(deck.groups, 1), deck.name, deck.language, deck.languages)
    return replace(sound, id=deck.id)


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


def deck_of(
    rows: Iterable[Row],
    name: str = "",
    language: str = "",
    languages: Iterable[Sequence[str]] = (),
) -> Deck:
    """Faces that look the same must match, so rows that share one are one group.

    `languages` are those of each row's cells. A cell that has none there is in `language`.
    """
    groups: dict[int, Faces] = {}  # by its first row
    homes: dict[str, int] = {}  # the group that has each look
    long: dict[int, str] = {}
    size = 0

    for (number, cells), spoken in zip(rows, chain(languages, repeat(())), strict=False):
        faces = _faces(cells, chain(spoken, repeat(language)))
        size += sum(len(face.encode()) + 1 for face, _ in faces.values())
        if size > MAX_DECK_BYTES:
            raise InvalidError(
                say(
                    "deck_large",
                    "Row {row}: a deck may be at most {most} KB.",
                    row=number,
                    most=MAX_DECK_BYTES // 1_000,
                )
            )
        if words := next(filter(_is_long, (words_of(face) for face, _ in faces.values())), ""):
            long[number] = words
        elif faces:
            _add(number, faces, groups, homes)

    if long:
        raise LongRowsError(long)
    if len(groups) < MIN_GROUPS:
        raise InvalidError(
            say(
                "deck_small",
                "A deck needs at least {least} rows that share no face, "
                "or every card would match every other.",
                least=MIN_GROUPS,
            )
        )

    title = "".join(text.characters(text.clean(name[:MAX_FACE_BYTES]))[:MAX_CHARACTERS]).strip()
    written, said = zip(
        *(zip(*each.values(), strict=True) for each in groups.values()), strict=True
    )
    if len(photos_in(written)) > MAX_PHOTOS:
        raise InvalidError(
            say("deck_photos", "A deck may have at most {most} photos.", most=MAX_PHOTOS)
        )

    used = list(map(_language, dict.fromkeys(chain(*said))))
    taught = max(used, key=lambda each: (bool(each), not each.startswith("en")))
    return Deck(title or UNNAMED, written, taught, languages=said if len(used) > 1 else ())


def _language(code: str) -> str:
    if code and not LANGUAGE.fullmatch(code):
        raise InvalidError(
            say(
                "deck_language",
                "“{typed}” is not a language's code, such as fr.",
                typed=text.clean(code[:38]),
            )
        )
    return code


def _faces(cells: Sequence[str], languages: Iterable[str]) -> Faces:
    faces: Faces = {}
    for cell, language in compress(zip(cells, languages, strict=False), cells):
        face = text.clean(cell)
        if look := text.visible(look_of(face)):
            faces.setdefault(look, (face, language))
    return faces


def _is_long(face: str) -> bool:
    """Counting characters is slow, and there are never more of them than of code points."""
    if len(face) <= MAX_CHARACTERS:
        return False
    is_plain = face.isascii() or len(face.encode()) > MAX_FACE_BYTES
    return is_plain or len(text.characters(face)) > MAX_CHARACTERS


def _add(number: int, faces: Faces, groups: dict[int, Faces], homes: dict[str, int]) -> None:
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
