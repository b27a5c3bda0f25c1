"""A face's lines on paper, and how large they can be, by the rules of web/ui/lettering.ts.

The sheet runs no script, so widths are estimated, for a wide and bold font. The card is taller
than HEIGHT, so a poor guess costs a line and cuts nothing.
"""

import math
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from playsnap import text

# All in tenths of a millimetre.
WIDTH, HEIGHT = 510, 620
LARGEST, SMALLEST_SUM = 360, 80

LINE_EM = 1.25
LONGEST_WORD_EM = 8  # in a script whose words only the browser's dictionary can part

FRACTION = re.compile("(?:([0-9]{1,3}) )?([0-9]{1,3})/([0-9]{1,3})")
ENDING = re.compile(r"( |[^\W\d][-/]|\u0f0b)$")
UNSPACED = re.compile("[\u2300-\u23ff\u2600-\u2bff\u3001-\u30ff\u3400-\u9fff\U0001f000-\U0003ffff]")
LONG_RUN = re.compile(r"\w{7}")  # a shorter one of Chinese or Japanese is taken for one word
RUN_TOGETHER = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")
NEVER_FIRST = " !?:;,.%、。\uff0c\uff01\uff1f・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョๆ"


class Lettering(NamedTuple):
    size: float
    lines: list[str]


@lru_cache(64)  # a face is printed up to four times running
def letter(face: str) -> Lettering:
    if fraction := FRACTION.fullmatch(face):
        whole, above, below = fraction.groups("")
        ems = _ems(whole) + max(_ems(above), _ems(below), 1) + 0.2
        return Lettering(min(HEIGHT / 2.5, WIDTH / ems), [face])

    if re.search(r"\d", face) and not (any(map(str.isalpha, face)) or UNSPACED.search(face)):
        line = re.sub(r"(?<!\d) | (?!\d)", "\u202f", face)
        if (size := min(LARGEST, WIDTH / _ems(line))) > SMALLEST_SUM:
            return Lettering(size, [line])

    pieces = [(piece, _ems(piece.strip()), _ems(piece)) for piece in pieces_of(face)]
    widest = max(
        min(ems, LONGEST_WORD_EM) if RUN_TOGETHER.search(piece) else ems for piece, ems, _ in pieces
    )
    size = min(LARGEST, WIDTH / widest)
    while True:
        lines, rows = _filled(pieces, WIDTH / size + 0.001)
        if rows * LINE_EM * size <= HEIGHT:
            return Lettering(size, lines)
        size *= 0.96


def pieces_of(face: str) -> list[str]:
    """A line may end after each."""
    pieces, previous = [""], ""
    keeps_words = not LONG_RUN.search(face)
    for character in text.characters(face):
        is_unspaced = UNSPACED.match(previous) and UNSPACED.match(character)
        is_parted = is_unspaced and not (keeps_words and character.isalpha())
        if (is_parted or ENDING.search(pieces[-1][-2:])) and not _is_held(pieces[-1], character):
            pieces.append("")
        pieces[-1] += character
        previous = character
    return pieces


def _is_held(piece: str, following: str) -> bool:
    last, first = piece.rstrip()[-1:] or " ", following[0]
    is_closing = first in NEVER_FIRST or unicodedata.category(first) in ("Pe", "Pf")
    is_opening = last in "«¿¡" or unicodedata.category(last) == "Ps"
    is_number = all(unicodedata.category(point)[0] == "N" for point in (last, first))
    return is_closing or is_opening or is_number


def _filled(pieces: list[tuple[str, float, float]], room: float) -> tuple[list[str], int]:
    """The lines, and the rows that they take once the browser has parted any Thai."""
    lines: list[str] = []
    rows, used = 0, math.inf
    for piece, bare, spaced in pieces:
        if used + bare > room:
            lines.append("")
            rows, used = rows + math.ceil(bare / room) + (bare > room), 0
        lines[-1] += piece
        used += spaced
    return [line.strip() for line in lines], rows


def _ems(words: str) -> float:
    return sum(map(_em, text.characters(words)))


@lru_cache(1_024)
def _em(character: str) -> float:
    if character.isspace():
        return 0.3
    spelt_out = unicodedata.normalize("NFKC", character[0])
    if len(spelt_out) > 1:  # a ligature is as wide as its letters
        return sum(map(_em, spelt_out))

    letter = unicodedata.normalize("NFD", character)[0]
    if letter.isascii() and "\ufe0f" not in character:
        if letter in "fijlrt.,:;'!()":
            return 0.45
        return 1.1 if letter in "mwMW%@" else 0.66 if letter.islower() or letter.isdigit() else 0.85
    if letter in "●○■□÷\N{MULTIPLICATION SIGN}\N{MINUS SIGN}":
        return 0.9
    if unicodedata.category(letter) == "So" or "\ufe0f" in character:
        return 1.3  # an emoji
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.05
    if unicodedata.bidirectional(letter) == "AL":
        return 1.3 if letter in "سشصض" else 0.3 if letter == "\N{ARABIC LETTER ALEF}" else 0.85

    # In the scripts of India, a vowel sign or a second consonant widens its letter.
    return 0.95 + 0.6 * sum(unicodedata.category(point) in ("Mc", "Lo") for point in character[1:])
