"""When to tell of a change. Guests can make them faster than a thin line carries."""

from typing import Generic, TypeVar

EVERY_MS = 500

Value = TypeVar("Value")


class Throttle(Generic[Value]):
    def __init__(self, latest: Value, burst: int) -> None:
        self.latest = latest  # told or not
        self.due_at: int | None = None  # when one that is held back may be told
        self._burst_ms = (burst - 1) * EVERY_MS
        self._rested_at = 0  # when the whole burst will be allowed again

    def update(self, latest: Value, is_urgent: bool, now: int) -> tuple[Value, ...]:
        """Gives what is to be told now."""
        if latest is not self.latest and latest != self.latest:
            self.latest, self.due_at = latest, self._rested_at - self._burst_ms
        if self.due_at is None or not (is_urgent or now >= self.due_at):
            return ()

        self.due_at = None
        if not is_urgent:
            self._rested_at = max(self._rested_at, now) + EVERY_MS
        return (self.latest,)
