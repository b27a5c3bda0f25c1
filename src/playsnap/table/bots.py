"""Bots. They see views, as people do, and take a person's kind of time to react."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from playsnap.game.cards import Rank
from playsnap.game.claims import open_matches, right_call
from playsnap.table.characters import CHARACTERS, When, never
from playsnap.table.choices import Choices
from playsnap.table.player import Player
from playsnap.table.views import Mood, View

# A character is slow, not blind. Its times vary widely, so that a near match is a close game.
CHARACTER_MISSES = 0.05
CHARACTER_SPREAD = 0.3


class Intent(Struct, frozen=True):
    """A call that a bot will make, if the match that it saw is still there."""

    at: int
    rank: Rank | None


class Bot(Struct, frozen=True):
    name: str
    slowness: float  # an adult is 1, a child of eight 2, a child of four 3
    misses: float  # the share of matches that it does not see
    blunders: float  # the share of other cards at which it calls
    spread: float = 0  # of the logarithm of a further factor on each time
    when: When = never
    mood: float = 1

    def mood_at(self, seat: int, view: View) -> Mood:
        if self.mood == 1:
            return None

        piles = [top[1] if top else 0 for top in view.face_up]
        held = [stock + pile for stock, pile in zip(view.stocks, piles, strict=True)]
        if not self.when(seat, list(view.won) or held, view.showing):
            return None
        return "dozy" if self.mood > 1 else "keen"

    def reaction_ms(self, piles: int, choices: Choices, random: Random) -> int:
        """Ex-Gaussian, as measured reaction times are."""
        typical = 400 + 35 * max(piles - 2, 0) + choices.slower_ms
        return round(self.slowness * (random.gauss(typical, 50) + random.expovariate(1 / 100)))

    def look(
        self,
        seat: int,
        before: Intent | None,
        view: View,
        choices: Choices,
        random: Random,
        now: int,
    ) -> Intent | None:
        """What it means to do, on seeing a view."""
        rules, is_benched = choices.rules, bool(view.bench and view.bench[seat])
        matches = open_matches(view.matches, rules, is_benched, is_out=seat in view.out)
        if matches is None:
            return None

        ranks = [match.rank for match in matches if right_call(seat, 0, match, rules)]
        if before and before.rank in ranks:
            return before

        chance = 1 - self.misses if ranks else self.blunders * (view.event == "flip")
        if random.random() >= chance:
            return None

        piles = len(view.pools) + sum(top is not None for top in view.face_up)
        ms = self.reaction_ms(piles, choices, random) * (
            self.mood if self.mood_at(seat, view) else 1
        )
        if self.spread:
            ms *= random.lognormvariate(0, self.spread)
        return Intent(now + round(ms), ranks[0] if ranks else None)


# Playful is quick but inattentive: a slow bot would lose every race to an adult, in two minutes.
LEVELS = {
    1: Bot("Sleepy", 4.0, 0.25, 0.01),
    2: Bot("Playful", 0.9, 0.4, 0.005),
    3: Bot("Sharp", 0.9, 0.1, 0.003),
    4: Bot("Lightning", 0.7, 0.0, 0.0),
}
BOTS = LEVELS | {
    number: Bot(c.name, c.slowness, CHARACTER_MISSES, c.blunders, CHARACTER_SPREAD, c.when, c.mood)
    for number, c in CHARACTERS.items()
}


def moods(players: Sequence[Player], view: View) -> tuple[Mood, ...]:
    each = [BOTS[p.bot].mood_at(seat, view) if p.bot else None for seat, p in enumerate(players)]
    return tuple(each) if any(each) and not view.winners else ()
