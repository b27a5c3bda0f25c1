"""A deck's link and its QR code, and an order's link."""

from random import Random

import pytest

from playsnap.decks.built_in import NAMES, built_in
from playsnap.decks.deck import Deck
from playsnap.decks.link import Lesson, pack, unpack
from playsnap.game.errors import InvalidError
from playsnap.page.invitations import read_invitation
from playsnap.page.planning import little_ones_plan
from playsnap.page.sharing import LONGEST_QR_LINK, order_link, share, unpack_order
from playsnap.table.plan import Order, Plan
from playsnap.table.player import Player

ADDRESS = "https://example.org/games/snap/"


@pytest.mark.parametrize("name", NAMES)
def test_each_deck_that_comes_with_snap_fits_a_qr_code(name):
    lesson = Lesson(built_in(name), 2_500)
    sharing = share(lesson, ADDRESS)

    assert unpack(sharing.link.removeprefix(f"{ADDRESS}?#deck=")) == lesson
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


@pytest.mark.parametrize("mark", ["#", "%23"])
def test_an_order_reaches_a_server_with_its_players_deck_and_rules(mark):
    plan, deck = little_ones_plan().plan, built_in("everyday-things")
    link = order_link(Order(plan, deck, away="grown_up"), ADDRESS)

    invitation = read_invitation(link.replace("#", mark))

    assert unpack_order(invitation.order) == Order(plan, deck, invites=True, away="grown_up")


@pytest.mark.parametrize(
    ("packed", "why"),
    [
        (pack(Order(Plan()))[:-8], "cut short"),
        (pack(Lesson(None, 800)), "damaged"),
        (pack(Order(Plan(), Deck("Vast", (("a" * 400_000,),)))), "damaged"),
        (pack(Order(Plan(players=(Player(1, "dragon"),)))), "The animals are"),
        ("1" + "A" * 400_000, "longer than any"),
    ],
    ids=["cut", "a deck's", "vast", "unsound", "long"],
)
def test_a_bad_order_is_refused(packed, why):
    with pytest.raises(InvalidError, match=why):
        unpack_order(packed)
