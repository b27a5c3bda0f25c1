"""How much longer a deck's faces take to match than pictures do. These are estimates."""

import re
from collections.abc import Sequence
from statistics import mean

from playsnap.decks.pictures import picture_in

WORD_MS = 100
LETTER_MS = 25
SUM_MS = 600  # to work one out, or a fraction
LONGEST_MS = 1_000
LINK_MS = 200  # to know that two different faces go together
PICTURE_MS = {"clock": 900, "time": 500, "pie": 600, "bar": 600, "fives": 400, "twos": 400}
SUM = re.compile(r"[\d?] ?[-+\u2212\u00d7x*÷/] ?[\d?]")


def reading_ms(groups: Sequence[Sequence[str]]) -> int:
    """For an adult, on the average card."""
    times = [mean(map(_face_ms, group)) + LINK_MS * (len(group) > 1) for group in groups]
    return 50 * round(mean(times) / 50)


def _face_ms(face: str) -> int:
    if picture := picture_in(face):
        return PICTURE_MS.get(picture.kind, 0)
    if SUM.search(face):
        return SUM_MS
    letters = sum(map(str.isalnum, face))
    return min(WORD_MS + LETTER_MS * letters, LONGEST_MS) if letters > 1 else 0
