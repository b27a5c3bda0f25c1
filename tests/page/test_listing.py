"""What the deck editor is given to type in, and to save."""

import pytest
from msgspec.structs import replace

from playsnap.decks.built_in import NAMES, built_in
from playsnap.decks.deck import Deck
from playsnap.decks.lists import read_list
from playsnap.page.listing import listing_of

AWKWARD = [
    (("2 + 2 = 4", "true"), ("2 + 2 = 5", "false")),
    (("a = b", "c | d"), ('"e"', "f")),
    (("term", "definition"), ("cat", "chat"), ("dog", "chien")),
    (("alone",), ("cat", "chat"), ("dog", "chien")),
    (("#name: no",), ("yes",)),
]


@pytest.mark.parametrize("deck", [*map(built_in, NAMES), *(Deck("Odd", g, "fr") for g in AWKWARD)])
def test_both_forms_are_read_back_as_the_deck(deck):
    listing = listing_of(deck)

    assert read_list(listing.typed).deck.groups == deck.groups
    assert replace(read_list(listing.file).deck, id=deck.id) == listing.deck == deck


def test_a_changed_row_is_cleaned_and_an_empty_one_dropped():
    listing = listing_of(Deck(" Pets ", ((" cat ", "", "chat"), (), ("dog", "chien"))))

    assert (listing.deck.name, listing.typed) == ("Pets", "cat = chat\ndog = chien\n")
