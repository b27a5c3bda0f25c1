"""Arranging the pack for a lively game. It knows the seats and the rules, and nothing of who plays.

First it settles which flips will match. Then it lays cards so that they do, whatever is called.
"""

from collections import Counter
from itertools import pairwise
from math import ceil
from random import Random

from playsnap.game.cards import SUITS, Card, Rank
from playsnap.game.rules import Rules

FLIPS = 64
FEWER_FLIPS = 30  # where each takes longer
FLIPS_TOGETHER = 40  # each has a count-in
FEWEST_TURNS = 5  # for each seat: in a shorter game, one lucky guess would win
CHANCE = 0.3
FEWEST_RACES = 6
LONGEST_WAIT = 12  # flips, up to and with the match


def arranged(ranks: str, seats: int, rules: Rules, random: Random, flips: int = FLIPS) -> str:
    """The cards in the order in which they will be flipped, as a record writes them."""
    matching = _matching_flips(flips_for(seats, rules, flips), random)
    laying = Laying(ranks, random)

    if rules.flips == "together":
        laid = [rank for should_match in matching for rank in laying.row(seats, should_match)]
    else:
        # On one pile a card can match only the last, just as between two seats.
        laid = laying.run(matching, 2 if rules.piles == "shared" else seats)
    return " ".join(_with_suits(laid, random))


def flips_for(seats: int, rules: Rules, flips: int = FLIPS) -> int:
    """Everyone turns as many cards."""
    if rules.flips == "together":
        return min(flips, FLIPS_TOGETHER)
    return max(ceil(flips / seats), FEWEST_TURNS) * seats


def _matching_flips(flips: int, random: Random) -> list[bool]:
    """Each has the same chance, so counting tells little. None follows another."""
    while True:
        matching = [False]
        while len(matching) < flips:
            matching.append(not matching[-1] and random.random() < CHANCE)

        places = [-1, *(place for place, does in enumerate(matching) if does), flips]
        waits = [later - earlier for earlier, later in pairwise(places)]
        if sum(matching) >= FEWEST_RACES and max(waits) < LONGEST_WAIT:  # see `_soon_enough`
            return matching


class Laying:
    """It draws on as many packs as it needs, and favours the ranks that it has laid least."""

    def __init__(self, ranks: str, random: Random) -> None:
        self._uses = dict.fromkeys(ranks, 0)
        self._random = random

    def run(self, matching: list[bool], seats: int) -> list[Rank]:
        """One card after another, round the seats. Each can match those of the other seats."""
        laid: list[Rank] = []
        taken: set[int] = set()  # the places of the cards that calls would take
        races = [0] * seats  # with animals only owners race, so each must get as many matches

        for place, should_match in enumerate(matching):
            start = max(place - seats + 1, 0)
            showing = {laid[at]: at for at in range(start, place) if at not in taken}

            # A match that nobody called may still be lying there. A small deck has no choice.
            rank = None
            if not (should_match and showing):
                rank = self._other_than(laid[start:]) or self._other_than(list(showing))
            if not rank:
                ranks = _soon_enough(showing, matching, place) or list(showing)
                self._random.shuffle(ranks)
                rank = min(ranks, key=lambda each: races[showing[each] % seats])
                for at in (showing[rank], place):
                    taken.add(at)
                    races[at % seats] += 1

            self._uses[rank] += 1
            laid.append(rank)
        return laid

    def row(self, seats: int, should_match: bool) -> list[Rank]:
        """A card for each seat, to be flipped together."""
        row = self.run([should_match and seat == 1 for seat in range(seats)], seats)
        return self._random.sample(row, seats)

    def _other_than(self, avoided: list[Rank]) -> Rank | None:
        ranks = [rank for rank in self._uses if rank not in avoided]
        weights = [0.5 ** self._uses[rank] for rank in ranks]
        return self._random.choices(ranks, weights)[0] if ranks else None


def _soon_enough(showing: dict[Rank, int], matching: list[bool], place: int) -> list[Rank]:
    """A pool can take the first card of a pair, so the next wait may run from that card."""
    next_match = [*matching, True].index(True, place + 1)
    return [rank for rank, at in showing.items() if next_match - at <= LONGEST_WAIT]


def _with_suits(ranks: list[Rank], random: Random) -> list[Card]:
    """A rank's suits come in turn, so that a sum meets its answer and not itself."""
    first = {rank: random.randrange(len(SUITS)) for rank in dict.fromkeys(ranks)}
    seen = Counter[Rank]()
    cards = []

    for rank in ranks:
        pack, place = divmod(seen[rank], len(SUITS))
        suit = SUITS[(first[rank] + place) % len(SUITS)]
        cards.append(f"{rank}{suit}{pack + 1 if pack else ''}")
        seen[rank] += 1
    return cards
