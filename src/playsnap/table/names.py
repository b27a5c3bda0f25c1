"""What players are called: their animals, and names that are safe to show."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from playsnap import text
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
# Each of these is one character's own, so nobody else can choose it.
CHARACTER_ANIMALS = {
    "snail": "🐌",
    "sloth": "🦥",
    "tortoise": "🐢",
    "duck": "🦆",
    "hedgehog": "🦔",
    "squirrel": "🐿️",
    "parrot": "🦜",
    "cat": "🐱",
    "wolf": "🐺",
    "eagle": "🦅",
}
MAX_NAME = 20


def clean_name(typed: str, taken: Iterable[str]) -> str:
    """The name without tricks, and with a number if it looks like another. It may be empty."""
    name = text.clean(typed)
    characters = text.characters(name)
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
    return "".join(unicodedata.normalize("NFKC", text.visible(name)).casefold().split())
