"""Every limit of the server. docs/hosting.md gives the reason for each."""

import time
from collections import Counter
from typing import NamedTuple

from playsnap.game.errors import LimitError
from playsnap.words import say


class Rate(NamedTuple):
    burst: int
    per_s: float
    refusal: str = ""


PATH_BYTES = 255
MESSAGE_BYTES = 131_072
CALL_BYTES = 1_048_576
OUTBOX_BYTES = 2 * MESSAGE_BYTES
HELLO_S = 10
HEARTBEAT_S = 20
IDLE_S = 30
CLIP_S = 5
PHOTO_S = 20

CONNECTIONS_PER_ADDRESS = 500
SOCKETS = 10_000
SOCKETS_PER_ADDRESS = 200
TABLES = 20_000
PHOTOS_KEPT = 10_000

MESSAGES = Rate(200, 40, say("many_messages", "This device sent too many messages."))
WORK = Rate(12_000, 2_000)  # messages read, messages sent and moves stored
WORK_PER_DEVICE = Rate(4_000, 400)
REPLAYS = Rate(250_000, 2_000)  # stored moves that are gone through again
NEW_TABLES = Rate(200, 1 / 60, say("many_tables", "Too many new tables. Try again in a minute."))
WRONG_CODES = Rate(100, 1 / 10, say("many_codes", "Too many wrong codes. Try again in a minute."))
REQUESTS = Rate(3_000, 50, say("many_requests", "Too many requests. Try again in a moment."))
CLIPS = Rate(10, 2, say("many_sounds", "Too many sounds to listen to."))
CLIPS_PER_ADDRESS = Rate(30, 3, CLIPS.refusal)
PHOTOS = Rate(2_000, 1 / 5, say("many_photos", "Too many photos. Try again in a minute."))


class Allowance:
    """A rate, kept for each key. It holds only the time at which each will have its burst back."""

    def __init__(self, rate: Rate) -> None:
        self._each_s = 1 / rate.per_s
        self._burst_s = (rate.burst - 0.5) / rate.per_s
        self._refusal = rate.refusal
        self._whole_at: dict[str, float] = {}

    def is_spent(self, key: str) -> bool:
        return self._whole_at.get(key, 0) > time.monotonic() + self._burst_s

    def check(self, key: str) -> None:
        if self.is_spent(key):
            raise LimitError(self._refusal)

    def spend(self, key: str = "") -> None:
        self.check(key)
        self.charge(key, 1)

    def charge(self, key: str, amount: float) -> bool:
        """For what is done already, and so cannot be refused. Gives whether it is now spent."""
        now = time.monotonic()
        self._whole_at[key] = whole_at = (
            max(self._whole_at.get(key, 0), now) + amount * self._each_s
        )
        return whole_at > now + self._burst_s

    def forget_rested(self) -> None:
        now = time.monotonic()
        self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}


class Usage:
    """What each address has open, and has lately used."""

    def __init__(self) -> None:
        self.connections: Counter[str] = Counter()
        self.sockets: Counter[str] = Counter()
        self.requests = Allowance(REQUESTS)
        self.work = Allowance(WORK)
        self.work_by_device = Allowance(WORK_PER_DEVICE)
        self.replays = Allowance(REPLAYS)
        self.new_tables = Allowance(NEW_TABLES)
        self.wrong_codes = Allowance(WRONG_CODES)
        self.clips = Allowance(CLIPS)  # by device
        self.clips_by_address = Allowance(CLIPS_PER_ADDRESS)
        self.photos = Allowance(PHOTOS)

    def forget_rested(self) -> None:
        self.connections, self.sockets = +self.connections, +self.sockets
        for allowance in vars(self).values():
            if isinstance(allowance, Allowance):
                allowance.forget_rested()
