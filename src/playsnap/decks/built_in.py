"""The decks that come with Snap. They are lists like anyone's, or recipes."""

import zlib
from functools import cache
from importlib.resources import files

from msgspec import json
from msgspec.structs import replace

from playsnap.decks.deck import Deck, made_deck
from playsnap.decks.lists import read_list
from playsnap.decks.recipes import NAMED

PLAYING_CARDS = "playing-cards"  # a table deals these when it has no deck, and draws them itself
LISTS = (
    *(PLAYING_CARDS, "everyday-things", "animals", "dinosaurs-and-dragons", "farm", "sea"),
    *("space", "food", "vehicles", "shapes-and-colours"),
    *("counting", "letters", "words", "french", "spanish"),
)
RECIPES = {id: recipe for recipe, (id, _) in NAMED.items()}
NAMES = (*LISTS, *RECIPES)

# The first releases had lists in place of those recipes. These are their groups' checksums.
RETIRED = {0x3BEDF8C7: "sums-to-ten", 0x40C44605: "times-tables", 0xF3949134: "fractions"}


@cache
def built_in(name: str) -> Deck:
    if name in RECIPES:
        return made_deck(RECIPES[name])
    return replace(read_list(_read(f"lists/{name}.txt")).deck, id=name)


def picture_words() -> dict[str, str]:
    """What to say for each of their pictures. The page's build packs these with the pictures."""
    return dict(line.split(" = ") for line in _read("picture-words.txt").splitlines())


def id_of(deck: Deck) -> str:
    """The id of the built-in deck that this is a copy of, if it is."""
    retired = RETIRED.get(zlib.crc32(json.encode(deck.groups)), "")
    return next((name for name in LISTS if replace(deck, id=name) == built_in(name)), retired)


def _read(path: str) -> str:
    return files("playsnap.decks").joinpath(path).read_text("utf-8")
