"""Faces that are not text."""

import pytest

from playsnap.decks.deck import Deck, checked
from playsnap.decks.link import Lesson, pack, unpack
from playsnap.decks.pictures import MAX_PHOTOS, Picture, picture_in
from playsnap.game.errors import InvalidError
from playsnap.game.record import Record
from playsnap.page.planning import first_plan
from playsnap.page.sharing import order_link, share
from playsnap.table.plan import Order
from playsnap.table.scores import record_of


def photo(number, words=""):
    return Picture("photo", f"{number:032x}", words).face


def test_a_picture_is_known_by_what_it_shows_and_bounded_by_its_words():
    deck = checked(Deck("Us", ((photo(1, "Gran"),), (photo(1), "Granny"), (photo(2, "a" * 40),))))

    assert deck.groups == ((photo(1, "Gran"), "Granny"), (photo(2, "a" * 40),))
    assert picture_in("\ufffcclock:3:30 half past three") == ("clock", "3:30", "half past three")
    with pytest.raises(InvalidError, match=r"Row 2: “aaa.*longer than 40"):
        checked(Deck("Us", ((photo(1),), (photo(2, "a" * 41),))))


def test_a_deck_has_a_limit_to_its_photos():
    pairs = tuple((photo(n), photo(n + 1)) for n in range(0, MAX_PHOTOS, 2))

    assert checked(Deck("Us", pairs)).cover.reading_ms == 200
    with pytest.raises(InvalidError, match="at most 200 photos"):
        checked(Deck("Us", (*pairs, (photo(MAX_PHOTOS),))))


def test_no_link_carries_photos():
    deck = Deck("Us", ((photo(1),), ("Gran",)))
    lesson, order = Lesson(deck, 800), Order(first_plan().plan, deck)

    for call, *given in [(share, lesson, ""), (order_link, order, ""), (unpack, pack(lesson))]:
        with pytest.raises(InvalidError, match="cannot carry photos"):
            call(*given)


def test_a_record_names_a_picture_by_its_words():
    faces = ((photo(1, "Gran"), photo(2), "Granny", "Granny"),)
    game = Record(format=2, players=("Ada", "Ben"), faces=faces, deck="AC AD AH AS")

    assert record_of(game, ()).faces == (("Gran", "photo", "Granny", "Granny"),)
