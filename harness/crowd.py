"""Many tables of four players, who flip once a second and all race for each match."""

import asyncio
import gc
import random
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial

from harness.player import Player, home, new_table
from harness.prepared import PACE_MS, SEATS, TOKENS
from playsnap.table.messages import Configure, Host, Sit
from playsnap.table.views import News, View

AT_ONCE = 50  # tables that connect together


@dataclass
class Tally:
    flips: int = 0
    races: int = 0
    heard: int = 0
    waits_ms: list[float] = field(default_factory=list)  # last answer, to the card at all four


class Crowd:
    def __init__(self, url: str, auto_flip: bool = False) -> None:
        self.url = url
        self.auto_flip = auto_flip
        self.tables: list[Table] = []
        self.tally = Tally()

    @property
    def players(self) -> list[Player]:
        return [player for table in self.tables for player in table.players]

    def errors(self) -> int:
        """Refusals, lost connections, and tables that show nothing for longer than any hold."""
        stalled = sum(table.shown_at < time.monotonic() - 5 for table in self.tables)
        return stalled + sum(len(p.refusals) + p.listening.done() for p in self.players)

    @asynccontextmanager
    async def seated(self, count: int, stored: Sequence[str] = ()) -> AsyncIterator[None]:
        """Add tables for the length of the block. They resume the `stored` games, if given."""
        first = len(self.tables)
        tables = [Table(self, home(first + number)) for number in range(count)]
        codes: Sequence[str | None] = stored or [None] * count

        gc.disable()  # our own pauses would be counted against the server
        try:
            for at in range(0, count, AT_ONCE):
                batch = zip(tables[at : at + AT_ONCE], codes[at:], strict=False)
                await asyncio.gather(*(table.gather(code) for table, code in batch))
            for table in tables:
                table.begin(Host("resume" if stored else "deal"))
            self.tables += tables
            yield
        finally:
            del self.tables[first:]
            # All at once: one by one, each would wait its turn behind the tables still playing.
            await asyncio.gather(*(player.leave() for table in tables for player in table.players))
            gc.enable()


class Table:
    def __init__(self, crowd: Crowd, address: str) -> None:
        self.crowd = crowd
        self.address = address
        self.players: list[Player] = []
        self.shown_at = time.monotonic()
        self._showing = 0
        self._seen_by = 0
        self._answered_at = 0.0

    async def gather(self, stored: str | None) -> None:
        url, sit = self.crowd.url, Sit(auto_flip=self.crowd.auto_flip)
        code = stored or await new_table(url, self.address)
        for token in TOKENS:
            player = Player(url, code, sit, self.address)
            player.token = token
            await player.arrive()
            self.players.append(player)
            player.onlookers.append(partial(self._look, player))

        self.players[0].send(Configure(pace_ms=PACE_MS))

    def begin(self, order: Host) -> None:
        """At a random moment, so that the tables do not all flip together."""
        host, self.shown_at = self.players[0], time.monotonic()
        host.later(time.monotonic() + random.random(), partial(host.send, order))

    def _look(self, player: Player, view: News) -> None:
        self.crowd.tally.heard += 1
        if not isinstance(view, View) or view.paused:
            return

        now = time.monotonic()
        self._count(view, now)
        if view.winners:
            if player is self.players[0]:
                self.begin(Host("deal"))
        elif view.matches:
            if player.seat not in view.out:
                player.later(now + random.uniform(0.25, 0.55), player.call)
        elif view.turn == player.seat and not view.roll:
            player.later(now + PACE_MS / 1_000, player.flip)

    def _count(self, view: View, now: float) -> None:
        if view.showing > self._showing:
            self._showing, self._seen_by, self.shown_at = view.showing, 0, now
            self._answered_at = max(player.answered_at for player in self.players)

        self._seen_by += view.showing == self._showing
        if self._seen_by == SEATS:
            tally = self.crowd.tally
            tally.races += view.event == "race"
            tally.flips += view.event == "flip"
            if view.event == "flip" and self._answered_at:
                tally.waits_ms.append((now - self._answered_at) * 1_000)
