"""The ladder: bots with a name and a manner, from the slowest up, and which suits a person next."""

from collections.abc import Callable
from math import log
from typing import TypeAlias

from msgspec import Struct

from playsnap.table.messages import FIRST_CHARACTER, LAST_CHARACTER

# Whether a character is in its mood: from its seat, the cards that each seat holds, and the number
# of the showing. It sees no face, so a mood never hints at a match.
When: TypeAlias = Callable[[int, list[int], int], bool]


def never(seat: int, held: list[int], showing: int) -> bool:
    return False


def now_and_then(seat: int, held: list[int], showing: int) -> bool:
    return showing // 8 % 3 == 2


def ahead(seat: int, held: list[int], showing: int) -> bool:
    return held[seat] > 1.2 * sum(held) / len(held)


def behind(seat: int, held: list[int], showing: int) -> bool:
    return held[seat] < 0.8 * sum(held) / len(held)


class Character(Struct, frozen=True):
    name: str
    animal: str
    manner: str
    slowness: float
    when: When = never
    mood: float = 1  # its slowness is multiplied by this while it is in its mood
    blunders: float = 0.005


LADDER = (
    Character("Dawdle", "snail", "Takes all the time in the world.", 4.2),
    Character("Snooze", "sloth", "Nods off now and then.", 3.25, now_and_then, mood=1.5),
    Character("Plod", "tortoise", "Tries hardest when losing.", 3.5, behind, mood=0.8),
    Character("Dabble", "duck", "Gets excited, and snaps by mistake.", 2.2, blunders=0.05),
    Character("Bramble", "hedgehog", "Curls up for a rest when winning.", 1.88, ahead, mood=1.3),
    Character("Skitter", "squirrel", "Has sudden bursts of speed.", 2.25, now_and_then, mood=0.6),
    Character("Bluff", "parrot", "Squawks at anything, match or not.", 1.15, blunders=0.05),
    Character("Purr", "cat", "Gets lazy when winning.", 1.0, ahead, mood=1.3),
    Character("Prowl", "wolf", "Is fiercest when losing.", 1.11, behind, mood=0.8),
    Character("Swoop", "eagle", "Never tires, and never slips.", 0.92, blunders=0),
)
CHARACTERS = dict(enumerate(LADDER, FIRST_CHARACTER))  # by the number of their bot


FIRST_OPPONENT = FIRST_CHARACTER + 2  # a four-year-old can beat it, and an older player soon will

# The typical time of a person who has an even game against each, from simulation.
EQUAL_MS = dict(
    zip(CHARACTERS, (1_750, 1_450, 1_260, 1_100, 960, 830, 690, 560, 480, 420), strict=True)
)
ADULT_MS = 480


def plain_ms(ms: int, slower_ms: int) -> float:
    """A time as it would be with plain cards and calls, which take an adult `slower_ms` less."""
    return max(ms, 1) * ADULT_MS / (ADULT_MS + slower_ms)


def next_opponent(
    bot: int, has_won: bool, was_routed: bool, typical_ms: int | None, slower_ms: int = 0
) -> int:
    """A win always leads up, and a loss never does. A game has too few races to go by those."""
    if typical_ms is None:
        suited = bot - 2
    else:
        plain = plain_ms(typical_ms, slower_ms)
        suited = min(EQUAL_MS, key=lambda rung: abs(log(EQUAL_MS[rung] / plain)))

    # One who is quick enough but inattentive would otherwise lose to the same character for ever.
    suited = max(suited, bot + 1) if has_won else min(suited, bot - was_routed)
    return min(max(suited, FIRST_CHARACTER), LAST_CHARACTER)
