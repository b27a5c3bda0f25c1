"""Asking every device for its calls before a showing ends, and not waiting for ever."""

from collections import deque

from playsnap.table.referee import Showing
from playsnap.table.views import Roll

OVERDUE_MS = 3_000
# A page answers only the latest roll, so one that is left out needs a moment before the next.
WAY_BACK_MS = 100


class RollCall:
    def __init__(self) -> None:
        self.roll: Roll | None = None
        self.waiting: set[str] = set()
        self.left_out: set[str] = set()
        self._asked = 0
        self._counts_from = 0  # an answer to this roll or a later one covers the open question
        self._due = 0  # when our own clock, and so every bot's, passes the time asked about
        self._deadlines: deque[tuple[int, int]] = deque(maxlen=32)

    @property
    def wake(self) -> int:
        """When the open roll closes if no more is heard."""
        if self.waiting:
            return self._due + OVERDUE_MS
        return self._due + WAY_BACK_MS if self.left_out else self._due

    def ask(self, since: Showing, ms: int, devices: set[str], now: int) -> Roll | None:
        """Put a question in place of the open one. Gives the roll to send, if one is needed."""
        roll = self.roll
        if roll and roll.since == since.number and ms <= roll.ms:
            # Answers that are on their way cover this too: asking anew would cost a round trip.
            self.waiting &= devices
            if ms == roll.ms or self._due <= now:
                return None
        else:
            self.waiting = devices - self.left_out
            self._counts_from = self._asked + 1

        self._asked += 1
        self._due = max(since.at + ms, now)
        if self.left_out:
            self._deadlines.append((self._asked, self._due + OVERDUE_MS))
        self.roll = Roll(self._asked, since.number, ms)
        return self.roll

    def answer(self, device: str, number: int, now: int) -> None:
        if self._counts_from <= number <= self._asked:  # a higher one is from the last game
            self.waiting.discard(device)
        # A device that is always overdue would otherwise hold up every other roll.
        if device in self.left_out and now <= dict(self._deadlines).get(number, -1):
            self.left_out.remove(device)

    def excuse(self, device: str) -> None:
        """A device that has just come or gone has not heard the open roll.

        If it was left out it stays so, or it could hold up every card by coming again.
        """
        self.waiting.discard(device)

    def close(self) -> None:
        self.left_out |= self.waiting
        self.void()

    def void(self) -> None:
        self.roll = None
        self.waiting = set()
