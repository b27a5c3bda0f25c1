"""A game's entries, on their way to the store. It keeps no more than the last one."""

from collections.abc import Sequence

from msgspec.structs import replace

from playsnap.table.effects import Entry


class Log:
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
