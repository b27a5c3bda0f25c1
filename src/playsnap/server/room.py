"""A table that devices are connected to. It stores each change, and only then sends it."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable
from random import SystemRandom

from aiohttp import WSMsgType
from msgspec import json

from playsnap.game.errors import SnapError
from playsnap.server import limits
from playsnap.server.line import Line, Refusal, frame_of
from playsnap.store import Store, StoreError
from playsnap.table.effects import Effects, Saved
from playsnap.table.holds import Holds
from playsnap.table.messages import Message, Request
from playsnap.table.table import Table

RANDOM = SystemRandom()
log = logging.getLogger(__name__)


class Room:
    def __init__(self, code: str, saved: Saved, store: Store, holds: Holds) -> None:
        self._holds = holds
        self.code = code
        self.lines: dict[str, Line] = {}  # by device
        self._store = store
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0
        self._load(saved)

    def check_space(self, device: str) -> None:
        members = self.table.seating.members()
        watchers = self.lines.keys() - {*members, device}
        if device not in members and len(watchers) >= limits.WATCHERS:
            raise limits.LimitError("This table is full.")

    def join(self, line: Line, visible: bool) -> None:
        older = self.lines.get(line.device)
        self.lines[line.device] = line
        self._step(self.table.join, line.device, visible)
        if not line.closing:
            for news in self.table.greeting():
                line.tell(news)

        if older:
            line.tell(Refusal("This tab has taken over from your other one."))
            older.hang_up(Refusal("This table is now open in another tab.", final=True))

    def leave(self, line: Line) -> None:
        if self.lines.get(line.device) is line:
            del self.lines[line.device]
            self._step(self.table.leave, line.device)
        if not self.lines and self._timer:
            self._timer.cancel()

    def receive(self, line: Line, message: Request) -> int:
        """Gives the work that the message made: the moves stored and the messages sent."""
        if line.closing:
            return 0
        return self._step(self.table.receive, line.device, message)

    def close(self) -> None:
        """Hang up on everyone. With no lines it takes no more steps."""
        for line in self.lines.values():
            line.hang_up()
        self.lines = {}

    def _load(self, saved: Saved) -> None:
        entries = self._store.entries(self.code)
        self.table = Table(saved, entries, RANDOM, self._holds)
        self._stored = len(entries)

    def _step(self, step: Callable[..., Effects], *args: object) -> int:
        """Call a method of the table with these arguments and the time, and do what it asks."""
        now = time.monotonic_ns() // 1_000_000
        try:
            effects = step(*args, now)
            is_quiet = not (effects.news or effects.entries or effects.saved)  # most answers are
            work = 0 if is_quiet else self._store_and_tell(effects)
            self._wake_at(self.table.wake, now)
        except Exception as error:
            if isinstance(error, SnapError) and step == self.table.receive:
                raise  # a refusal, which has changed nothing
            log.exception("A table failed. Its devices will reconnect to what was stored.")
            self.close()  # so that nothing half done is ever stored
            return 0
        return work

    def _store_and_tell(self, effects: Effects) -> int:
        if effects.saved or effects.entries:
            position = 0 if effects.cleared else self._stored
            try:
                self._store.write(self.code, self.table.saved, effects, position)
            except StoreError as error:
                self._fall_back(error)
                return self._stored  # the work of replaying that many moves
            self._stored = position + len(effects.entries)

        self._tell(effects.news)
        if effects.saved:
            for device, line in self.lines.items():
                if not self.table.admits(device):
                    line.hang_up(Refusal("The host has removed you.", final=True))
        return len(effects.entries) + len(effects.news) * len(self.lines)

    def _fall_back(self, error: Exception) -> None:
        """Go back to what is stored, which is all that anyone has seen."""
        log.error("A table could not be saved: %s", error)
        before = self.table
        self._load(self._store.saved(self.code) or before.saved)
        self.table.visible.update(before.visible)
        self.table.seating.host = self.table.seating.host or before.seating.host
        if self.table.play and self.table.play.view.paused:
            self.table.play.view.paused = "disk"
        self._tell([*self.table.greeting(), Refusal(f"Snap cannot save: {error}.")])

    def _tell(self, messages: Iterable[Message]) -> None:
        for message in messages:
            frame = frame_of(WSMsgType.TEXT, json.encode(message))
            for line in self.lines.values():
                line.send(frame)

    def _wake_at(self, wake: int | None, now: int) -> None:
        """A timer that is set too early is left alone: a needless tick costs less than a reset."""
        if wake is None or (self._timer and self._timer_at <= wake):
            return
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later((wake - now) / 1_000, self._ring)
        self._timer_at = wake

    def _ring(self) -> None:
        self._timer = None
        if self.lines:
            self._step(self.table.tick)
