"""The decks that come with Snap. They are lists like anyone's."""

from functools import cache
from importlib.resources import files

from msgspec.structs import replace

from playsnap.decks.deck import Deck
from playsnap.decks.lists import read_list

PLAYING_CARDS = "playing-cards"  # a table deals these when it has no deck, and draws them itself
NAMES = (
    *(PLAYING_CARDS, "everyday-things", "animals", "dinosaurs-and-dragons", "farm", "sea"),
    *("space", "food", "vehicles", "shapes-and-colours"),
    *("counting", "letters", "words", "sums-to-ten", "times-tables", "fractions"),
    *("french", "spanish"),
)


@cache
def built_in(name: str) -> Deck:
    return replace(read_list(_read(f"lists/{name}.txt")).deck, id=name)


def picture_words() -> dict[str, str]:
    """What to say for each of their pictures. The page's build packs these with the pictures."""
    return dict(line.split(" = ") for line in _read("picture-words.txt").splitlines())


def id_of(deck: Deck) -> str:
    """The id of the built-in deck that this is a copy of, if it is."""
    return next((name for name in NAMES if replace(deck, id=name) == built_in(name)), "")


def _read(path: str) -> str:
    return files("playsnap.decks").joinpath(path).read_text("utf-8")
