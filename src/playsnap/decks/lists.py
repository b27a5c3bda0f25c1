"""Reading a list as people bring it, and writing one."""

import csv
import html
import io
import re
from collections.abc import Container

from msgspec import Struct

from playsnap import text
from playsnap.decks.cells import MOST_TITLE_ROWS, SEPARATORS, filled, split, split_as_written
from playsnap.decks.deck import (
    MAX_DECK_BYTES,
    MAX_ROWS,
    MAX_WRITTEN,
    TOO_LONG,
    Deck,
    Row,
    check_size,
    deck_of,
)
from playsnap.game.errors import InvalidError
from playsnap.words import say

MAX_LIST_CHARACTERS = MAX_WRITTEN  # with its quotes and separators too
MAX_LINES = 10_000  # with the empty ones between the rows
LONGEST_HEADING = 40

# Flashcard programs begin with these, and some spreadsheets with "sep=;".
SETTING = re.compile(
    r" *(?:#(name|language|separator|html|deck|notetype|tags|columns|\w+ column) *:|(sep)=)(.*)",
    re.IGNORECASE,
)
SEPARATOR_NAMES = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}

LANGUAGES = {
    **{"french": "fr", "français": "fr", "spanish": "es", "español": "es"},
    **{"german": "de", "deutsch": "de", "italian": "it", "italiano": "it"},
    **{"portuguese": "pt", "dutch": "nl", "polish": "pl", "welsh": "cy", "irish": "ga"},
    **{"arabic": "ar", "chinese": "zh", "mandarin": "zh", "japanese": "ja", "hindi": "hi"},
}
HEADING = re.compile(
    "(term|definition|front|back|question|answer|word|meaning|translation|vocabulary|picture|image"
    "|emoji|sum|result|total|fraction|decimal|percent|percentage|match|face|side|card|column"
    f"|english|{'|'.join(LANGUAGES)})s?( ?[0-9]| [a-h])?:?"
)
ASIDE = re.compile(
    r"(note|remark|comment|tag|example|hint|id|no\.?|#)s?:?"
)  # its cells are no faces


class Reading(Struct, frozen=True):
    deck: Deck
    notes: tuple[str, ...]  # whatever was not simply made a card


def read_list(written: str, name: str = "") -> Reading:
    """A row for each group, and a cell for each face. `name` is for a list with no title."""
    lines = _lines(written)
    settings, first = _settings(lines)
    body = "\n".join(lines[first:])

    if separator := settings.get("separator"):
        rows = split(body, separator, first + 1)
    else:
        rows = split_as_written(body, first + 1)
    check_size([filled(cells) for _, cells in rows])
    rows = _fields(rows, settings)

    # A list that says its name has neither a title nor headings.
    titles = [] if "name" in settings else _titles(rows)
    headings = [] if "name" in settings else _headings(rows[len(titles) :])
    columns = _columns(headings)
    asides = {column: word for column, word in columns.items() if ASIDE.fullmatch(word.lower())}
    rows = _without(asides, rows[len(titles + headings) :])

    name = settings.get("name") or next((filled(cells)[0] for _, cells in titles), name)
    language = settings.get("language") or _language(columns)
    deck = deck_of(rows, name, language)
    left_out = [f"The column “{word}” is left out." for word in dict.fromkeys(asides.values())]
    return Reading(deck, (*_notes(deck, titles, headings, rows), *left_out))


def write_list(deck: Deck) -> str:
    """A file that a spreadsheet can open, and that is read back as the very same deck."""
    file = io.StringIO()
    file.write(f"#name: {deck.name}\n#separator: tab\n")
    if deck.language:
        file.write(f"#language: {deck.language}\n")

    if SETTING.match(deck.groups[0][0]):
        file.write("\t")  # an empty cell, so that it is not read as one more setting
    csv.writer(file, delimiter="\t", lineterminator="\n").writerows(deck.groups)
    return file.getvalue()


def _lines(written: str) -> list[str]:
    if len(written) > MAX_LIST_CHARACTERS:
        raise InvalidError(TOO_LONG)

    lines = re.split("\r\n|[\r\n\u2028\u2029]", written.removeprefix("\ufeff"))
    # A spreadsheet may save any number of empty rows at the end.
    if "".join(lines[MAX_LINES:]).strip(SEPARATORS + '" '):
        raise InvalidError(
            say(
                "list_lines",
                "A list may have at most {rows} rows, within {lines} lines.",
                rows=MAX_ROWS,
                lines=MAX_LINES,
            )
        )
    del lines[MAX_LINES:]

    for number, line in enumerate(lines, 1):
        if "\ufffd" in line or "\0" in line:
            raise InvalidError(
                say(
                    "row_unreadable",
                    "Row {row} cannot be read. Save the list as “CSV UTF-8”, or copy and paste it.",
                    row=number,
                )
            )
        if len(line) > MAX_DECK_BYTES:
            raise InvalidError(
                say("row_long", "Row {row} is longer than a whole deck may be.", row=number)
            )
    return lines


def _settings(lines: list[str]) -> tuple[dict[str, str], int]:
    """Gives the number of lines that they take up too."""
    settings, taken = {}, 0
    for number, line in enumerate(lines, 1):
        if found := SETTING.match(line):
            key, value, taken = (found[1] or "separator").lower(), found[3], number
            settings[key] = _separator(number, value) if key == "separator" else value.strip()
        elif line.strip():
            break
    return settings, taken


def _separator(number: int, named: str) -> str:
    separator = SEPARATOR_NAMES.get(named.strip().lower()) or named.strip() or named
    if len(separator) != 1 or separator == '"':
        raise InvalidError(
            say("bad_separator", "Row {row}: the separator must be one sign, or “tab”.", row=number)
        )
    return separator


def _fields(rows: list[Row], settings: dict[str, str]) -> list[Row]:
    """Without a flashcard program's own columns and markup."""
    places = {place for key, place in settings.items() if key.endswith(" column")}
    rows = _without(places, rows)
    if settings.get("html", "").lower() != "true":
        return rows
    return [(number, [cell and _unmarked(cell) for cell in cells]) for number, cells in rows]


def _unmarked(field: str) -> str:
    spaced = re.sub("<(br|/?div|/?p)\\b[^<>]*>", " ", field)
    # A picture cannot be shown, so its tag is left to be seen.
    bare = re.sub("</?(?!img)[a-z][^<>]*>", "", spaced)
    # So is a number too long to be a character's, which Python may refuse to read.
    return html.unescape(re.sub("&(?=#[0-9]{9})", "&amp;", bare))


def _without(columns: Container[str], rows: list[Row]) -> list[Row]:
    """The cells of those columns are emptied, and so are those of spaces."""
    return [
        (
            n,
            [
                cell if cell.strip() and str(at) not in columns else ""
                for at, cell in enumerate(cells, 1)
            ],
        )
        for n, cells in rows
    ]


def _titles(rows: list[Row]) -> list[Row]:
    """Single cells above rows of pairs, or several words set apart above single faces."""
    is_single = [len(filled(cells)) == 1 for _, cells in rows]
    if False in is_single:
        count = is_single.index(False)
        is_titled = (
            count <= MOST_TITLE_ROWS and is_single[count:].count(True) * 2 < len(rows) - count
        )
        return rows[:count] if is_titled else []

    is_set_apart = len(rows) > 2 and rows[1][0] - rows[0][0] > rows[2][0] - rows[1][0]
    return rows[:1] if is_set_apart and re.search("[ :]", filled(rows[0][1])[0]) else []


def _headings(rows: list[Row]) -> list[Row]:
    words = [word.lower() for word in _columns(rows[:1]).values()]
    if len(words) == 1:  # alone, "back" or "answer" is far more likely to be a spelling
        return rows[:1] if re.fullmatch("(word|term|definition)s?:?|vocabulary", words[0]) else []
    known = [word for word in words if HEADING.fullmatch(word) or ASIDE.fullmatch(word)]
    return rows[:1] if len(known) > 1 else []


def _columns(headings: list[Row]) -> dict[str, str]:
    """Each heading, by the number of its column."""
    return {
        str(column): text.clean(cell, LONGEST_HEADING)
        for _, cells in headings
        for column, cell in enumerate(cells, 1)
        if cell.strip()
    }


def _language(columns: dict[str, str]) -> str:
    words = [word.lower() for word in columns.values()]
    return next((LANGUAGES[word] for word in reversed(words) if word in LANGUAGES), "")


def _notes(deck: Deck, titles: list[Row], headings: list[Row], rows: list[Row]) -> tuple[str, ...]:
    notes = [
        f"Row {number}, “{text.clean(', '.join(filled(cells))):.60}”, is taken for {what}."
        for what, taken in (("a title", titles), ("headings", headings))
        for number, cells in taken
    ]
    if len(deck.groups) < len(rows):
        notes.append("Rows that share a face are put together, since they must match.")
    if all(len(group) == 1 for group in deck.groups):
        notes.append("Each card matches only its twin. To match two things, put = between them.")
    return tuple(notes)
