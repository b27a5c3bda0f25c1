"""Bots. They see views, as people do, and take a person's kind of time to react."""

from random import Random

from msgspec import Struct

from playsnap.game.cards import Rank
from playsnap.game.claims import open_matches, right_call
from playsnap.table.seating import Seating
from playsnap.table.views import View

# Finding the pile to hit, or the animal to name, takes longer than one button.
CHOOSING_MS = {"shout": 0, "slap": 100, "animal": 300}


class Intent(Struct, frozen=True):
    """A call that a bot will make, if the match that it saw is still there."""

    at: int
    rank: Rank | None


class Bot(Struct, frozen=True):
    name: str
    slowness: float  # an adult is 1, a child of eight 2, a child of four 3
    misses: float  # the share of matches that it does not see
    blunders: float  # the share of other cards at which it calls

    def reaction_ms(self, piles: int, seating: Seating, random: Random) -> int:
        """Ex-Gaussian, as measured reaction times are."""
        typical = (
            400 + 35 * max(piles - 2, 0) + CHOOSING_MS[seating.rules.call] + seating.reading_ms
        )
        return round(self.slowness * (random.gauss(typical, 50) + random.expovariate(1 / 100)))

    def look(
        self,
        seat: int,
        before: Intent | None,
        view: View,
        seating: Seating,
        random: Random,
        now: int,
    ) -> Intent | None:
        """What it means to do, on seeing a view."""
        rules, is_benched = seating.rules, bool(view.bench and view.bench[seat])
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
        return Intent(now + self.reaction_ms(piles, seating, random), ranks[0] if ranks else None)


# Playful is quick but inattentive: a slow bot would lose every race to an adult, in two minutes.
BOTS = {
    1: Bot("Sleepy", 4.0, 0.25, 0.01),
    2: Bot("Playful", 0.9, 0.4, 0.005),
    3: Bot("Sharp", 0.9, 0.1, 0.003),
    4: Bot("Lightning", 0.7, 0.0, 0.0),
}
