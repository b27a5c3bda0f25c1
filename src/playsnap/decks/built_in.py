"""The decks that come with Snap. They are lists like anyone's, first words, or recipes."""

import zlib
from functools import cache
from importlib.resources import files

from msgspec import json
from msgspec.structs import replace

from playsnap.decks.deck import Deck, deck_of, made_deck
from playsnap.decks.lists import read_list
from playsnap.decks.recipes import NAMED
from playsnap.languages import english_name, languages, own_name

PLAYING_CARDS = "playing-cards"  # a table deals these when it has no deck, and draws them itself
LISTS = (
    *(PLAYING_CARDS, "everyday-things", "animals", "dinosaurs-and-dragons", "farm", "sea"),
    *("space", "food", "vehicles", "shapes-and-colours", "counting", "letters", "words"),
)
FIRST_WORDS = {english_name(code): code for code in languages()}
RECIPES = {id: recipe for recipe, (id, _) in NAMED.items()}
NAMES = (*LISTS, *FIRST_WORDS, *RECIPES)

# The first releases stored a deck with no id. These have changed since, and are known by checksum.
RETIRED = {
    0x3BEDF8C7: "sums-to-ten",
    0x40C44605: "times-tables",
    0xF3949134: "fractions",
    0x79AFD6D0: "french",
    0x4F9CE809: "spanish",
    0xB7F1C8CF: "counting",
    0x63DF8D16: "letters",
    0xA85DF468: "words",
}


@cache
def built_in(name: str) -> Deck:
    if name in RECIPES:
        return made_deck(RECIPES[name])
    if name in FIRST_WORDS:
        return replace(_first_words(FIRST_WORDS[name]), id=name)
    return replace(read_list(_read(f"lists/{name}.txt")).deck, id=name)


def words_in(name: str) -> dict[str, str]:
    """English, by picture: "picture-words" are said for them, and "first-words" are taught."""
    return dict(line.split(" = ") for line in _read(f"{name}.txt").splitlines())


def id_of(deck: Deck) -> str:
    """The id of the built-in deck that this is a copy of, if it is."""
    retired = RETIRED.get(zlib.crc32(json.encode(deck.groups)), "")
    return next((name for name in LISTS if replace(deck, id=name) == built_in(name)), retired)


def _first_words(code: str) -> Deck:
    taught = words_in("first-words").items()
    rows = [(picture, languages()[code].pgettext("first word", it)) for picture, it in taught]
    return deck_of(enumerate(rows, 1), f"First words: {own_name(code)}", code)


def _read(path: str) -> str:
    return files("playsnap.decks").joinpath(path).read_text("utf-8")
