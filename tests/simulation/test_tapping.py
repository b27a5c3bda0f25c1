"""A few seeded games of tapping blind against looking. benchmarks/tapping.py plays many."""

import pytest

from harness.tapping import equals, first_seat_wins, little_table, share_doubted
from playsnap.simulation.games import Seat
from playsnap.simulation.tapper import RHYTHMS
from playsnap.table import referee

CHILDREN = little_table(Seat("age4"), Seat("age4"))


@pytest.mark.parametrize("rhythm", RHYTHMS)
def test_a_little_one_who_looks_beats_one_who_taps(rhythm):
    assert first_seat_wins(CHILDREN, RHYTHMS[rhythm], games=12) < 0.5


def test_tapping_wins_less_than_a_fair_share_at_a_full_table():
    assert first_seat_wins(equals("little-ones", 8), RHYTHMS["every card"], games=8) < 1 / 8


@pytest.mark.parametrize("rhythm", ["every 1.2 s", "every card"])
def test_the_tapper_would_win_if_the_referee_let_it(rhythm, monkeypatch):
    monkeypatch.setattr(referee, "SLIPS_ALLOWED", 1_000)

    assert first_seat_wins(CHILDREN, RHYTHMS[rhythm], games=12) > 0.5


def test_honest_little_ones_are_believed(monkeypatch):
    assert share_doubted(CHILDREN, games=20) == 0

    monkeypatch.setattr(referee, "SLIPS_ALLOWED", 0)
    assert share_doubted(CHILDREN, games=20) > 0.05
