"""Which character suits a person next, from how their game against one went."""

from math import log

from playsnap.table.characters import CHARACTERS
from playsnap.table.messages import FIRST_CHARACTER, LAST_CHARACTER

FIRST_OPPONENT = FIRST_CHARACTER + 2  # a four-year-old can beat it, and an older player soon will

# The typical time of a person who has an even game against each, from simulation.
EQUAL_MS = dict(
    zip(CHARACTERS, (1_750, 1_450, 1_260, 1_100, 960, 830, 690, 560, 480, 420), strict=True)
)
ADULT_MS = 480


def next_opponent(
    bot: int, has_won: bool, was_routed: bool, typical_ms: int | None, slower_ms: int = 0
) -> int:
    """A win always leads up, and a loss never does. A game has too few races to go by those.

    `slower_ms` is how much longer this game's cards and calls take an adult than plain ones.
    """
    if typical_ms is None:
        suited = bot - 2
    else:
        plain_ms = max(typical_ms, 1) * ADULT_MS / (ADULT_MS + slower_ms)
        suited = min(EQUAL_MS, key=lambda rung: abs(log(EQUAL_MS[rung] / plain_ms)))

    # One who is quick enough but inattentive would otherwise lose to the same character for ever.
    suited = max(suited, bot + 1) if has_won else min(suited, bot - was_routed)
    return min(max(suited, FIRST_CHARACTER), LAST_CHARACTER)
