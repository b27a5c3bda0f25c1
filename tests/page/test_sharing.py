"""A deck's link, and its QR code."""

from random import Random

import pytest

from playsnap.decks.built_in import NAMES, built_in
from playsnap.decks.deck import Deck
from playsnap.decks.link import Lesson, unpack
from playsnap.page.sharing import LONGEST_QR_LINK, share

ADDRESS = "https://example.org/games/snap/"


@pytest.mark.parametrize("name", NAMES)
def test_each_deck_that_comes_with_snap_fits_a_qr_code(name):
    lesson = Lesson(built_in(name), 2_500)
    sharing = share(lesson, ADDRESS)

    assert unpack(sharing.link.removeprefix(f"{ADDRESS}#deck=")) == lesson
    assert {len(row) for row in sharing.qr} == {len(sharing.qr)}


def test_the_longest_link_that_has_a_code_fills_117_squares():
    lesson = Lesson(None, 1_200)
    room = LONGEST_QR_LINK - len(share(lesson, "").link)

    assert len(share(lesson, "a" * room).qr) == 117
    assert share(lesson, "a" * (room + 1)).qr == ()


def test_a_long_list_still_has_its_link():
    random = Random(1)
    deck = Deck("Long", tuple((random.randbytes(8).hex(),) for _ in range(200)))
    sharing = share(Lesson(deck, 1_200), ADDRESS)

    assert sharing.qr == ()
    assert unpack(sharing.link.partition("#deck=")[2]).deck == deck
