"""Arranging the pack for a lively game. It knows the seats and the rules, and nothing of who plays.

First it settles which flips will match. Then it lays cards so that they do, whatever is called.
"""

from collections import Counter
from itertools import count, pairwise
from math import ceil
from random import Random

from playsnap.game.cards import SUITS, Card, Rank
from playsnap.game.rules import Rules

FLIPS = 48
FEWER_FLIPS = 30  # where each takes longer
FEWEST_RACES = 6
LONGEST_WAIT = 11  # flips, up to and with the match. A small deck can add one


def arranged(ranks: str, seats: int, rules: Rules, random: Random, flips: int = FLIPS) -> str:
    """The cards in the order in which they will be flipped, as a record writes them."""
    at_once = seats if rules.flips == "together" else 1
    flips = flips_for(seats, rules, flips)
    matching = _matching_flips(flips, _chance(seats), random)

    packs = (flips * at_once + 1) // (len(ranks) * len(SUITS)) + 1  # with some cards to spare
    for attempt in count():
        supply = Counter(dict.fromkeys(ranks, len(SUITS) * (packs + attempt // 200)))
        if laid := _lay(matching, supply, seats, rules, random):
            break
    return " ".join(_with_suits(laid, random))


def flips_for(seats: int, rules: Rules, flips: int = FLIPS) -> int:
    """Everyone turns as many cards."""
    if rules.flips == "together":
        return min(flips, FEWER_FLIPS + 6)
    return ceil(flips / seats) * seats


def _chance(seats: int) -> float:
    """At a big table a few lucky guesses would win, so there a guess is less often lucky."""
    return 0.3 if seats < 4 else 0.22 if seats < 6 else 0.17


def _matching_flips(flips: int, chance: float, random: Random) -> list[bool]:
    """Each has the same chance, so counting tells next to nothing. None follows another."""
    while True:
        matching = [False]
        while len(matching) < flips:
            matching.append(not matching[-1] and random.random() < chance)

        places = [-1, *(place for place, does in enumerate(matching) if does), flips]
        waits = [later - earlier for earlier, later in pairwise(places)]
        if sum(matching) >= FEWEST_RACES and max(waits) <= LONGEST_WAIT:
            return matching


def _lay(
    matching: list[bool], supply: Counter[Rank], seats: int, rules: Rules, random: Random
) -> list[Rank] | None:
    """None if the supply runs out of what is needed."""
    at_once = seats if rules.flips == "together" else 1
    in_sight = 1 if rules.piles == "shared" else seats - 1  # earlier cards that can be matched
    laid: list[Rank] = []
    unmatched: list[Rank | None] = []  # the same, with None for those that a call would take

    for flip, should_match in enumerate(matching):
        twin = random.randrange(1, at_once) if at_once > 1 else 0
        for turn in range(at_once):
            start = flip * at_once if at_once > 1 else max(flip - in_sight, 0)
            showing = [rank for rank in unmatched[start:] if rank]

            if showing and should_match and turn == twin:
                wanted = showing
            else:
                # A match that nobody called may still be lying there. A small deck has no choice.
                fresh = [rank for rank in supply if rank not in laid[start:]]
                wanted = fresh or [rank for rank in supply if rank not in showing] or showing

            weights = [supply[rank] ** 2 for rank in wanted]
            if not any(weights):
                return None
            [rank] = random.choices(wanted, weights)

            supply[rank] -= 1
            laid.append(rank)
            unmatched.append(rank)
            if rank in showing:
                unmatched[unmatched.index(rank, start)] = unmatched[-1] = None
    return laid


def _with_suits(ranks: list[Rank], random: Random) -> list[Card]:
    """A rank's suits come in turn, so that a sum meets its answer and not itself."""
    first = {rank: random.randrange(len(SUITS)) for rank in dict.fromkeys(ranks)}
    seen = Counter[Rank]()
    cards = []

    for rank in ranks:
        pack, place = divmod(seen[rank], len(SUITS))
        card = rank + SUITS[(first[rank] + place) % len(SUITS)]
        cards.append(f"{card}{pack + 1}" if pack else card)
        seen[rank] += 1
    return cards
