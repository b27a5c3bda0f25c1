"""Reading a list as people bring it, and writing one."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import repeat
from typing import Annotated

from msgspec import Meta, Struct

from playsnap import text
from playsnap.decks import columns
from playsnap.decks.cells import filled, split, split_as_written
from playsnap.decks.deck import (
    LANGUAGE,
    MAX_WRITTEN,
    Deck,
    Language,
    LongRowsError,
    Row,
    check_size,
    deck_of,
)
from playsnap.decks.source import SETTING, Source, source_of, without_html
from playsnap.game.errors import InvalidError
from playsnap.words import Sentence, say

MAX_LIST_CHARACTERS = MAX_WRITTEN  # with its quotes and separators too
MAX_FILE_BYTES = 5_000_000  # a workbook may have pictures
MAX_UNPACKED_WORKBOOK = 10_000_000
MAX_COLUMNS = 100
NUMBERS = 0  # the place of the column that holds "1." and "2.". Those of the list count from 1
NO_LANGUAGE = "-"
CODES = re.compile(rf"(({LANGUAGE.pattern}|{NO_LANGUAGE})([ ,]+|$))+", LANGUAGE.flags)


class Layout(Struct, frozen=True, omit_defaults=True):
    """What a person has chosen, over what the list says or seems to."""

    sign: Annotated[str, Meta(pattern=r'^[^"\r\n]?\Z')] | None = None
    headings: bool | None = None
    kept: dict[int, bool] = {}  # by a column's place
    languages: dict[int, Language] = {}
    language: Language | None = None  # of the other columns
    drops_long: bool = False


class Column(Struct, frozen=True):
    place: int
    heading: str
    examples: tuple[str, ...]
    is_kept: bool
    language: str


class Grid(Struct, frozen=True):
    """A list in rows and columns, which may yet make no sound deck."""

    title: str
    sign: str
    has_headings: bool
    columns: tuple[Column, ...]
    rows: list[Row]  # with a cell for each column that is kept
    notes: tuple[Sentence, ...]


class Reading(Struct, frozen=True):
    deck: Deck
    notes: tuple[Sentence, ...]  # whatever was not simply made a card


AS_WRITTEN = Layout()


def read_list(written: str, name: str = "", layout: Layout = AS_WRITTEN) -> Reading:
    """A row for each group, and a cell for each face. `name` is for a list with no title."""
    return reading_of(grid_of(source_of(written), layout), name, layout.drops_long)


def grid_of(source: Source, layout: Layout) -> Grid:
    sign, rows = _rows(source, layout)

    # A list that says its name has neither a title nor headings.
    is_exact = "name" in source.settings
    titles = [] if is_exact else columns.titles_of(rows)
    rows = rows[len(titles) :]

    has_headings = layout.headings
    if has_headings is None:
        has_headings = not is_exact and (source.is_table or columns.has_headings(rows))
    headings, rows = rows[:has_headings], rows[has_headings:]
    if headings:  # a long table repeats them on each page
        rows = [row for row in rows if filled(row[1]) != filled(headings[0][1])]

    rows = [(number, [source.numbers.get(number, ""), *cells]) for number, cells in rows]
    found = columns.columns_of(rows)
    labels = dict(enumerate(headings[0][1], 1)) if headings else {}
    shown = _columns(found, labels, len(rows), source.settings, layout)
    kept = [column.place for column in shown if column.is_kept]

    title = source.settings.get("name") or next((filled(cells)[0] for _, cells in titles), "")
    rows = [(n, [cells[at] for at in kept if at < len(cells)]) for n, cells in rows]
    notes = _notes(titles, headings, shown, found, layout)
    return Grid(title, sign, has_headings, shown, rows, tuple(notes))


def reading_of(grid: Grid, name: str, drops_long: bool) -> Reading:
    rows, notes = grid.rows, list(grid.notes)
    languages = repeat([column.language for column in grid.columns if column.is_kept])

    try:
        deck = deck_of(rows, grid.title or name, languages=languages)
    except LongRowsError as error:
        if not drops_long:
            raise
        rows = [row for row in rows if row[0] not in error.faces]
        deck = deck_of(rows, grid.title or name, languages=languages)
        notes.append(
            say("long_left_out", "Rows that are too long are left out: {rows}.", rows=error.listed)
        )

    if len(deck.groups) < sum(bool(filled(cells)) for _, cells in rows):
        notes.append(
            say("rows_joined", "Rows that share a face are put together, since they must match.")
        )
    if all(len(group) == 1 for group in deck.groups):
        notes.append(
            say(
                "only_twins",
                "Each card matches only its twin. To match two things, put = between them.",
            )
        )
    return Reading(deck, tuple(notes))


def write_list(deck: Deck) -> str:
    """A file that a spreadsheet can open, and that is read back as the very same deck."""
    languages, rows = in_columns(deck)
    file = io.StringIO()
    file.write(f"#name: {deck.name}\n#separator: tab\n")
    if said := " ".join(each or NO_LANGUAGE for each in languages) or deck.language:
        file.write(f"#language: {said}\n")

    if SETTING.match(rows[0][0]):
        file.write('""\n')  # an empty row, so that it is not read as one more setting
    csv.writer(file, delimiter="\t", lineterminator="\n").writerows(rows)
    return file.getvalue()


def in_columns(deck: Deck) -> tuple[list[str], list[list[str]]]:
    """Each column's language, if they differ, and rows that have each face in such a column."""
    heads: list[str] = []
    rows = []
    for group, languages in zip(deck.groups, deck.languages, strict=False):
        row: list[str] = []
        for face, language in zip(group, languages, strict=True):
            if language not in heads[len(row) :]:
                heads.append(language)
            row += [""] * heads[len(row) :].index(language) + [face]
        rows.append(row)
    return heads, rows or list(map(list, deck.groups))


def _rows(source: Source, layout: Layout) -> tuple[str, list[Row]]:
    sign = source.settings.get("separator") if layout.sign is None else layout.sign
    if sign is None:
        sign, rows = split_as_written(source.body, source.first)
    else:
        rows = split(source.body, sign, source.first)

    check_size([filled(cells) for _, cells in rows])
    if source.settings.get("html", "").lower() == "true":
        rows = [(n, [cell and without_html(cell) for cell in cells]) for n, cells in rows]
    return sign, [row for row in rows if filled(row[1])]


def _columns(
    found: columns.Columns,
    labels: dict[int, str],
    rows: int,
    settings: dict[str, str],
    layout: Layout,
) -> tuple[Column, ...]:
    if len(found) > MAX_COLUMNS:
        raise InvalidError(
            say("list_columns", "A list may have at most {most} columns.", most=MAX_COLUMNS)
        )

    own = {place for key, place in settings.items() if key.endswith(" column")}  # Anki's
    faces = {
        place: cells
        for place, cells in found.items()
        if place != NUMBERS and str(place) not in own
        if not columns.is_aside(labels.get(place, ""))
    }
    topics = set() if "name" in settings else columns.topics_of(faces, rows)
    said = settings.get("language", "")
    codes = said.replace(",", " ").split() if CODES.fullmatch(said) else [said]

    def column(place: int) -> Column:
        heading = text.clean(labels.get(place, ""), columns.LONGEST_HEADING)
        usual = "".join(codes if len(codes) == 1 else codes[place - 1 : place]).strip(NO_LANGUAGE)
        usual = usual or columns.language_of(heading)
        return Column(
            place,
            heading,
            tuple(text.clean(cell, columns.LONGEST_HEADING) for cell in found[place][:3]),
            layout.kept.get(place, place in faces and place not in topics),
            layout.languages.get(place, usual if layout.language is None else layout.language),
        )

    return tuple(map(column, found))


def _notes(
    titles: list[Row],
    headings: list[Row],
    shown: tuple[Column, ...],
    found: columns.Columns,
    layout: Layout,
) -> list[Sentence]:
    """Of what was guessed. What a person chose needs none."""
    notes = [
        say("row_title", "Row {row}, “{words}”, is taken for a title.", row=n, words=_words(cells))
        for n, cells in titles
    ]
    notes += [
        say("row_heads", "Row {row}, “{words}”, is taken for headings.", row=n, words=_words(cells))
        for n, cells in headings
        if layout.headings is None
    ]

    is_wide = sum(column.is_kept for column in shown) > 2
    for column in (each for each in shown if each.place not in layout.kept):
        words = column.heading or f"{', '.join(column.examples)}…"
        if not column.is_kept:
            notes.append(say("column_left_out", "The column “{words}” is left out.", words=words))
        elif is_wide and columns.counts_rows(found[column.place]):
            notes.append(
                say(
                    "column_counts",
                    "The column “{words}” may only number the rows, but is on the cards.",
                    words=words,
                )
            )
    return notes


def _words(cells: Sequence[str]) -> str:
    return text.clean(", ".join(filled(cells)), 60)
