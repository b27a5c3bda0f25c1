"""What players are called: their animals, and names that are safe to show."""

import unicodedata
from collections.abc import Iterable
from itertools import accumulate, count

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
MAX_NAME_BYTES = 200  # one emoji can take 35, and a setup holds many names


def clean_name(typed: str, taken: Iterable[str]) -> str:
    """The name without tricks, and with a number if it looks like another. It may be empty."""
    characters = text.characters(text.clean(typed))
    if len(characters) > MAX_NAME:
        raise InvalidError(f"A name can have at most {MAX_NAME} characters.")
    name = _fitted(characters)
    if not _look(name):
        return ""

    looks = set(map(_look, taken))
    numbers = count(2)
    while _look(name) in looks:
        name = _fitted(characters[: MAX_NAME - 2], f" {next(numbers)}")
    return name


def _fitted(characters: list[str], ending: str = "") -> str:
    """Nobody can count bytes as they type, so a name keeps the whole characters that fit."""
    sizes = accumulate(len(character.encode()) for character in characters)
    fitting = sum(size + len(ending) <= MAX_NAME_BYTES for size in sizes)
    return ("".join(characters[:fitting]).rstrip() + ending).lstrip()


def _look(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text.visible(name)).casefold().split())
