"""A clock that jumps to the next thing that happens."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from msgspec import Struct

NEVER = 2**53


class Appointment(Struct):
    action: Callable[[], None] | None

    def cancel(self) -> None:
        self.action = None


class VirtualClock:
    def __init__(self) -> None:
        self._now = 0
        self._agenda: list[tuple[int, bool, int, Appointment]] = []
        self._order = count()

    def now(self) -> int:
        return self._now

    def at(self, when: int, action: Callable[[], None], last: bool = False) -> Appointment:
        appointment = Appointment(action)
        heappush(self._agenda, (max(when, self._now), last, next(self._order), appointment))
        return appointment

    def call_at(self, when: int, action: Callable[[], None]) -> Appointment:
        """For the runner, which wakes after whatever people do in the same millisecond."""
        return self.at(when, action, last=True)

    def step(self, until: int = NEVER) -> bool:
        """Go on to the next thing that happens. False if nothing does by `until`."""
        while self._agenda and self._agenda[0][0] <= until:
            when, _, _, appointment = heappop(self._agenda)
            if appointment.action:
                self._now = when
                appointment.action()
                return True
        return False

    def run(self, ms: int) -> None:
        until = self._now + ms
        while self.step(until):
            pass
        self._now = until
