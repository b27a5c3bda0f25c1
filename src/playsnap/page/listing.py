"""The deck editor's list: as a person types it, and as they keep it in a file."""

from contextlib import suppress

from msgspec import Struct

from playsnap.decks.deck import Deck, checked
from playsnap.decks.lists import read_list, write_list
from playsnap.game.errors import InvalidError

TYPED_SEPARATORS = (" = ", " | ")  # a phone has no tab key


class Listing(Struct, frozen=True):
    deck: Deck  # cleaned
    typed: str  # its groups, to go on typing
    file: str  # with its name and language


def listing_of(deck: Deck) -> Listing:
    deck = checked(deck)
    file = write_list(deck)

    for separator in TYPED_SEPARATORS:
        typed = "".join(f"{separator.join(group)}\n" for group in deck.groups)
        with suppress(InvalidError):
            if read_list(typed).deck.groups == deck.groups:
                return Listing(deck, typed, file)
    return Listing(deck, file, file)
