"""How large a face can be printed. The page runs no script, so the text's width is estimated.

The browser does the wrapping, and breaks even a word that would not fit. The estimates are for a
wide, bold font, and the card is taller than HEIGHT, so a poor guess costs a line and cuts nothing.
"""

import math
import unicodedata
from functools import lru_cache

from playsnap import text

# All in tenths of a millimetre.
WIDTH, HEIGHT = 510, 560
LARGEST, SMALLEST, STEP = 360, 30, 5
SMALLEST_ON_ONE_LINE = 100  # "4 + 3" reads better whole than large
SMALLEST_UNBROKEN = 35  # below this, a long word is better broken
MOST_ADDED = 80  # letters, by spelling out: one ligature can stand for 18

LINE_EM = 1.25
SPACE_EM = 0.35


def size_of(face: str) -> int:
    spelt_out = unicodedata.normalize("NFKC", face)  # a ligature is as wide as its letters
    if len(spelt_out) - len(face) > MOST_ADDED:
        return SMALLEST

    words = [sum(map(_em, text.characters(word))) for word in spelt_out.split()]

    for unbroken, smallest in (
        (sum(words) + SPACE_EM * (len(words) - 1), SMALLEST_ON_ONE_LINE),
        (max(words, default=0), SMALLEST_UNBROKEN),
        (0, SMALLEST),
    ):
        for size in range(min(int(WIDTH / (unbroken or 1)), LARGEST), smallest - 1, -STEP):
            if _lines(words, WIDTH / size) * LINE_EM * size <= HEIGHT:
                return size
    return SMALLEST


def _lines(words: list[float], room: float) -> int:
    lines, used = 0, math.inf
    for word in words:
        used += SPACE_EM + word
        if used > room:
            lines += math.ceil(word / room)
            used = word % room
    return lines


@lru_cache(1_024)
def _em(character: str) -> float:
    letter = unicodedata.normalize("NFD", character)[0]
    if letter.isascii() and len(character) == 1:
        if letter in "fijlrt.,:;'!()":
            return 0.5
        return (
            1.15 if letter in "mwMW%@" else 0.72 if letter.islower() or letter.isdigit() else 0.87
        )
    if letter in "●○■□÷\N{MULTIPLICATION SIGN}\N{MINUS SIGN}":
        return 0.9
    if unicodedata.category(letter) == "So" or "\ufe0f" in character:
        return 1.3  # an emoji
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.05

    # In the scripts of India, a vowel sign or a second consonant widens its letter.
    return 0.95 + 0.6 * sum(unicodedata.category(point) in ("Mc", "Lo") for point in character[1:])
