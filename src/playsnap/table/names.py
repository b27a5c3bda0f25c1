"""What players are called: their animals, and names that are safe to show."""

import unicodedata
from collections.abc import Iterable
from itertools import count

import regex

from playsnap.game.errors import InvalidError

ANIMALS = {
    "fox": "🦊",
    "panda": "🐼",
    "frog": "🐸",
    "lion": "🦁",
    "rabbit": "🐰",
    "monkey": "🐵",
    "penguin": "🐧",
    "tiger": "🐯",
    "koala": "🐨",
    "owl": "🦉",
    "pig": "🐷",
    "octopus": "🐙",
}
MAX_NAME = 20

# Emoji and several scripts need joiners, selectors and tags; nothing else invisible is kept.
UNWANTED = regex.compile(
    r"(?V1)[[\p{Cc}\p{DI}\p{Cf}\u2800]--[\u200c\u200d\p{VS}\U000e0020-\U000e007f]]"
)


def clean_name(typed: str, taken: Iterable[str]) -> str:
    """The name without tricks, and with a number if it looks like another. It may be empty."""
    spaced = " ".join(typed.split())
    name = " ".join(UNWANTED.sub("", unicodedata.normalize("NFC", spaced)).split())
    characters = regex.findall(r"\X", name)
    if len(characters) > MAX_NAME:
        raise InvalidError(f"A name can have at most {MAX_NAME} characters.")
    if not _look(name):
        return ""

    looks = set(map(_look, taken))
    numbers = count(2)
    while _look(name) in looks:
        name = f"{''.join(characters[: MAX_NAME - 2])} {next(numbers)}"
    return name


def _look(name: str) -> str:
    return regex.sub(r"[\p{DI}\s]", "", unicodedata.normalize("NFKC", name).casefold())
