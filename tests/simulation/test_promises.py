"""A few seeded games, which catch a broken bot or handicap. benchmarks/balance.py plays many."""

from itertools import pairwise

import pytest

from harness.games import first_share, play
from playsnap.game.rules import PRESETS, choose_rules
from playsnap.simulation.games import Seat
from playsnap.table.bots import LEVELS
from playsnap.table.choices import PACES

GENTLE = PACES["gentle"]


@pytest.mark.parametrize(
    ("weaker", "stronger"), [*pairwise(LEVELS), (1, "age4"), (2, "adult"), ("adult", 4)]
)
def test_the_stronger_player_wins_more_races(weaker, stronger):
    assert first_share(play(stronger, weaker, games=6, pace_ms=GENTLE).snaps) > 0.5


def test_a_player_three_times_slower_wins_almost_no_races():
    assert first_share(play("age4", "adult", games=6, pace_ms=GENTLE).snaps) < 0.15


def test_at_a_brisk_pace_they_lose_matches_to_the_next_flip():
    child, adult = play("age4", "adult", games=6, pace_ms=PACES["brisk"], auto_flip=True).outflipped

    assert child > adult


@pytest.mark.parametrize(("pace", "series"), [("gentle", True), ("brisk", False)])
def test_even_it_up_gives_them_half_and_the_next_flip_costs_them_no_match(pace, series):
    figures = play("age4", "adult", games=3, series=series, pace_ms=PACES[pace], even_up=True)

    assert 0.3 < first_share(figures.snaps) < 0.7
    assert figures.outflipped == [0, 0]


def test_a_four_year_old_often_wins_a_first_game_against_a_handicapped_adult():
    table = {"pace_ms": GENTLE, "even_up": True, "auto_flip": True, "short_pack": True}
    rules = choose_rules("little-ones")

    figures = play("age4", Seat("adult", 1_500), games=20, rules=rules, **table)

    assert first_share(figures.wins) > 0.4
    assert figures.minutes_median < 3
    assert figures.outflipped == [0, 0]


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("options", [{}, {"strict": True, "mercy": True}])
def test_people_and_bots_can_play_every_preset_to_its_end(preset, options):
    figures = play("adult", "adult", 3, 3, games=4, rules=choose_rules(preset, options))

    assert figures.finished == figures.games == 4
    assert min(sum(figures.snaps[:2]), sum(figures.snaps[2:])) > 0
