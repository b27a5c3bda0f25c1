"""The decks that come with Snap. They are lists like anyone's."""

from functools import cache
from importlib.resources import files

from msgspec.structs import replace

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
    written = files("playsnap.decks").joinpath(f"lists/{name}.txt").read_text("utf-8")
    return replace(read_list(written).deck, id=name)


def id_of(deck: Deck) -> str:
    """The id of the built-in deck that this is a copy of, if it is."""
    return next((name for name in NAMES if replace(deck, id=name) == built_in(name)), "")
