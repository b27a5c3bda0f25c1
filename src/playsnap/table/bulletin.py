"""When to tell everyone of a new setup. Guests can change it faster than a thin line carries."""

from playsnap.table.views import Setup

BURST = 20
EVERY_MS = 500


class Bulletin:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup  # as things stand, told or not
        self.due_at: int | None = None  # when one that is held back may be told
        self._rested_at = 0  # when the whole burst will be allowed again

    def update(self, setup: Setup, is_urgent: bool, now: int) -> tuple[Setup, ...]:
        """Gives what is to be told now."""
        if setup != self.setup:
            self.setup, self.due_at = setup, self._rested_at - (BURST - 1) * EVERY_MS
        if self.due_at is None or not (is_urgent or now >= self.due_at):
            return ()

        self.due_at = None
        if not is_urgent:
            self._rested_at = max(self._rested_at, now) + EVERY_MS
        return (setup,)
