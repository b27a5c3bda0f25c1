"""Are the shuffle and the matching right? Shuffled packs are set against exact figures."""

import sys
from collections.abc import Iterator, Sequence
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import typer

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import its neighbours as tests do

import playsnap
from benchmarks.script import Json
from benchmarks.targets import Target, judge, near
from playsnap.game.cards import PACK, shuffled
from playsnap.game.piles import Piles

MATCHES_IN_A_PASS = 51 / 17
PASSES_WITH_NO_MATCH = 0.045476282331  # arXiv:1911.07426
DEALS_WITH_NO_MATCH = {"in_turn": 0.04280, "together": 0.21021}


def matches_in_one_pass(random: Random) -> int:
    # A game would end a card short of the whole pack, when the last but one player goes out.
    piles = Piles(stocks=[shuffled(PACK, random).split()], face_up=[[]])
    matches = 0
    while piles.held(0):
        piles.shared.append(piles.draw(0))
        matches += len(piles.matches())
    return matches


def never_shows_a_match(seed: int, flips: str) -> bool:
    game = playsnap.deal(["Ada", "Ben"], seed=seed, flips=flips, stall_flips=0)
    # By then both stocks have come round, and the table repeats itself.
    for _ in range(53 if flips == "in_turn" else 26):
        game.flip()
        if game.matches:
            return False
    return True


def mean_of(name: str, samples: Sequence[float], exact: float) -> Target:
    """A right engine is more than four standard errors out for one seed in 16,000."""
    return near(name, fmean(samples), exact, within=4 * stdev(samples) / sqrt(len(samples)))


def measure(deals: int) -> Iterator[Target]:
    random = Random(1)
    matches = [matches_in_one_pass(random) for _ in range(deals)]
    yield mean_of("matches in a pass of one pile", matches, MATCHES_IN_A_PASS)
    yield mean_of("passes with no match", [n == 0 for n in matches], PASSES_WITH_NO_MATCH)

    for flips, share in DEALS_WITH_NO_MATCH.items():
        never = [never_shows_a_match(seed, flips) for seed in range(deals)]
        yield mean_of(f"deals that never show a match, flips={flips}", never, share)


def main(as_json: Json = False) -> None:
    """Play 20,000 deals for each figure. It fails if one is missed."""
    judge(measure(deals=20_000), as_json)


if __name__ == "__main__":
    typer.run(main)
