"""Splitting a list into rows and cells, by whichever sign its writer put between them."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from playsnap.decks.deck import MAX_ROWS, TOO_MANY_ROWS, Row
from playsnap.game.errors import InvalidError
from playsnap.words import Sentence, say

# The earlier ones are less likely to be part of a face. Some scripts have signs of their own.
SEPARATORS = "\t|;\uff1b\u061b=\uff1d,\uff0c\u060c"
# Signs that people write in prose. They know no quotes, and are often part of a face.
PROSE = {
    "→": "→|[-=]>",
    "-": r"(?<= )[-\u2013\u2014]{1,2}(?= |$)|(?<=[^\W\d])(?:[-\u2013](?= )|\u2014)",
    ":": "[:\uff1a](?!//)",
}
OUTSIDE_NUMBERS = r"(?:(?<!\d)(?<!\d )|(?![-\u2013:] ?\d))"  # not as in 9 - 2 or 3:00
NO_SIGN = ""  # each row is one face
MOST_TITLE_ROWS = 3


def signs_in(lines: str) -> tuple[str, ...]:
    """Those that a person might choose between."""
    found = (
        sign for sign in (*SEPARATORS, *PROSE) if re.search(PROSE.get(sign, f"[{sign}]"), lines)
    )
    return (*found, NO_SIGN)


def split(lines: str, sign: str, first: int = 1) -> list[Row]:
    """The rows that are not empty. One that has the sign keeps its empty cells."""
    if sign in PROSE:
        return _split_prose(lines, PROSE[sign], first)

    sign = sign or "\0"
    tight = re.sub(f'(?<=") +(?={re.escape(sign)}|$)', "", lines, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(tight), delimiter=sign, skipinitialspace=True, strict=True)
    return _numbered(reader, first)


def split_as_written(lines: str, first: int = 1) -> tuple[str, list[Row]]:
    """By the sign that parts every row under the title, or by none."""
    readings: dict[str, list[Row]] = {}
    errors = []
    for sign in [each for each in signs_in(lines) if each not in PROSE][:-1] or [NO_SIGN]:
        try:
            readings[sign] = split(lines, sign, first)
        except InvalidError as error:
            errors.append(error)

    for sign in (each for each in signs_in(lines) if each in PROSE):
        rows = _split_prose(lines, f"{OUTSIDE_NUMBERS}(?:{PROSE[sign]})", first)
        if 2 * len(_parted(rows)) > len(rows):
            readings[sign] = rows
    if not readings:
        raise errors[0]

    if fitting := [each for each, rows in readings.items() if _parts_all(rows)]:
        sign = _likeliest(fitting, lines, readings)
        return sign, readings[sign]

    sign = max(readings, key=lambda each: len(_parted(readings[each])))
    if _parted(readings[sign]):
        raise InvalidError(_slip(readings[sign], sign))
    if errors:
        raise errors[0]
    return NO_SIGN, readings[sign]


def filled(cells: Sequence[str]) -> list[str]:
    return list(filter(None, map(str.strip, cells)))


def _split_prose(lines: str, pattern: str, first: int) -> list[Row]:
    return _numbered(map(re.compile(pattern).split, lines.split("\n")), first)


def _numbered(lines: Iterable[list[str]], first: int) -> list[Row]:
    rows: list[Row] = []
    number = first - 1
    try:
        for number, cells in enumerate(lines, first):
            if "".join(cells).strip():
                rows.append((number, cells))
                if len(rows) > MAX_ROWS:  # at once, since each sign is tried in turn
                    raise InvalidError(TOO_MANY_ROWS)
    except csv.Error:
        raise InvalidError(
            say(
                "open_quote",
                'Row {row}: a face that begins with " must end with one. '
                'Write "" for each " inside it.',
                row=number + 1,
            )
        ) from None
    return rows


def _parted(rows: list[Row]) -> list[Row]:
    return [row for row in rows if len(row[1]) > 1]


def _under_title(rows: list[Row]) -> list[Row]:
    parted = _parted(rows)
    titles = rows.index(parted[0]) if parted else 0
    return rows[titles:] if titles <= MOST_TITLE_ROWS and titles < len(parted) else rows


def _parts_all(rows: list[Row]) -> bool:
    return bool(rows) and _under_title(rows) == _parted(rows)


def _likeliest(fitting: list[str], lines: str, readings: dict[str, list[Row]]) -> str:
    """A sign that is always written as in a sentence, or has a cell to itself, parts nothing."""
    if fitting[0] in "\t|":
        return fitting[0]

    if re.search(", ?= ?,|=>", lines):
        fitting = [each for each in fitting if each != "="] or fitting

    bare = [it for it in fitting if it in PROSE or re.search(rf"[{it}](?! \S)| [{it}]", lines)]
    likely = bare or fitting
    if likely[:2] == ["=", ","] and " = " not in lines:
        number, _ = _parted(readings["="])[0]
        raise InvalidError(
            say(
                "two_separators",
                "Row {row} could be parted at “=” or at “,”. "
                "Begin the list with a row that says #separator:= or #separator:comma.",
                row=number,
            )
        )
    return likely[0]


def _slip(rows: list[Row], sign: str) -> Sentence:
    """A list may be of single faces. One that is only partly so is a slip."""
    parted = _parted(rows)
    if 2 * len(parted) < len(rows):
        return _stray(sign, parted[0][0])
    return _missing(sign, next(number for number, cells in _under_title(rows) if len(cells) == 1))


def _stray(sign: str, row: int) -> Sentence:
    if sign == "\t":
        return say(
            "stray_tab",
            'Row {row} has a tab, but most rows do not. If it is one face, put it between " and ".',
            row=row,
        )
    return say(
        "stray_sign",
        "Row {row} has a “{sign}”, but most rows do not. "
        'If it is one face, put it between " and ".',
        row=row,
        sign=sign,
    )


def _missing(sign: str, row: int) -> Sentence:
    if sign == "\t":
        return say(
            "missing_tab",
            "Row {row} has no tab, as other rows do. "
            "Add its match, or end it with a tab if it has none.",
            row=row,
        )
    return say(
        "missing_sign",
        "Row {row} has no “{sign}”, as other rows do. "
        "Add its match, or end it with a “{sign}” if it has none.",
        row=row,
        sign=sign,
    )
