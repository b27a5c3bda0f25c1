"""What the deck editor is given to type in, and to save."""

import pytest
from msgspec.structs import replace

from playsnap.decks.built_in import LISTS, built_in
from playsnap.decks.deck import Deck
from playsnap.decks.lists import read_list
from playsnap.page.listing import listing_of, preview_of

AWKWARD = [
    (("2 + 2 = 4", "true"), ("2 + 2 = 5", "false")),
    (("a = b", "c | d"), ('"e"', "f")),
    (("term", "definition"), ("cat", "chat"), ("dog", "chien")),
    (("alone",), ("cat", "chat"), ("dog", "chien")),
    (("- a", "**b**"), ("- c", "d")),
    (("yes - no",), ("up - down",)),
    (("#name: no",), ("yes",)),
]


MIXED = Deck("Mixed", (("un", "one"), ("two", "deux")), "fr", "", (("fr", "en"), ("en", "fr")))
ODD = [MIXED, *(Deck("Odd", groups, "fr") for groups in AWKWARD)]


@pytest.mark.parametrize("deck", [*map(built_in, LISTS), *ODD])
def test_both_forms_are_read_back_as_the_deck(deck):
    listing = listing_of(deck)

    assert replace(read_list(listing.typed, deck.name, listing.layout).deck, id=deck.id) == deck
    assert listing.deck == deck


def test_a_changed_row_is_cleaned_and_an_empty_one_dropped():
    listing = listing_of(Deck(" Pets ", ((" cat ", "", "chat"), (), ("dog", "chien"))))

    assert (listing.deck.name, listing.typed) == ("Pets", "cat = chat\ndog = chien\n")


def test_a_refused_list_still_shows_the_choices_that_would_mend_it():
    unparted = preview_of("2x=4,x=2\n2x=6,x=3")
    assert (unparted.refusal.code, unparted.signs) == ("two_separators", ("=", ",", ""))

    long = preview_of("".join(f"{n},{str(n) * 41}\n" for n in range(3)))
    assert (long.refusal.code, long.long_rows, len(long.columns)) == ("rows_long", 3, 2)
