"""Splitting a list into rows and cells, by whichever sign its writer put between them."""

import csv
import io
import re
from collections.abc import Sequence

from playsnap.decks.deck import MAX_ROWS, TOO_MANY_ROWS, Row
from playsnap.game.errors import InvalidError
from playsnap.words import Sentence, say

# The earlier ones are less likely to be part of a face. Some scripts have signs of their own.
SEPARATORS = "\t|;\uff1b\u061b=\uff1d,\uff0c\u060c"
MOST_TITLE_ROWS = 3


def split(lines: str, separator: str, first: int = 1) -> list[Row]:
    """The rows that are not empty. One that has a separator keeps its empty cells."""
    tight = re.sub(f'(?<=") +(?={re.escape(separator)}|$)', "", lines, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(tight), delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    number = first - 1
    try:
        for number, cells in enumerate(reader, first):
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


def split_as_written(lines: str, first: int = 1) -> list[Row]:
    """By the sign that parts every row under the title, or by none."""
    readings: dict[str, list[Row]] = {}
    errors = []
    for separator in [each for each in SEPARATORS if each in lines] or ["\t"]:
        try:
            readings[separator] = split(lines, separator, first)
        except InvalidError as error:
            errors.append(error)
    if not readings:
        raise errors[0]

    if fitting := [each for each, rows in readings.items() if _parts_all(rows)]:
        return readings[_likeliest(fitting, lines, readings)]

    separator = max(readings, key=lambda each: len(_parted(readings[each])))
    rows = readings[separator]
    if errors and not _parted(rows):
        raise errors[0]
    _check_unparted(rows, separator)
    return rows


def filled(cells: Sequence[str]) -> list[str]:
    return [cell for cell in map(str.strip, cells) if cell]


def _parted(rows: list[Row]) -> list[Row]:
    return [row for row in rows if len(row[1]) > 1]


def _under_title(rows: list[Row]) -> list[Row]:
    parted = _parted(rows)
    titles = rows.index(parted[0]) if parted else 0
    return rows[titles:] if titles <= MOST_TITLE_ROWS and titles < len(parted) else rows


def _parts_all(rows: list[Row]) -> bool:
    return bool(rows) and _under_title(rows) == _parted(rows)


def _likeliest(fitting: list[str], lines: str, readings: dict[str, list[Row]]) -> str:
    """A sign that is always written as in a sentence, or inside a number, is part of a face."""
    if fitting[0] in "\t|":
        return fitting[0]

    bare = [
        each
        for each in fitting
        if re.search(rf"{re.escape(each)}(?! \S)| {re.escape(each)}", lines)
    ]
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


def _check_unparted(rows: list[Row], separator: str) -> None:
    """A list may be of single faces. One that is only partly so is a slip."""
    if not (parted := _parted(rows)):
        return

    if 2 * len(parted) < len(rows):
        raise InvalidError(_stray(separator, parted[0][0]))
    number = next(number for number, cells in _under_title(rows) if len(cells) == 1)
    raise InvalidError(_missing(separator, number))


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
