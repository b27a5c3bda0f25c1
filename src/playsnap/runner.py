"""Running one table for its devices: first store each change, and only then send it.

The server, the simulation and the tests all run this. Each brings its own clock, store and clients.
"""

import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Protocol

from playsnap.game.errors import LimitError, SnapError
from playsnap.store import StaleError, Store, StoredTable, StoreError
from playsnap.table.effects import Effects
from playsnap.table.holds import HOLDS, Holds
from playsnap.table.messages import Request
from playsnap.table.table import Table
from playsnap.table.views import News, Refusal, Welcome

TAKEN_OVER = "This tab has taken over from your other one."
OPEN_ELSEWHERE = "This table is now open in another tab."

log = logging.getLogger(__name__)


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """In milliseconds."""

    def now(self) -> int: ...

    def call_at(self, when: int, action: Callable[[], None]) -> Timer: ...


class Client(Protocol):
    """One device's connection. Neither method waits or fails."""

    device: str

    def send(self, news: News) -> None: ...

    def hang_up(self, why: Refusal | None = None) -> None: ...


class Runner:
    """It takes one step at a time, in order. While a write is under way, the next step waits.

    So the table is never more than one write ahead of the store, and no device is ahead at all.
    """

    def __init__(
        self,
        code: str,
        stored: StoredTable,
        store: Store,
        clock: Clock,
        random: Random,
        holds: Holds = HOLDS,
    ) -> None:
        self.code = code
        self.table = Table(stored.state, stored.entries, random, holds)
        self.clients: dict[str, Client] = {}  # by device
        self.is_closed = False
        self.work = 0  # the moves stored or replayed, and the messages sent

        self._version = stored.version
        self._store = store
        self._clock = clock
        self._steps: deque[Callable[[], None]] = deque()
        self._is_stepping = False
        self._is_writing = False
        self._timer: Timer | None = None
        self._wake: int | None = None

    @property
    def is_idle(self) -> bool:
        """Whether it can be dropped: nobody is here, and all that was done is stored."""
        return self.is_closed or not (self.clients or self._steps or self._is_writing)

    def join(self, client: Client, visible: bool, invitation: str | None = None) -> None:
        self._take(partial(self._join, client, visible, invitation))

    def receive(self, client: Client, message: Request) -> None:
        self._take(partial(self._receive, client, message))

    def leave(self, client: Client) -> None:
        self._take(partial(self._leave, client))

    def close(self) -> None:
        """Hang up on everyone, and do nothing more. They will reconnect to what is stored."""
        clients, self.clients, self.is_closed = self.clients, {}, True
        self._wake_at(None)
        for client in clients.values():
            client.hang_up()

    def _take(self, step: Callable[[], None]) -> None:
        self._steps.append(step)
        self._go_on()

    def _go_on(self) -> None:
        if self._is_stepping:
            return

        self._is_stepping = True
        while self._steps and not self._is_writing:
            try:
                self._steps.popleft()()
            except Exception:
                log.exception("A table failed. Its devices will reconnect to what was stored.")
                self.close()  # so that nothing half done is ever stored
        self._is_stepping = False

    def _join(self, client: Client, visible: bool, invitation: str | None) -> None:
        if self.is_closed:
            client.hang_up()
            return

        try:
            effects = self.table.join(client.device, visible, self._clock.now())
        except SnapError as error:
            client.hang_up(Refusal(str(error), final=not isinstance(error, LimitError)))
            return

        older, self.clients[client.device] = self.clients.get(client.device), client
        client.send(Welcome(client.device, invitation))
        if older:
            client.send(Refusal(TAKEN_OVER))
            older.hang_up(Refusal(OPEN_ELSEWHERE, final=True))
        self._carry_out(effects, client)

    def _receive(self, client: Client, message: Request) -> None:
        if self.clients.get(client.device) is not client:
            return

        try:
            effects = self.table.receive(client.device, message, self._clock.now())
        except SnapError as error:
            client.send(Refusal(str(error)))
        else:
            self._carry_out(effects, client)

    def _leave(self, client: Client) -> None:
        if self.clients.get(client.device) is client:
            del self.clients[client.device]
            self._carry_out(self.table.leave(client.device, self._clock.now()))

    def _ring(self) -> None:
        self._timer = self._wake = None
        self._take(self._tick)

    def _tick(self) -> None:
        if self.clients:
            self._carry_out(self.table.tick(self._clock.now()))

    def _carry_out(self, effects: Effects, asker: Client | None = None) -> None:
        if write := effects.write:
            self._is_writing = True
            self.work += len(write.entries)
            self._store.write(self.code, self._version, write, partial(self._done, effects, asker))
        else:
            self._send(effects, asker)

    def _done(self, effects: Effects, asker: Client | None, error: StoreError | None) -> None:
        self._is_writing = False
        if error:
            self._steps.appendleft(partial(self._fall_back, effects, error))
        else:
            self._version += 1
            self._steps.appendleft(partial(self._send, effects, asker))
        self._go_on()

    def _send(self, effects: Effects, asker: Client | None = None) -> None:
        if asker and not self.is_closed:
            self.work += len(effects.reply)
            for news in effects.reply:
                asker.send(news)

        for news in effects.news:
            self.work += len(self.clients)
            for client in self.clients.values():
                client.send(news)

        for device, reason in effects.removed:
            self._put_out(device, Refusal(reason, final=True))

        self._wake_at(effects.wake if self.clients else None)

    def _fall_back(self, lost: Effects, error: StoreError) -> None:
        stored = None if isinstance(error, StaleError) else self._store.load(self.code)
        if not stored or stored.version != self._version:
            log.warning("A table has another writer. Its devices will reconnect to that.")
            self.close()
            return

        log.error("A table could not be saved: %s", error)
        for device, _ in lost.removed:  # the table has let them go, but they may come again
            self._put_out(device)

        self.work += len(stored.entries)
        self._send(self.table.fall_back(stored.state, stored.entries))
        for client in self.clients.values():
            client.send(Refusal(f"Snap cannot save: {error}."))

    def _put_out(self, device: str, why: Refusal | None = None) -> None:
        if client := self.clients.pop(device, None):
            client.hang_up(why)

    def _wake_at(self, wake: int | None) -> None:
        if wake != self._wake:
            if self._timer:
                self._timer.cancel()
            self._timer = None if wake is None else self._clock.call_at(wake, self._ring)
            self._wake = wake
