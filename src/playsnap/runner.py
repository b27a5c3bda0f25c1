"""Running one table for its devices: first store each change, and only then send it.

The server, the simulation and the tests all run this. Each brings its own clock, store and clients.
"""

import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from playsnap.game.errors import LimitError, SnapError
from playsnap.store import StaleError, Store, StoredTable, StoreError
from playsnap.table.effects import Effects
from playsnap.table.holds import HOLDS, Holds
from playsnap.table.messages import Ping, Request, Visible
from playsnap.table.table import Table
from playsnap.table.views import News, Pong, Refusal, View, Welcome, refusal
from playsnap.words import say

TAKEN_OVER = say("taken_over", "This tab has taken over from your other one.")
OPEN_ELSEWHERE = say("open_elsewhere", "This table is now open in another tab.")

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


class Visit(NamedTuple):
    """How a device came to the table."""

    client: Client
    visible: bool = True
    key: str = ""
    link: str | None = None  # to the table, without its key
    address: str = ""
    gives_way: bool = False  # to a connection that the device has already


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
        self.changes = 0  # the writes that changed the moves
        self.work = 0  # the moves stored or replayed, and the messages sent

        self._knocking: dict[str, Visit] = {}  # by device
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

    def join(self, visit: Visit) -> None:
        self._take(partial(self._join, visit))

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
        self.is_closed = True
        self._wake_at(None)
        for device in [*self.clients, *self._knocking]:
            self._put_out(device)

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

    def _join(self, visit: Visit) -> None:
        client, table, now = visit.client, self.table, self._clock.now()
        if self.is_closed or self._outage:
            client.hang_up(self._outage)
            return

        if visit.gives_way and (client.device in self.clients or client.device in self._knocking):
            client.hang_up(refusal(OPEN_ELSEWHERE))  # not final: that one may be its own, and dead
            return

        try:
            if is_let_in := table.room.lets_in(client.device, visit.key):
                effects = table.join(client.device, visit.visible, now)
            else:
                effects = table.knock(client.device, visit.address, now)
        except SnapError as error:
            client.hang_up(refusal(error, final=not isinstance(error, LimitError)))
            return

        takes_over = client.device in self.clients
        self._put_out(client.device, refusal(OPEN_ELSEWHERE, final=True))
        if is_let_in:
            self.clients[client.device], key = client, table.room.access.key
            client.send(Welcome(client.device, visit.link and f"{visit.link}#key={key}", key))
        else:
            self._knocking[client.device] = visit
        if takes_over:
            client.send(refusal(TAKEN_OVER))
        self._carry_out(effects, client)

    def _receive(self, client: Client, message: Request) -> None:
        if self.clients.get(client.device) is not client:
            self._receive_outside(client, message)
            return
        if self._outage:
            client.send(Pong() if isinstance(message, Ping) else self._outage)
            return

        try:
            effects = self.table.receive(client.device, message, self._clock.now())
        except SnapError as error:
            client.send(refusal(error))
        else:
            self._carry_out(effects, client)

    def _receive_outside(self, client: Client, message: Request) -> None:
        if not self._is_knocking(client):
            return
        if isinstance(message, Ping):
            client.send(Pong())
        elif isinstance(message, Visible):
            visit = self._knocking[client.device]
            self._knocking[client.device] = visit._replace(visible=message.visible)

    def _is_knocking(self, client: Client) -> bool:
        return client.device in self._knocking and self._knocking[client.device].client is client

    def _leave(self, client: Client) -> None:
        if self.clients.get(client.device) is client or self._is_knocking(client):
            self._forget(client.device)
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
            self.changes += bool(write.clears or write.entries)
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

        for device, news in effects.told:
            if client := self.clients.get(device):
                client.send(news)

        for device, why in effects.removed:
            self._put_out(device, why)

        for device in effects.let_in:
            if visit := self._knocking.pop(device, None):
                self._steps.appendleft(partial(self._join, visit))  # before it can have left

        self._wake_at(effects.wake if self.clients else None)

    def _reload(self, lost: Effects, asker: Client | None, error: StoreError) -> None:
        if isinstance(error, StaleError) or self.is_closed:
            self._give_up()
            return

        log.error("A table could not be saved: %s", error)
        # The table has let these go, but they may come again.
        for device in (*dict(lost.removed), *lost.let_in):
            self._put_out(device)

        why, unanswered = cannot_save(error), asker if lost.reply else None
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
        if client := self._forget(device):
            client.hang_up(why)

    def _forget(self, device: str) -> Client | None:
        visit = self._knocking.pop(device, None)
        return visit.client if visit else self.clients.pop(device, None)

    def _wake_at(self, wake: int | None) -> None:
        if wake == self._wake:
            return

        if self._timer:
            self._timer.cancel()
        self._timer = None if wake is None else self._clock.call_at(wake, self._ring)
        self._wake = wake


def cannot_save(error: StoreError) -> Refusal:
    """The cause is in the database's own English, so no other language has it."""
    coded = refusal(say("cannot_save", "Snap cannot save just now."))
    return replace(coded, reason=f"Snap cannot save: {error}.")


def _halted(view: View) -> View:
    still = replace(view, flipped=(), turned=(), verdict=None, roll=None)
    return replace(still, event="pause", paused="disk", since=view.showing)
