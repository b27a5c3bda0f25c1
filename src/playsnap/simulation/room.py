"""One table and a virtual clock. It does for the table what the server does."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from random import Random

from playsnap.table.effects import Effects, Entry, Saved
from playsnap.table.messages import Request
from playsnap.table.seating import Seating
from playsnap.table.table import Table
from playsnap.table.views import News

NEVER = 2**53


class Room:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.table = Table(Saved(Seating()), [], random)
        self.now = 0
        self.entries: list[Entry] = []
        self.listeners: dict[str, Callable[[News], None]] = {}
        self._agenda: list[tuple[int, int, Callable[[], None]]] = []
        self._order = count()

    def at(self, when: int, action: Callable[[], None]) -> None:
        heappush(self._agenda, (max(when, self.now), next(self._order), action))

    def join(self, device: str, listener: Callable[[News], None]) -> None:
        self.carry_out(self.table.join(device, True, self.now))
        self.listeners[device] = listener
        for news in self.table.greeting():
            listener(news)

    def receive(self, device: str, message: Request) -> None:
        self.carry_out(self.table.receive(device, message, self.now))

    def step(self, until: int = NEVER) -> bool:
        """Go on to the next thing that happens. False if nothing does by `until`."""
        wake = self.table.wake
        tick_at = NEVER if wake is None else wake
        action_at = self._agenda[0][0] if self._agenda else NEVER
        when = min(tick_at, action_at)
        if when == NEVER or when > until:
            return False

        self.now = max(self.now, when)
        if action_at <= tick_at:
            heappop(self._agenda)[2]()
        else:
            self.carry_out(self.table.tick(self.now))
        return True

    def carry_out(self, effects: Effects) -> None:
        if effects.cleared:
            self.entries = []
        self.entries += effects.entries

        for news in effects.news:
            for listener in self.listeners.values():
                listener(news)
