"""Asking every device for its calls before a showing ends, and not waiting for ever."""

from collections import defaultdict, deque
from collections.abc import Iterable

from playsnap.table.referee import Showing
from playsnap.table.views import Roll

OVERDUE_MS = 3_000
HURRIED_MS = 500
FETCHING_MS = 60_000  # for a game's photos: 26 of the largest take 42 s at 400 kbit/s
SLOW_MS = 700  # on average, over the last few answers
ANSWERS_KEPT = 5
# A page answers only the latest roll, so one that is left out needs a moment before the next.
WAY_BACK_MS = 100


class Delays:
    """How long each device has lately kept the table waiting, and whom it no longer waits for."""

    def __init__(self) -> None:
        self.slow: frozenset[str] = frozenset()
        self.fetching: frozenset[str] = frozenset()
        self._hurried: frozenset[str] = frozenset()
        self._late_ms: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=ANSWERS_KEPT))

    @property
    def holding_up(self) -> frozenset[str]:
        return self.slow | self.fetching

    def note(self, device: str, ms: int) -> None:
        if device in self.fetching:  # which says nothing of how it will keep up
            self.fetching -= {device}
            return
        if device in self._hurried or (ms <= SLOW_MS and device not in self._late_ms):
            return

        self._late_ms[device].append(max(ms, 0))
        if (sum(self._late_ms[device]) > SLOW_MS * ANSWERS_KEPT) != (device in self.slow):
            self.slow ^= {device}

    def hurry(self) -> None:
        self._hurried, self.slow = self._hurried | self.holding_up, frozenset()
        self.fetching = frozenset()

    def patience_ms(self, devices: Iterable[str]) -> int:
        if not self.fetching.isdisjoint(devices):
            return FETCHING_MS
        return HURRIED_MS if self._hurried.issuperset(devices) else OVERDUE_MS

    def wait_for_photos(self, devices: set[str]) -> bool:
        """Whether there is anyone to wait for."""
        self.fetching = frozenset(devices) - self._hurried
        return bool(self.fetching)


class RollCall:
    def __init__(self, delays: Delays) -> None:
        self.roll: Roll | None = None
        self.waiting: set[str] = set()
        self.left_out: set[str] = set()
        self._delays = delays
        self._asked = 0
        self._counts_from = 0  # an answer to this roll or a later one covers the open question
        self._due = 0  # when our own clock, and so every bot's, passes the time asked about
        self._dues: deque[tuple[int, int]] = deque(maxlen=32)  # of rolls that left someone out

    @property
    def wake(self) -> int:
        """When the open roll closes if no more is heard."""
        if self.waiting:
            return self._due + self._delays.patience_ms(self.waiting)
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
            self._dues.append((self._asked, self._due))
        self.roll = Roll(self._asked, since.number, ms)
        return self.roll

    def answer(self, device: str, number: int, now: int) -> None:
        # A higher number is from the last game.
        if self._counts_from <= number <= self._asked and device in self.waiting:
            self.waiting.remove(device)
            self._delays.note(device, now - self._due)

        # A device that is always overdue would otherwise hold up every other roll.
        if device in self.left_out:
            due = dict(self._dues).get(number)
            if due is not None and now <= due + self._delays.patience_ms([device]):
                self.left_out.remove(device)

    def excuse(self, device: str, now: int) -> None:
        """A device that has just come or gone has not heard the open roll.

        If it was left out it stays so, or it could hold up every card by coming again.
        """
        if device in self.waiting:
            self.waiting.remove(device)
            self._delays.note(device, now - self._due)

    def close(self) -> None:
        self.left_out |= self.waiting
        for device in self.left_out:
            self._delays.note(device, OVERDUE_MS if device in self.waiting else 0)
        self.void()

    def void(self) -> None:
        self.roll = None
        self.waiting = set()
        self._delays.fetching = frozenset()
