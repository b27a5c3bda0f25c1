"""The decks that come with Snap. They are lists like anyone's."""

from functools import cache
from importlib.resources import files

from playsnap.decks.deck import Deck
from playsnap.decks.lists import read_list

PLAYING_CARDS = "playing-cards"  # a table deals these when it has no deck, and draws them itself
NAMES = (
    *(PLAYING_CARDS, "everyday-things", "animals", "vehicles", "shapes-and-colours"),
    *("counting", "letters", "words", "sums-to-ten", "times-tables", "fractions"),
    *("french", "spanish"),
)


@cache
def built_in(name: str) -> Deck:
    return read_list(files("playsnap.decks").joinpath(f"lists/{name}.txt").read_text("utf-8")).deck
