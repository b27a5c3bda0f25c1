import pytest
from msgspec.structs import replace

from playsnap.table.messages import Sit
from playsnap.table.scores import CHART_POINTS
from playsnap.table.views import Score
from tests.table.scene import Scene


def test_scores_count_snaps_and_false_snaps_and_leave_the_handicap_out_of_times():
    scene = Scene("8H 8S 9H 9S 7H 7S 2C")
    scene.handicap(0, 200)
    scene.deal()
    for ms in (500, 300, 900):
        scene.until("flip", 2).press(0, ms)
        scene.until("race")
    scene.until("flip").press(1, 400)
    scene.until("flip").host("count")

    won = Score(3, 0, 300, 500, [26] * 3 + [27] * 3 + [28] * 3 + [29] * 5, [], [], 3)
    lost = Score(0, 1, None, None, [26] * 3 + [25] * 3 + [24] * 3 + [23] * 5, [], [], 0)
    assert scene.scores == [
        replace(won, known=3, matches=3),
        replace(lost, missed=[("8H", "8S"), ("9H", "9S"), ("7H", "7S")], matches=3),
    ]


def test_a_right_call_that_came_second_or_late_is_known_and_the_rest_are_to_practise():
    scene = Scene("8H 8S 9H 9S 7H 7S 6H 6S 2C 3D").deal()
    for presses in ([(0, 400), (1, 405)], [(0, 400), (1, 900), (1, 1_500)], [(0, 400)]):
        scene.until("flip", 2)
        for seat, ms in presses:
            scene.press(seat, ms)
        scene.until("race")
    scene.until("flip", 4).host("count")

    quick, slow = scene.scores
    assert (quick.snaps, quick.known, quick.missed) == (2, 3, [("6H", "6S")])
    assert (slow.snaps, slow.known, slow.missed) == (0, 2, [("7H", "7S"), ("6H", "6S")])
    assert quick.matches == slow.matches == 4


def test_a_long_games_chart_is_thinned_but_keeps_both_ends():
    scene = Scene(lags=[0], bots=[3] * 3)
    scene.host(Sit(1, bot=3))
    scene.deal().host("skip")

    charts = [score.held for score in scene.scores]

    assert len(scene.stored.entries) > 2 * CHART_POINTS
    assert all(CHART_POINTS // 2 < len(chart) <= CHART_POINTS + 1 for chart in charts)
    assert [chart[0] for chart in charts] == [13] * 4
    assert [chart[-1] for chart in charts] == list(scene.view.stocks)


@pytest.mark.parametrize("rest", [["2C", "2S"], []], ids=["mid-game", "last race"])
def test_a_time_that_came_after_the_verdict_counts(rest):
    scene = Scene("8H 8S", rest=rest)
    scene.handicap(1, 100)
    scene.deal(2).press(0, 400)
    scene.press(1, 1_300)
    scene.run(2_000)
    scene.host("count")

    scores = scene.scores

    assert [(score.snaps, score.best_ms, score.typical_ms) for score in scores] == [
        (1, 400, 400),
        (0, 1_300, 1_300),
    ]


def test_a_tie_does_not_end_a_streak_in_play_or_in_the_scores_and_nor_does_a_restart():
    scene, streaks = Scene("8H 8S 9H 9S 7H 7S 6H 6S 5H 5S").deal(), []
    for seats in ([0], [0], [0, 1], [0], [1]):
        scene.until("flip", 2)
        for seat in seats:
            scene.press(seat, 400)
        streaks.append(scene.until("race").view.streak)

        scene.crash()
        for page in scene.pages:
            page.connect()
        scene.host("resume")
    scene.host("count")

    assert streaks == [1, 2, 0, 3, 1]
    assert [score.streak for score in scene.scores] == [3, 1]
