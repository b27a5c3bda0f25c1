"""Running one table for its devices: first store each change, and only then send it.

The server, the simulation and the tests all run this. Each brings its own clock, store and clients.
"""

import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Protocol

from msgspec.structs import replace

from playsnap.game.errors import LimitError, SnapError
from playsnap.store import StaleError, Store, StoredTable, StoreError
from playsnap.table.effects import Effects
from playsnap.table.holds import HOLDS, Holds
from playsnap.table.messages import Ping, Request
from playsnap.table.table import Table
from playsnap.table.views import News, Pong, Refusal, View, Welcome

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
        self.is_waiting = False  # for the store
        self.version = stored.version
        self.changes = 0  # the writes that were not empty
        self.work = 0  # the moves stored or replayed, and the messages sent

        self._store = store
        self._clock = clock
        self._steps: deque[Callable[[], None]] = deque()
        self._is_stepping = False
        self._timer: Timer | None = None
        self._wake: int | None = None
        self._shown: View | None = None
        self._outage: Refusal | None = None  # while the store can be neither written nor read

    @property
    def is_idle(self) -> bool:
        """Whether it can be dropped: nobody is here, and all that was done is stored."""
        return self.is_closed or not (self.clients or self._steps or self.is_waiting)

    def join(self, client: Client, visible: bool, invitation: str | None = None) -> None:
        self._take(partial(self._join, client, visible, invitation))

    def receive(self, client: Client, message: Request) -> None:
        self._take(partial(self._receive, client, message))

    def leave(self, client: Client) -> None:
        self._take(partial(self._leave, client))

    def then(self, action: Callable[[], None]) -> None:
        """Act once all that has been asked so far is done."""
        self._take(action)

    def check(self, asked_at: int, found: int | None) -> None:
        """Take the version that was found in the store, which was asked when ours was `asked_at`.

        A table that writes learns from that whether it is still ours. This is for one that rests.
        """
        has_rested = self.version == asked_at and not self.is_waiting
        if has_rested and (found != asked_at or self._outage):
            self.close()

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
        while self._steps and not self.is_waiting:
            try:
                self._steps.popleft()()
            except Exception:
                log.exception("A table failed. Its devices will reconnect to what was stored.")
                self.is_waiting = False
                self.close()  # so that nothing half done is ever stored
        self._is_stepping = False

    def _join(self, client: Client, visible: bool, invitation: str | None) -> None:
        if self.is_closed or self._outage:
            client.hang_up(self._outage)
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
        if self._outage:
            client.send(Pong() if isinstance(message, Ping) else self._outage)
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
            if not self._outage:
                self._carry_out(self.table.leave(client.device, self._clock.now()))

    def _ring(self) -> None:
        self._timer = self._wake = None
        self._take(self._tick)

    def _tick(self) -> None:
        if self.clients and not self._outage:
            self._carry_out(self.table.tick(self._clock.now()))

    def _carry_out(self, effects: Effects, asker: Client | None = None) -> None:
        if write := effects.write:
            self.is_waiting = True
            self.work += len(write.entries)
            self.changes += bool(write.state or write.entries)
            self._store.write(self.code, self.version, write, partial(self._done, effects, asker))
        else:
            self._send(effects, asker)

    def _done(self, effects: Effects, asker: Client | None, error: StoreError | None) -> None:
        if error:
            self._resume(partial(self._reload, effects, asker, error))
        else:
            self.version += 1
            self._resume(partial(self._send, effects, asker))

    def _resume(self, step: Callable[[], None]) -> None:
        self.is_waiting = False
        self._steps.appendleft(step)
        self._go_on()

    def _send(self, effects: Effects, asker: Client | None = None) -> None:
        if asker and not self.is_closed:
            self.work += len(effects.reply)
            for news in effects.reply:
                asker.send(news)

        for news in effects.news:
            self._send_all(news)

        for device, reason in effects.removed:
            self._put_out(device, Refusal(reason, final=True))

        self._wake_at(effects.wake if self.clients else None)

    def _reload(self, lost: Effects, asker: Client | None, error: StoreError) -> None:
        if isinstance(error, StaleError) or self.is_closed:
            self._give_up()
            return

        log.error("A table could not be saved: %s", error)
        for device, _ in lost.removed:  # the table has let them go, but they may come again
            self._put_out(device)

        why, unanswered = Refusal(f"Snap cannot save: {error}."), asker if lost.reply else None
        fall_back = partial(self._fall_back, why, unanswered)
        self.is_waiting = True
        self._store.reload(self.code, lambda stored: self._resume(partial(fall_back, stored)))

    def _fall_back(
        self, why: Refusal, unanswered: Client | None, stored: StoredTable | StoreError | None
    ) -> None:
        if isinstance(stored, StoreError):
            self._halt(why, unanswered)
        elif stored and stored.version == self.version:
            self.work += len(stored.entries)
            self._send(self.table.fall_back(stored.state, stored.entries))
            self._send_all(why)
        else:
            self._give_up()  # the other writer may be our own write, whose answer was lost

    def _halt(self, why: Refusal, unanswered: Client | None) -> None:
        """The table is ahead, and cannot go back. Pause what was last shown, until a check."""
        self._outage = why
        self._wake_at(None)
        if unanswered:
            self._put_out(unanswered.device, why)

        if (view := self._shown) and not (view.paused or view.winners):
            self._send_all(_halted(view))
        self._send_all(why)

    def _give_up(self) -> None:
        if not self.is_closed:
            log.warning("A table has another writer. Its devices will reconnect to that.")
        self.close()

    def _send_all(self, news: News) -> None:
        if isinstance(news, View):
            self._shown = news

        self.work += len(self.clients)
        for client in self.clients.values():
            client.send(news)

    def _put_out(self, device: str, why: Refusal | None = None) -> None:
        if client := self.clients.pop(device, None):
            client.hang_up(why)

    def _wake_at(self, wake: int | None) -> None:
        # A timer that is early is left to ring for nothing, which saves about 3% of a server's CPU.
        if wake is not None and self._wake is not None and self._wake <= wake:
            return

        if self._timer:
            self._timer.cancel()
        self._timer = None if wake is None else self._clock.call_at(wake, self._ring)
        self._wake = wake


def _halted(view: View) -> View:
    still = replace(view, flipped=(), turned=(), verdict=None, roll=None)
    return replace(still, event="pause", paused="disk", since=view.showing)
