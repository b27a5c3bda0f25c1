"""Every limit of the server. docs/hosting.md gives the reason for each."""

import time
from typing import NamedTuple

from playsnap.game.errors import SnapError


class LimitError(SnapError):
    """Too much or too fast. The same request may do later."""


class Rate(NamedTuple):
    burst: int
    per_s: float
    refusal: str = ""


PATH_BYTES = 255
MESSAGE_BYTES = 4_096
OUTBOX_BYTES = 65_536
HELLO_S = 10
HEARTBEAT_S = 20
IDLE_S = 30
CLIP_S = 5

CONNECTIONS_PER_ADDRESS = 500
SOCKETS = 10_000
SOCKETS_PER_ADDRESS = 200
WATCHERS = 40
TABLES = 20_000

MESSAGES = Rate(200, 40, "This device sent too many messages.")
WORK = Rate(12_000, 2_000)  # messages read, messages sent and moves stored
NEW_TABLES = Rate(200, 1 / 60, "Too many new tables. Try again in a minute.")
WRONG_CODES = Rate(100, 1 / 10, "Too many wrong codes. Try again in a minute.")
REQUESTS = Rate(3_000, 50, "Too many requests. Try again in a moment.")
CLIPS = Rate(10, 2, "Too many sounds to listen to.")
CLIPS_PER_ADDRESS = Rate(30, 8, CLIPS.refusal)

MOVES_PER_REQUEST = 20  # replaying this many costs about as much as serving one request


class Allowance:
    """A rate, kept for each key. It holds only the time at which each will have its burst back."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._whole_at: dict[str, float] = {}

    def wait_s(self, key: str = "") -> float:
        """How long until the key may spend again."""
        owed_s = self._whole_at.get(key, 0) - time.monotonic()
        return max(owed_s - (self._rate.burst - 0.5) / self._rate.per_s, 0)

    def check(self, key: str = "") -> None:
        if self.wait_s(key):
            raise LimitError(self._rate.refusal)

    def spend(self, key: str = "") -> None:
        self.check(key)
        self.charge(key, 1)

    def charge(self, key: str, amount: float) -> None:
        """For what is done already, and so cannot be refused."""
        start = max(self._whole_at.get(key, 0), time.monotonic())
        self._whole_at[key] = start + amount / self._rate.per_s

    def forget_rested(self) -> None:
        now = time.monotonic()
        self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}
