"""What each call comes to: right, false, too slow, too soon or noise."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playsnap.game.errors import SnapError
from playsnap.game.rules import PRESETS
from playsnap.table.messages import Press
from playsnap.table.referee import QUICKEST_MS
from playsnap.table.views import Miss
from tests.table.scene import MATCH, PACE_MS, Scene

NOISE = {"noise": True}


def outcome(scene):
    scene.until("flip")
    return scene.snaps, scene.faults, scene.misses


@pytest.mark.parametrize("late_ms", [420, 900, 2_500])
def test_the_runner_up_pays_nothing_and_is_told_their_time(late_ms):
    scene = Scene(MATCH)
    scene.handicap(1, 50)
    scene.deal(2).press(0, 400)
    scene.press(1, late_ms)

    assert outcome(scene)[:2] == ([[0]], [])
    assert scene.news(Miss) == [Miss(1, "too_slow", late_ms + 50)]


@pytest.mark.parametrize(
    ("flips", "faults", "misses"), [(3, [], [(1, "too_slow")]), (4, [(1, "pool")], [])]
)
def test_a_covered_match_is_forgiven_for_one_card(flips, faults, misses):
    scene = Scene("8H 8S 2C 3C").deal(flips)
    scene.press(1, 300)

    assert outcome(scene) == ([], faults, misses)


@pytest.mark.parametrize(
    ("rules", "wrong", "right"),
    [
        ({"call": "slap"}, {"slap": "2C"}, {"slap": "8H"}),
        ({"call": "animal"}, {"animal": 0}, {"animal": 2}),
        ({"strict": True}, {"say": "pool"}, {"say": "snap"}),
    ],
)
def test_a_wrong_pile_word_or_animal_is_false_and_does_not_end_the_showing(rules, wrong, right):
    scene = Scene("2C 8H 8S", lags=[0, 0, 0], **rules).deal(3)
    scene.press(2, 300, **wrong)
    scene.press(1, 900, **right)

    assert outcome(scene) == ([[1]], [(2, "bench")], [])


@pytest.mark.parametrize("rules", [{"call": "slap"}, {"call": "animal"}, {"strict": True}])
def test_a_bare_press_is_aimed_by_the_table(rules):
    scene = Scene("2C 8H 8S", lags=[0, 0, 0], **rules).deal(3)
    scene.press(1, 400)

    assert outcome(scene) == ([[1]], [], [])


def test_a_slap_on_a_pile_that_has_just_been_won_is_too_slow():
    scene = Scene(MATCH, call="slap").deal(2)
    scene.press(0, 400, slap="8S")
    scene.press(1, 600, slap="8H")

    assert outcome(scene) == ([[0]], [], [(1, "too_slow")])


def test_a_call_is_not_made_false_by_someone_elses_penalty():
    scene = Scene("8H 8S 2C", lags=[500, 0], call="animal").deal(2)
    scene.press(1, 300, animal=1)  # their eight goes to the middle, and still matches
    scene.press(0, PACE_MS + 100, animal=1)

    assert outcome(scene) == ([], [(1, "pool")], [(0, "too_slow")])


def test_a_call_of_the_wrong_kind_is_refused_and_spends_nothing():
    scene = Scene(MATCH).deal(2)
    with pytest.raises(SnapError, match="wrong kind"):
        scene.receive("page 0", Press(0, {scene.view.showing: 300}, slap="8H"))
    scene.press(0, 400)

    assert outcome(scene) == ([[0]], [], [])


@pytest.mark.parametrize(
    "presses_ms", [[300, 380], range(300, 1_200, 30), [PACE_MS - 20, PACE_MS + 100]]
)
def test_a_double_tap_or_a_held_key_is_one_call(presses_ms):
    scene = Scene("2C 3C 4C", false_snap="pay_each").deal(2)
    for ms in presses_ms:
        scene.press(0, ms)

    assert outcome(scene.until("flip")) == ([], [(0, "pay")], [])


def test_the_second_half_of_a_winners_double_tap_is_not_heard():
    scene = Scene(MATCH).deal(2)
    scene.press(0, 400)
    scene.press(0, 550)

    assert outcome(scene) == ([[0]], [], [])


@pytest.mark.parametrize(("ms", "winner"), [(QUICKEST_MS - 1, 1), (QUICKEST_MS, 0)])
def test_a_call_that_is_too_soon_cannot_win_or_be_made_again(ms, winner):
    scene = Scene(MATCH).deal(2)
    scene.press(0, ms)
    scene.press(0, 500)
    scene.press(1, 800)

    assert outcome(scene)[:2] == ([[winner]], [])


@pytest.mark.parametrize(
    ("cards", "faults", "misses"), [(MATCH, [], [(1, "too_soon")]), ("8H 7S", [(1, "pool")], [])]
)
def test_a_call_that_misses_its_roll_call_is_judged_against_the_next_card(cards, faults, misses):
    scene = Scene(cards, lags=[0, 500]).deal(1)
    scene.press(1, PACE_MS + 100)
    scene.until("flip").press(1, 400)

    assert outcome(scene) == ([], faults, misses)


def tapped(taps, **rules):
    """Seat 0 taps at each x of `taps`, where nothing matches. Then it is first to a match."""
    others = [rank + suit for suit in "CDHS" for rank in "2345679"][: len(taps) - 1]
    scene = Scene(" ".join([*others, "8H", "8S"]), **rules).deal(1)
    for tap in taps:
        if tap == "x":
            scene.press(0, 400)
        scene.until("flip")
    scene.press(0, 400)
    scene.press(1, 900)
    scene.until("race")
    return scene


@pytest.mark.parametrize(
    ("taps", "winner"),
    [
        ("xxx", 0),
        ("xxxx", 1),
        ("x..x..x..x..", 1),
        ("x.......xxx", 1),
        ("x........xxx", 0),
        ("xxxxxxxxxxxx.......", 1),
        ("xxxxxxxxxxxx........", 0),
        ("xxxx........x", 1),
    ],
)
def test_a_fourth_slip_wins_nothing_until_one_is_forgotten_and_nobody_is_told_off(taps, winner):
    scene = tapped(taps, **PRESETS["little-ones"])

    assert scene.snaps == [[winner]]
    assert scene.faults == [(0, "nothing")] * taps.count("x")
    assert scene.misses == []


def test_where_there_is_a_bench_a_blind_tap_is_too_soon():
    scene = tapped("xxxx....", piles="shared", false_snap="none")

    assert (scene.snaps, scene.misses) == ([[1]], [(0, "too_soon")])


def test_a_shout_wins_a_match():
    scene = Scene(MATCH).deal(2)
    scene.press(0, 400, **NOISE)

    assert outcome(scene) == ([[0]], [], [])


@pytest.mark.parametrize(("laughs_at", "snaps"), [(1, [[0]]), (2, [])])
@pytest.mark.parametrize("then", [NOISE, {}])
def test_laughter_costs_nothing_but_the_call_for_that_card_and_the_next(laughs_at, snaps, then):
    scene = Scene("2C 8H 8S").deal(laughs_at)
    scene.press(0, 400, **NOISE)
    scene.until("flip", 3 - laughs_at).press(0, 400, **then)

    assert outcome(scene) == (snaps, [], [(0, "noise")] * laughs_at)


def test_laughter_on_the_bench_does_not_lengthen_it():
    scene = Scene("2C 8H 8S 3C", false_snap="none").deal(2)
    scene.press(0, 400)
    scene.until("flip", 2).run(0)
    scene.press(0, 400, **NOISE)
    scene.press(1, 400, **NOISE)

    assert outcome(scene)[1:] == ([(0, "bench")], [(0, "noise"), (1, "too_slow")])


@pytest.mark.parametrize("aim", [NOISE, {"slap": "8H"}])
def test_a_strict_table_takes_a_half_shout_or_a_slap_as_snap(aim):
    scene = Scene("8H 8S", strict=True).deal(1)
    scene.press(0, 400, **aim)  # false, so the eight goes to the middle
    scene.until("flip").press(1, 400, **aim)  # false too: this needs "Snap Pool!"

    assert outcome(scene) == ([], [(0, "pool"), (1, "pool")], [])


PLAYERS = st.lists(
    st.tuples(st.integers(0, 1_200), st.integers(QUICKEST_MS, PACE_MS), st.integers(0, 3_000)),
    min_size=2,
    max_size=8,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(PLAYERS, st.sampled_from([0, 10, 200]))
def test_the_verdict_is_the_one_that_a_table_with_no_lag_would_give(players, tie_ms):
    lags, reactions, handicaps = zip(*players, strict=True)
    scene = Scene(MATCH, lags, tie_ms=tie_ms)
    for seat, page in enumerate(scene.pages):
        scene.handicap(seat, handicaps[seat])
        page.jitter = 0.2
        page.onlookers.append(
            lambda view, seat=seat, page=page: (
                view.matches and scene.at(scene.now + reactions[seat], lambda: page.call(seat))
            )
        )

    scene.deal(2).until("race").run(3_000)

    times = [reaction + handicap for reaction, handicap in zip(reactions, handicaps, strict=True)]
    quickest = [seat for seat, ms in enumerate(times) if ms <= min(times) + tie_ms]
    assert [sorted(seats) for seats in scene.snaps] == [quickest]
    assert scene.faults == []


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(0, 1_200), st.integers(0, 2 * PACE_MS)), min_size=2, max_size=5),
    st.sampled_from(["shout", "slap", "animal"]),
    st.integers(1, 100),
)
def test_nobody_who_calls_only_at_a_match_is_ever_punished(players, call, seed):
    scene = Scene(lags=[lag_ms for lag_ms, _ in players], call=call, seed=seed)

    def look(view, seat):
        page, reaction_ms = scene.pages[seat], players[seat][1]

        def press(aim):
            if page.view.showing <= view.showing + 1:
                page.call(seat, **aim)

        for match in view.matches:
            aim = {"slap": match.cards[0]} if call == "slap" else {}
            if call != "animal" or seat in match.seats:
                scene.at(scene.now + reaction_ms, lambda aim=aim: press(aim))

    for seat, page in enumerate(scene.pages):
        page.onlookers.append(lambda view, seat=seat: look(view, seat))
    scene.deal().run(150_000)

    assert scene.faults == []
