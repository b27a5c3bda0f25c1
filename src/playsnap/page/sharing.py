"""A link that carries a deck, its rules and its pace, and the QR code of that link."""

from typing import Annotated

import segno
from msgspec import Meta, Struct
from msgspec.structs import replace

from playsnap.decks.deck import checked
from playsnap.decks.link import Lesson, pack

# A code of 117 squares a side holds this. Any finer is more than a tablet scans across a room.
LONGEST_QR_LINK = 1_273
LONGEST_ADDRESS = 2_000


class Sharing(Struct, frozen=True):
    link: str
    qr: tuple[str, ...]  # rows in which 1 is a dark square; none if the link is too long


def share(lesson: Lesson, address: Annotated[str, Meta(max_length=LONGEST_ADDRESS)]) -> Sharing:
    lesson = replace(lesson, deck=lesson.deck and checked(lesson.deck))
    link = f"{address}#deck={pack(lesson)}"
    return Sharing(link, qr_of(link))


def qr_of(link: str) -> tuple[str, ...]:
    if len(link.encode()) > LONGEST_QR_LINK:
        return ()

    # Packed letters have no pattern to break up, so trying all eight masks would gain nothing.
    code = segno.make_qr(link, error="L", mask=0)
    return tuple("".join(map(str, row)) for row in code.matrix)
