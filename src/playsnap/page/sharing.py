"""Links that carry a deck or the order for a table, and the QR code of a link."""

from typing import Annotated, TypeAlias

import segno
from msgspec import Meta, Struct
from msgspec.structs import replace

from playsnap.decks.link import Lesson, for_link, pack, unpack_as
from playsnap.table.plan import Order, plan_of, room_for

# A code of 117 squares a side holds this. Any finer is more than a tablet scans across a room.
LONGEST_QR_LINK = 1_273
LONGEST_ADDRESS = 2_000
# If a messenger turns the # into %23, the rest is then a query, which any host lets by.
AFTER = "?#"

Address: TypeAlias = Annotated[str, Meta(max_length=LONGEST_ADDRESS)]


class Sharing(Struct, frozen=True):
    link: str
    qr: tuple[str, ...]  # rows in which 1 is a dark square; none if the link is too long


def share(lesson: Lesson, address: Address) -> Sharing:
    lesson = replace(lesson, deck=for_link(lesson.deck))
    link = f"{address}{AFTER}deck={pack(lesson)}"
    return Sharing(link, qr_of(link))


def order_link(order: Order, address: Address) -> str:
    """The offline app has no lobby, so it sends its order to a server's first screen."""
    return f"{address}{AFTER}order={pack(_invitation(order))}"


def unpack_order(packed: str) -> Order:
    return _invitation(unpack_as(Order, packed))


def _invitation(order: Order) -> Order:
    """Checked as a table would check it."""
    room = room_for(order.plan, order.deck, "sender")
    return Order(plan_of(room), for_link(room.choices.deck), invites=True, away=order.away)


def qr_of(link: str) -> tuple[str, ...]:
    if len(link.encode()) > LONGEST_QR_LINK:
        return ()

    # Packed letters have no pattern to break up, so trying all eight masks would gain nothing.
    code = segno.make_qr(link, error="L", mask=0)
    return tuple("".join(map(str, row)) for row in code.matrix)
