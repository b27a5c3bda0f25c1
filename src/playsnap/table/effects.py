"""What a table asks of its runner: first store this, only then send that, and wake me then."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from playsnap.game.record import Record
from playsnap.table.access import Access
from playsnap.table.choices import Choices
from playsnap.table.seating import Seating
from playsnap.table.views import News, Pause, Refusal, Unfetched, Why


class TableState(Struct, frozen=True):
    """All of a table but its moves. It holds the deck, so it is never sent."""

    seating: Seating = Seating()
    game: Record | None = None
    showings: int = 0  # this plus the number of moves is the present showing
    access: Access = Access()
    choices: Choices = Choices()
    round: int = 0  # it grows with each deal, and each return to the lobby
    done: dict[str, int] = {}  # by device, the number of its last request that was carried out
    is_to_deal: bool = False  # as soon as its owner is there
    left_off: Pause | None = None  # why the game was paused, or None if it was running
    unfetched: tuple[Unfetched, ...] = ()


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


class Log:
    """A game's entries, on their way to the store. It keeps no more than the last one."""

    def __init__(self, stored: Sequence[Entry]) -> None:
        self.moves = len(stored)
        self.last = stored[-1] if stored else Entry(None, clock_ms=0)
        self._unstored: list[Entry] = []
        self._late: tuple[tuple[int, int], ...] = ()

    def add(self, entry: Entry) -> None:
        self.last, self._late = replace(entry, late=self._late), ()
        self._unstored.append(self.last)
        self.moves += 1

    def add_late(self, seat: int, ms: int, is_over: bool) -> None:
        """It goes with the next move or, when none will follow, with the last one again."""
        if is_over:
            self.last = replace(self.last, late=(*self.last.late, (seat, ms)))
            self._unstored = [self.last]
        else:
            self._late += ((seat, ms),)

    def take(self) -> tuple[Entry, ...]:
        unstored, self._unstored = tuple(self._unstored), []
        return unstored
