"""Shuffled packs against exact figures. A right engine misses each for one seed in 16,000."""

from math import sqrt
from random import Random
from statistics import mean, stdev

import pytest

import playsnap
from playsnap.game.cards import PACK, shuffled
from playsnap.game.piles import Piles

pytestmark = pytest.mark.slow

DEALS = 20_000


def within_four_standard_errors(figure, samples):
    return pytest.approx(figure, abs=4 * stdev(samples) / sqrt(len(samples)))


def matches_in_one_pass(random):
    # A game would end a card short of the whole pack, when the last but one player goes out.
    piles = Piles(stocks=[shuffled(PACK, random).split()], face_up=[[]])
    matches = 0
    while piles.held(0):
        piles.shared.append(piles.draw(0))
        matches += len(piles.matches())
    return matches


def never_shows_a_match(seed, flips):
    game = playsnap.deal(["Ada", "Ben"], seed=seed, flips=flips, stall_flips=0)
    # By then both stocks have come round, and the table repeats itself.
    for _ in range(53 if flips == "in_turn" else 26):
        game.flip()
        if game.matches:
            return False
    return True


def test_matches_in_one_pass_of_a_shared_pile():
    random = Random(1)
    matches = [matches_in_one_pass(random) for _ in range(DEALS)]
    none = [count == 0 for count in matches]

    assert mean(matches) == within_four_standard_errors(51 / 17, matches)
    assert mean(none) == within_four_standard_errors(0.045476282331, none)  # arXiv:1911.07426


@pytest.mark.parametrize(("flips", "share"), [("in_turn", 0.04280), ("together", 0.21021)])
def test_deals_that_never_show_a_match(flips, share):
    never = [never_shows_a_match(seed, flips) for seed in range(DEALS)]

    assert mean(never) == within_four_standard_errors(share, never)
