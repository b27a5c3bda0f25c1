"""The journey: each character's way to play, and how it takes its speed from one child."""

from collections import deque
from statistics import median
from typing import Literal, TypeAlias

from msgspec import Struct

from playsnap.game.rules import Rules
from playsnap.table.characters import ADULT_MS, CHARACTERS, EQUAL_MS, plain_ms

Way: TypeAlias = Literal[
    "one_pile",
    "own_piles",
    "slap",
    "pool",
    "forfeit",
    "speed",
    "animals",
    "slap_one_pile",
    "speed_slap",
    "classic",
]


class Stop(Struct, frozen=True):
    way: Way
    rules: Rules
    lag: float  # how many times as long it takes as one who would be the child's equal


STOPS = dict(
    zip(
        CHARACTERS,
        [
            Stop("one_pile", Rules("shared", false_snap="none", lively=True), 1.7),
            Stop("own_piles", Rules(false_snap="none", lively=True), 1.45),
            Stop("slap", Rules(call="slap", false_snap="none", lively=True), 1.3),
            Stop("pool", Rules(lively=True), 1.15),
            Stop("forfeit", Rules(false_snap="pay_one", lively=True), 1.1),
            Stop("speed", Rules(flips="together", lively=True), 1.05),
            Stop("animals", Rules(call="animal", lively=True), 1),
            Stop("slap_one_pile", Rules("shared", call="slap", lively=True), 0.92),
            Stop("speed_slap", Rules(flips="together", call="slap", lively=True), 0.85),
            Stop("classic", Rules(), 0.95),
        ],
        strict=True,
    )
)

UNTIMED_MS = 1_500  # until she has called, anyone may be four years old
SLOWEST_MS = 6_000  # a longer time is a glance away
UNHURRIED_MS = 1_200  # a child who takes longer than this plays fewer cards
TIMES_KEPT = 7
SPARE_MS = 2_000  # times have a long tail, so a card shows for twice hers, or for this much more
EASING = 1.08  # for each game in a row that she has lost, so that everyone gets through


class Reflexes:
    """A child's latest plain times, beginning with what her device knew."""

    def __init__(self, typical_ms: int | None) -> None:
        known = [min(typical_ms, SLOWEST_MS)] * 3 if typical_ms else []
        self._times = deque[float](known, TIMES_KEPT)

    @property
    def typical_ms(self) -> float:
        return median(self._times or [UNTIMED_MS])

    def note(self, ms: int, slower_ms: int) -> None:
        self._times.append(min(plain_ms(ms, slower_ms), SLOWEST_MS))

    def card_ms(self, slower_ms: int) -> int:
        plain = self.typical_ms + min(self.typical_ms, SPARE_MS)
        return round(plain * (ADULT_MS + slower_ms) / ADULT_MS)

    def slowness(self, bot: int, losses: int) -> float:
        """For a character, whose manner stays its own."""
        equal = CHARACTERS[bot].slowness * self.typical_ms / EQUAL_MS[bot]
        return equal * STOPS[bot].lag * EASING**losses


def stars_for(has_won: bool, false_snaps: int, streak: int) -> int:
    """One for the win, and with it one for no false snap and one for three snaps in a row."""
    return has_won * (1 + (not false_snaps) + (streak >= 3))
