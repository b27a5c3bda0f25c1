"""Who wins a race: showings, the device's own clock and the roll call."""

import pytest

from playsnap.game.errors import SnapError
from playsnap.table.messages import Press, Sit, Visible
from playsnap.table.roll_call import OVERDUE_MS
from playsnap.table.views import Miss, Roll
from tests.table.scene import MATCH, PACE_MS, Scene


def race(scene, *after_ms):
    for seat, ms in enumerate(after_ms):
        scene.press(seat, ms)
    return scene.until("race")


def times(scene):
    return [(call.seat, call.ms) for call in scene.view.verdict.right]


def test_a_showing_number_never_comes_again():
    scene = race(Scene(MATCH).deal(2), 400)
    for order in ("pause", "resume", "count", "deal", "count", "lobby", "deal"):
        scene.host(order)
    scene.until("flip").crash()
    scene.pages[0].connect()
    scene.host("resume")

    numbers = [view.showing for view in scene.until("flip").views if not view.paused]

    assert len(numbers) == 12
    assert numbers == sorted(set(numbers))


@pytest.mark.parametrize("ms", [400, PACE_MS + 300])
def test_a_roll_tells_whether_a_verdict_follows_or_a_flip(ms):
    scene = Scene(MATCH, auto_flip=False).deal(2)
    race(scene, ms)

    assert [roll.race for roll in scene.news(Roll)] == [False, False, True]


def test_the_flipper_learns_the_card_with_everyone_else():
    scene = Scene(MATCH, auto_flip=False).deal()
    learnt = {}
    for page in scene.pages:
        page.onlookers.append(
            lambda view, name=page.device: learnt.update({name: (scene.now, view)})
        )

    scene.run(100)
    scene.pages[0].flip(0)
    scene.until("flip").run(0)

    assert learnt["page 0"] == learnt["page 1"] == (scene.now, scene.view)
    assert scene.view.face_up == (("8H", 1), None)


@pytest.mark.parametrize("lag_ms", [5, 150, 700, 1_480])
@pytest.mark.parametrize(("near_ms", "winner"), [(460, 1), (380, 0)])
def test_the_quicker_hand_wins_whatever_its_lag(lag_ms, near_ms, winner):
    scene = race(Scene(MATCH, lags=[0, lag_ms]).deal(2), near_ms, 400)

    assert scene.snaps == [[winner]]
    assert times(scene)[0] == (winner, min(near_ms, 400))


def test_a_handicap_is_added_to_the_time_and_the_table_waits_for_the_others():
    scene = Scene(MATCH)
    scene.handicap(0, 1_000)

    race(scene.deal(2), 400, 1_300)

    assert times(scene) == [(1, 1_300), (0, 1_400)]
    assert scene.stored.entries[-1].move == {
        "calls": [{"seat": 0, "ms": 1_400}, {"seat": 1, "ms": 1_300}]
    }


def test_a_match_that_stands_over_a_flip_is_timed_from_when_it_appeared():
    scene = Scene("8H 8S 2C", lags=[0, 600, 0]).deal(2)
    scene.press(1, 1_300)  # still looking at the second card, but past its roll call
    scene.until("flip").press(0, 130)

    scene.until("race").run(100)

    assert times(scene) == [(1, 1_300)]
    assert scene.news(Miss) == [Miss(0, "too_slow", PACE_MS + 16 + 2 * 600 + 130)]


def test_a_flip_waits_for_a_call_that_is_on_its_way():
    scene = Scene("8H 8S 2C", lags=[0, 900], auto_flip=False).deal(2)
    scene.at(scene.now + 100, lambda: scene.pages[0].flip(0))
    scene.press(1, PACE_MS - 1)

    scene.until("race")

    assert scene.snaps == [[1]]
    assert len(scene.times("flip")) == 2


def test_the_roll_is_called_whether_or_not_a_match_shows():
    flips = [Scene(cards, lags=[0, 400]).deal(3).times("flip") for cards in (MATCH, "8H 7S")]

    assert flips[0] == flips[1]
    assert flips[0][2] - flips[0][1] > PACE_MS + 2 * 400


def test_a_verdict_waits_one_round_trip_and_no_more():
    scene = Scene(MATCH, lags=[0, 150]).deal(2)
    called_at = scene.now + 400

    race(scene, 400)

    assert 300 <= scene.now - called_at <= 330


def test_calls_that_land_together_are_one_move_and_a_tie():
    scene = Scene(MATCH, lags=[0])
    (tablet,) = scene.pages
    for _ in range(3):
        scene.host(Sit(auto_flip=True))
    scene.deal(2)

    for seat, ms in enumerate([400, 400, 410, 411]):
        scene.press(seat, ms, page=tablet)
    scene.until("race")

    assert scene.snaps == [[0, 1, 2]]
    assert len(scene.stored.entries[-1].move["calls"]) == 4
    assert (scene.view.pools, scene.faults) == ((("8S", 2),), [])


def test_a_verdict_is_final():
    scene = race(Scene(MATCH).deal(2), 500)
    match_showing = scene.view.showing - 1

    scene.receive("page 1", Press(1, {match_showing: 300}))
    scene.until("flip")

    assert (scene.snaps, scene.faults, scene.misses) == ([[0]], [], [(1, "too_slow")])


@pytest.mark.parametrize("ms", [3_001, 2**53])
def test_a_time_far_ahead_of_the_tables_own_is_refused_and_wins_nothing(ms):
    scene = Scene(MATCH).deal(2)
    with pytest.raises(SnapError, match="too fast"):
        scene.receive("page 0", Press(0, {scene.view.showing: ms}))

    assert scene.until("flip").snaps == []


def test_a_time_a_little_ahead_counts_as_it_is():
    scene = Scene(MATCH).deal(2)
    scene.receive("page 0", Press(0, {scene.view.showing: 900}))
    scene.press(1, 800)

    assert times(scene.until("race")) == [(1, 800), (0, 900)]


def test_a_silent_device_is_waited_for_once_and_counts_again_when_it_answers():
    scene = Scene("2C 3C 4C 5C 6C 7C 9C TC 8H 8S", lags=[0, 300]).deal(1)
    scene.pages[1].stall(7_000)

    flips = scene.until("flip", 9).times("flip")
    race(scene, 460, 400)

    assert flips[1] - flips[0] == PACE_MS + OVERDUE_MS
    assert flips[2] - flips[1] < PACE_MS + 200
    assert scene.snaps == [[1]]


def test_a_device_that_is_always_overdue_holds_the_table_up_only_once():
    scene = Scene(lags=[0, 2_000], first="2C").deal(1)
    started = scene.now

    assert scene.until("flip", 10).now - started < 10 * (PACE_MS + 200)


@pytest.mark.parametrize("go", [lambda page: page.drop(), lambda page: page.say(Visible(False))])
def test_a_page_that_has_gone_is_not_waited_for_and_is_flipped_for(go):
    scene = Scene(MATCH, auto_flip=False).deal(2)
    shown_at = scene.now
    scene.press(0, 400)
    scene.pages[1].hear = lambda news: None
    scene.at(shown_at + 900, lambda: go(scene.pages[1]))

    assert scene.until("race").now == shown_at + 900

    flips = scene.until("flip", 2).times("flip")
    assert scene.view.flipped == (1,)
    assert flips[-1] - flips[-2] < PACE_MS + 50


@pytest.mark.parametrize("orders", [("pause", "resume"), ("count", "deal")])
def test_a_pause_or_a_new_deal_voids_an_open_race(orders):
    scene = Scene(MATCH, lags=[0, 800]).deal(2)
    scene.press(0, 400)
    scene.press(1, 300)
    scene.run(500)
    assert isinstance(scene.sent[-1][1], Roll)

    for order in orders:
        scene.host(order)
    scene.until("flip")

    assert (scene.verdicts, scene.misses) == ([], [])


def test_a_restart_voids_an_open_race_and_the_match_can_be_raced_for_again():
    scene = Scene(MATCH, lags=[0, 800]).deal(2)
    scene.press(0, 400)
    scene.run(500)

    scene.crash()
    for page in scene.pages:
        page.connect()
    assert scene.table.greeting()[-1].paused
    scene.run(1_000)
    scene.host("resume")
    race(scene, 600, 500)

    assert times(scene) == [(1, 500), (0, 600)]


def test_an_answer_from_the_last_game_does_not_stand_for_one_in_this():
    scene = Scene("2C", lags=[0, 1_400]).deal(3)
    scene.run(3_000)  # the far page's answer is on its way
    scene.host("count")
    scene.host("deal")
    dealt_at = scene.now

    assert scene.until("flip").now - dealt_at > 1_800 + 2 * 1_400
