"""What a table asks of its runner: first store this, only then send that, and wake me then."""

from typing import Any

from msgspec import Struct

from playsnap.game.record import Record
from playsnap.table.access import Access
from playsnap.table.seating import Seating
from playsnap.table.views import News, Refusal, Why


class TableState(Struct, frozen=True):
    """All of a table but its moves. It holds the deck, so it is never sent."""

    seating: Seating = Seating()
    game: Record | None = None
    showings: int = 0  # this plus the number of moves is the present showing
    access: Access = Access()


class Entry(Struct, frozen=True, omit_defaults=True):
    """A move, with what the record leaves out."""

    move: Any
    clock_ms: int
    handicaps: tuple[int, ...] = ()
    late: tuple[tuple[int, int], ...] = ()  # the seats and times of calls that were too slow
    why: Why | None = None  # of a count
    stood_in: tuple[int, ...] = ()  # in the last move: the seats that a bot finished for a person


class Write(Struct, frozen=True):
    """A change to what is stored, which is made whole or not at all."""

    state: TableState | None = None  # if it has changed
    entries: tuple[Entry, ...] = ()
    position: int = 0  # of the first entry, which takes the place of any that is there
    clears: bool = False  # the last game's moves go first


class Effects(Struct, frozen=True):
    write: Write | None = None
    reply: tuple[News, ...] = ()  # for the device that asked
    news: tuple[News, ...] = ()  # for all
    told: tuple[tuple[str, News], ...] = ()  # each for one device
    removed: tuple[tuple[str, Refusal], ...] = ()  # devices that must go, each with the reason
    let_in: tuple[str, ...] = ()  # devices that knocked, and may now join
    wake: int | None = None  # when to tick, if no message comes first
