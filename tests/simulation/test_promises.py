"""What the bots, the handicaps and the first games are tuned to do. See docs/simulation.md."""

from itertools import pairwise

import pytest

from playsnap.game.rules import PRESETS, choose_rules
from playsnap.simulation.figures import figures_of
from playsnap.simulation.games import Lineup, Seat, play_games
from playsnap.table.bots import BOTS
from playsnap.table.seating import PACES

pytestmark = pytest.mark.slow

GENTLE = PACES["gentle"]


def play(*seats, games=40, series=False, **table):
    lineup = Lineup([seat if isinstance(seat, Seat) else Seat(seat) for seat in seats], **table)
    return figures_of(list(play_games(lineup, games, seed=1, series=series)))


def first_share(counts):
    return counts[0] / sum(counts)


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(BOTS)))
def test_each_bot_beats_the_one_below(weaker, stronger):
    assert first_share(play(stronger, weaker).wins) > 0.75


def test_a_four_year_old_beats_the_easiest_bot():
    assert first_share(play("age4", 1, pace_ms=GENTLE).wins) > 0.7


def test_the_hardest_bot_beats_an_adult():
    assert first_share(play(4, "adult").wins) > 0.9


def test_the_first_game_takes_about_five_minutes_and_is_usually_won():
    figures = play("adult", 2, games=100)

    assert 4 < figures.minutes_median < 6
    assert 0.6 < first_share(figures.wins) < 0.9


def test_a_player_three_times_slower_wins_almost_no_races():
    assert first_share(play("age4", "adult", pace_ms=GENTLE).snaps) < 0.05


def test_at_a_brisk_pace_they_lose_matches_to_the_next_flip():
    child, adult = play("age4", "adult", games=100, pace_ms=PACES["brisk"]).outflipped

    assert child >= 10
    assert child > 3 * adult


@pytest.mark.parametrize(
    ("pace", "series"), [("gentle", True), ("steady", False), ("brisk", False)]
)
def test_even_it_up_gives_them_half_and_the_next_flip_costs_them_no_match(pace, series):
    figures = play("age4", "adult", games=30, series=series, pace_ms=PACES[pace], even_up=True)

    assert 0.4 < first_share(figures.snaps) < 0.6
    assert figures.outflipped == [0, 0]


def test_a_four_year_old_often_wins_a_first_game_against_a_handicapped_adult():
    table = {"pace_ms": GENTLE, "even_up": True, "auto_flip": True, "short_pack": True}
    rules = choose_rules("little-ones")

    figures = play("age4", Seat("adult", 1_500), games=100, rules=rules, **table)

    assert 0.65 < first_share(figures.wins) < 0.9
    assert figures.minutes_median < 3
    assert figures.outflipped == [0, 0]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("options", [{}, {"strict": True, "mercy": True}])
def test_people_and_bots_can_play_every_preset_to_its_end(preset, options):
    figures = play("adult", "adult", 3, 3, games=4, rules=choose_rules(preset, options))

    assert figures.finished == figures.games == 4
    assert min(sum(figures.snaps[:2]), sum(figures.snaps[2:])) > 0
