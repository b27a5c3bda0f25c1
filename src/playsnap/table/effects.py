"""What a table asks of whoever runs it: first store this, and only then send that."""

from typing import Any

from msgspec import Struct

from playsnap.game.record import Record
from playsnap.table.seating import Seating
from playsnap.table.views import News


class Saved(Struct):
    """All of a table but its moves. It holds the deck, so it is never sent."""

    seating: Seating
    game: Record | None = None
    showings: int = 0  # this plus the number of moves is the present showing


class Entry(Struct, omit_defaults=True):
    """A move, with what the record leaves out."""

    move: Any
    clock_ms: int
    handicaps: list[int] = []


class Effects(Struct):
    saved: bool = False  # the table's `Saved` has changed
    cleared: bool = False  # the last game's moves are to go
    entries: list[Entry] = []
    news: list[News] = []
