import pytest
from msgspec.structs import replace

from playsnap.simulation.figures import MINUTE_MS, Bar, Figures, figures_of, histogram
from playsnap.simulation.outcome import Outcome, Watcher
from tests.table.scene import Scene


def lasting(*minutes):
    return [Outcome([0, 0], [0, 0], ms=int(length * MINUTE_MS)) for length in minutes]


def test_a_watcher_notes_what_happened():
    scene = Scene("8H 8S 9H 9S 7H 7S 2C 3C")
    watcher = Watcher(2)

    scene.deal(2).press(0, 400)
    scene.press(1, 600)
    scene.until("flip", 2).press(0, 400)
    scene.press(1, 400)
    scene.until("flip", 3).press(1, 400)  # the sevens have just been covered
    scene.until("flip").host("count")

    for view in scene.views:
        watcher.see(view)
    assert watcher.outcome.longest_wait == 2
    assert replace(watcher.outcome, longest_wait=0) == Outcome(
        snaps=[1, 0], outflipped=[0, 0], winners=(0,), ms=scene.now, flips=8, ties=1, counted=True
    )


def test_games_add_up_and_a_shared_win_counts_for_both():
    early = {"first_out_flips": 40, "first_out_ms": 30_000, "longest_wait": 20}
    games = [
        Outcome([3, 1], [0, 2], [0], True, ms=60_000, flips=50, ties=1, **early),
        Outcome([2, 2], [0, 1], [0, 1], True, ms=90_000, flips=70, shuffles=2, counted=True),
        Outcome([0, 5], [0, 0], [1], False, ms=600_000, flips=900, ties=3, counted=True),
    ]

    assert figures_of(games) == Figures(
        games=3,
        finished=2,
        flips_median=70,
        minutes_median=1.5,
        wins=[2, 2],
        snaps=[5, 8],
        outflipped=[0, 3],
        ties=4,
        stalls=1,
        counts=2,
        first_out_flips_median=40,
        first_out_minutes_median=0.5,
        races_median=5,
        fewest_races=4,
        longest_wait=20,
    )


def test_one_very_long_game_does_not_squash_the_histogram():
    bars = histogram(lasting(*[1.2] * 30, *[3] * 9, 500))

    assert (bars[0], bars[4], bars[-1]) == (Bar(1, 1.5, 30), Bar(3, 3.5, 9), Bar(6, None, 1))


@pytest.mark.parametrize("minutes", [[0], [6], [0.1, 24], [1_000, 3]])
def test_every_game_is_in_one_bar(minutes):
    assert sum(bar.games for bar in histogram(lasting(*minutes))) == len(minutes)
