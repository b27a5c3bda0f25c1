"""A list's text, rid of what the program that it came from put around its faces."""

import csv
import html
import re
from collections import Counter

from msgspec import Struct

from playsnap.decks.cells import SEPARATORS
from playsnap.decks.deck import MAX_DECK_BYTES, MAX_ROWS, MAX_WRITTEN, TOO_LONG
from playsnap.game.errors import InvalidError
from playsnap.words import say

MAX_LINES = 10_000  # with the empty ones between the rows

# Flashcard programs begin with these, and some spreadsheets with "sep=;".
SETTING = re.compile(
    r" *(?:#(name|language|separator|html|deck|notetype|tags|columns|\w+ column) *:|(sep)=)(.*)",
    re.IGNORECASE,
)
# A spreadsheet that saves such a list again pads these rows with a sign of its own.
PADDED = re.compile(r'^"?#(?:separator|language): ?[-\w ]+"?([,;])\1*$', re.MULTILINE)
SEPARATOR_NAMES = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}

# Word pastes its bullets as "o" and as letters of the Symbol font.
BULLET = re.compile(
    rf"^[ \t]*([-*+•◦▪■‣·\u2013\uf0a7\uf0b7]|o(?=\t))[ \t]+(?:\[[ x]\] )?(?=[^\s•{SEPARATORS}])",
    re.MULTILINE,
)
NUMBER = re.compile(
    r"[ \t]*(\(?\d{1,4}[.)、\uff0e]|\(?[a-z](?:\)|\.(?=\s)))"
    rf"(?:[ \t]+(?=[^\s{SEPARATORS}])(?![-\u2013:] )|(?=[^\W\d]))"
)
TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*--)[-|: ]+$", re.MULTILINE)
MARKDOWN = re.compile(
    rf"^```\w*$|^#{{1,6}} (?=[^\n{SEPARATORS[:-3]}]*$)"
    r"|(?<![\w*])(\*\*|`)(?=\S)([^*`\n]{1,200})\1(?![\w*])",
    re.MULTILINE,
)
SOUND = re.compile(r"\[sound:[^][\n]*\]")


class Source(Struct, frozen=True):
    settings: dict[str, str]
    body: str
    first: int  # the number of the body's first row
    numbers: dict[int, str] = {}  # such as "1.", by the row that began with it
    is_table: bool = False  # in Markdown, where the first row is always headings


def source_of(written: str) -> Source:
    lines = _lines(written)
    settings, taken = _settings(lines)
    body = "\n".join(lines[taken:])

    if "name" in settings:  # as Snap writes a list, in which every mark is meant
        return Source(settings, body, taken + 1)

    body, rules = TABLE_RULE.subn("", SOUND.sub("", body))
    body, numbers = _unnumbered(_unbulleted(MARKDOWN.sub(r"\2", body)), taken + 1)
    return Source(settings, body, taken + 1, numbers, is_table=bool(rules))


def without_html(field: str) -> str:
    spaced = re.sub("<(br|/?div|/?p)\\b[^<>]*>", " ", field)
    # A picture cannot be shown, so its tag is left to be seen.
    bare = re.sub("</?(?!img)[a-z][^<>]*>", "", spaced)
    # So is a number too long to be a character's, which Python may refuse to read.
    return html.unescape(re.sub("&(?=#[0-9]{9})", "&amp;", bare))


def _lines(written: str) -> list[str]:
    if len(written) > MAX_WRITTEN:
        raise InvalidError(TOO_LONG)

    spaced = re.sub("[\xa0\u2000-\u200a\u202f\u3000]", " ", written.removeprefix("\ufeff"))
    lines = re.split("\r\n|[\r\n\u2028\u2029]", spaced)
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
    padded = PADDED.search("\n".join(lines[:4]))
    settings, taken = {}, 0

    for number, line in enumerate(lines, 1):
        cell = "".join(next(csv.reader([line], delimiter=padded[1]))[:1]) if padded else line
        if found := SETTING.match(cell):
            key, value, taken = (found[1] or "separator").lower(), found[3], number
            settings[key] = _separator(number, value) if key == "separator" else value.strip()
        elif line.strip():
            break
    return settings | ({"separator": padded[1]} if padded and taken else {}), taken


def _separator(number: int, named: str) -> str:
    separator = SEPARATOR_NAMES.get(named.strip().lower()) or named.strip() or named
    if len(separator) != 1 or separator == '"':
        raise InvalidError(
            say("bad_separator", "Row {row}: the separator must be one sign, or “tab”.", row=number)
        )
    return separator


def _unbulleted(body: str) -> str:
    """A list of signs, such as + and -, begins few of its rows with the same one."""
    [(_, count)] = Counter(BULLET.findall(body)).most_common(1) or [("", 0)]
    return BULLET.sub("", body) if _is_most(count, body) else body


def _unnumbered(body: str, first: int) -> tuple[str, dict[int, str]]:
    lines = body.split("\n")
    marks = {number: it for number, it in enumerate(map(NUMBER.match, lines), first) if it}
    if not _is_most(len(marks), body):
        return body, {}

    for number, mark in marks.items():
        lines[number - first] = mark.string[mark.end() :]
    return "\n".join(lines), {number: mark[1] for number, mark in marks.items()}


def _is_most(count: int, body: str) -> bool:
    return count > 1 and 2 * count > len(re.findall(r"\S.*", body))
