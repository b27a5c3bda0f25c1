"""Every limit of the server. docs/hosting.md gives the reason for each."""

import time
from typing import NamedTuple

from playsnap.game.errors import SnapError


class LimitError(SnapError):
    """Too much or too fast. The same request may do later."""


class Rate(NamedTuple):
    burst: int
    per_s: float
    refusal: str


MESSAGE_BYTES = 4_096
OUTBOX_BYTES = 65_536
HELLO_S = 10
HEARTBEAT_S = 20

SOCKETS = 10_000
SOCKETS_PER_ADDRESS = 200
WATCHERS = 40
TABLES = 20_000

MESSAGES = Rate(200, 40, "This device sent too many messages.")
NEW_TABLES = Rate(200, 1 / 60, "Too many new tables. Try again in a minute.")
WRONG_CODES = Rate(100, 1 / 10, "Too many wrong codes. Try again in a minute.")
REQUESTS = Rate(3_000, 50, "Too many requests. Try again in a moment.")
CLIPS = Rate(10, 2, "Too many sounds to listen to.")

MOVES_PER_REQUEST = 20  # replaying this many costs about as much as serving one request
MOVES_PER_MESSAGE = 5  # and making this many, about as much as reading one message


class Allowance:
    """A rate, kept for each key. It holds only the time at which each will have its burst back."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._whole_at: dict[str, float] = {}

    def check(self, key: str = "") -> None:
        owed = (self._whole_at.get(key, 0) - time.monotonic()) * self._rate.per_s
        if owed > self._rate.burst - 1:
            raise LimitError(self._rate.refusal)

    def spend(self, key: str = "", amount: float = 1) -> None:
        self.check(key)
        start = max(self._whole_at.get(key, 0), time.monotonic())
        self._whole_at[key] = start + amount / self._rate.per_s

    def forget_rested(self) -> None:
        now = time.monotonic()
        self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}
