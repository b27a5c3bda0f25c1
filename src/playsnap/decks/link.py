"""A deck, its rules and its pace, packed small enough for the end of a link."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from playsnap.decks.deck import MAX_DECK_BYTES, Deck, checked
from playsnap.game.errors import InvalidError
from playsnap.game.rules import Rules
from playsnap.words import say

FORMAT = "1"
MAX_UNPACKED_BYTES = 3 * MAX_DECK_BYTES
MAX_LETTERS = 4 * MAX_DECK_BYTES  # that many bytes, even if they would not pack

Carried = TypeVar("Carried", bound=Struct)


class Lesson(Struct, frozen=True, omit_defaults=True):
    """What a link carries. Every later release must read what this one wrote."""

    deck: Deck | None
    pace_ms: int
    rules: Rules = Rules()
    short_pack: bool = False
    even_up: bool = False


def for_link(deck: Deck | None) -> Deck | None:
    if deck and (deck := checked(deck)).photos:
        raise InvalidError(
            say(
                "link_photos",
                "A link cannot carry photos. Save this deck as a file, and open that instead.",
            )
        )
    return deck


def pack(carried: Struct) -> str:
    """A made deck goes as its recipe alone."""
    if (deck := getattr(carried, "deck", None)) and deck.recipe:
        carried = replace(carried, deck=Deck("", (), recipe=deck.recipe))
    squeezed = zlib.compress(msgspec.json.encode(carried))  # level 9 is very slow on some text
    return FORMAT + urlsafe_b64encode(squeezed).decode().rstrip("=")


def unpack(packed: str) -> Lesson:
    lesson = unpack_as(Lesson, packed)
    return replace(lesson, deck=for_link(lesson.deck))


def unpack_as(kind: type[Carried], packed: str) -> Carried:
    """Whatever a chat app has left on the end is ignored."""
    if packed[:1].isdigit() and packed[0] > FORMAT:
        raise InvalidError(say("link_newer", "This link is from a newer Snap than this one."))
    if len(packed) > MAX_LETTERS:
        raise InvalidError(say("link_long", "This link is longer than any that Snap makes."))

    letters, inflater = re.sub("[^-_0-9A-Za-z]", "", packed[1:]), zlib.decompressobj()
    try:
        squeezed = urlsafe_b64decode(letters.ljust(len(letters) // 4 * 4 + 4, "A"))
        carried = msgspec.json.decode(inflater.decompress(squeezed, MAX_UNPACKED_BYTES), type=kind)
    except (msgspec.DecodeError, ValueError, zlib.error, RecursionError):
        carried = None

    if not (carried and inflater.eof):
        raise InvalidError(
            say("link_damaged", "This link is damaged or cut short. Ask for it again.")
        )
    return carried
