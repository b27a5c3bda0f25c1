"""What people type, made safe to show: names and the faces of cards, in any script."""

import re
import unicodedata
from functools import lru_cache

# Emoji and several scripts need joiners, selectors and tags; nothing else invisible is kept.
NEEDED = re.compile(
    "[\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)
BLANK_LETTERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"

# These are drawn as part of the character before them, as marks are.
ATTACHED = re.compile("[\u0e33\u0eb3\u1161-\u11ff\uff9e\uff9f\U0001f3fb-\U0001f3ff]")
FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
JOINER = "\u200d"
VIRAMA = 9  # the combining class that joins two consonants

# Normalising takes the square of the length of a run of marks, so it is given no more than this.
# However they combine, this many code points are more bytes than a face or a name may have.
MOST_POINTS = 640


def clean(typed: str, most: int = MOST_POINTS) -> str:
    """On one line, with single spaces, without what cannot be seen, and cut to `most` points."""
    seen = "".join(filter(_is_wanted, " ".join(typed.split())))
    return unicodedata.normalize("NFC", " ".join(seen.split())[:most].rstrip())


def visible(text: str) -> str:
    """Clean text with only what is drawn, to tell whether two look the same."""
    return NEEDED.sub("", text).strip()


def characters(text: str) -> list[str]:
    """As a reader counts them: a letter with its marks, or a whole emoji."""
    found: list[str] = []
    for point in text:
        if found and _continues(found[-1], point):
            found[-1] += point
        else:
            found.append(point)
    return found


@lru_cache(4_096)
def _is_wanted(point: str) -> bool:
    is_hidden = unicodedata.category(point) in ("Cc", "Cf", "Cs") or point in BLANK_LETTERS
    return not is_hidden or bool(NEEDED.match(point))


def _continues(character: str, point: str) -> bool:
    if unicodedata.category(point)[0] == "M" or NEEDED.match(point) or ATTACHED.match(point):
        return True
    is_joined = character[-1] == JOINER or unicodedata.combining(character[-1]) == VIRAMA
    return is_joined or bool(FLAG.fullmatch(character + point))
