"""A game's rhythm and its clock, and what mashing can and cannot do to them."""

import re
from itertools import pairwise

import pytest
from msgspec import json

from playsnap.game.rules import PRESETS
from playsnap.table import play
from playsnap.table.holds import HOLDS
from playsnap.table.messages import Configure, Press, Visible
from playsnap.table.play import IDLE_FLIPS
from tests.table.network import Page
from tests.table.scene import MATCH, PACE_MS, Scene

FRAME_MS = 16
PENALTIES = ["pool", "pay_each", "pay_one", "none"]


def gaps(scene):
    return {later - earlier for earlier, later in pairwise(scene.times("flip"))}


@pytest.mark.parametrize(("pace_ms", "handicap_ms"), [(800, 0), (2_500, 0), (1_200, 900)])
def test_every_card_shows_for_the_pace_and_the_largest_handicap(pace_ms, handicap_ms):
    scene = Scene("2C 8H 8S 3C")
    scene.host(Configure(pace_ms=pace_ms))
    scene.handicap(0, handicap_ms // 3)
    scene.handicap(1, handicap_ms)

    assert gaps(scene.deal(6)) == {pace_ms + handicap_ms + FRAME_MS}


def race_twice(*times_ms):
    """With Even it up, and each seat that has a time pressing after that long."""
    scene = Scene("8H 8S 9H 9S 2C 3C")
    scene.host(Configure(even_up=True))
    scene.deal()

    for _ in range(2):
        scene.until("flip", 2)
        for seat, ms in enumerate(times_ms):
            scene.press(seat, ms)
        scene.until("race")
    return scene


def next_gap(scene):
    before, after = scene.until("flip", 2).times("flip")[-2:]
    return after - before - FRAME_MS


def test_even_it_up_waits_as_for_a_small_child_while_someone_has_not_called():
    assert next_gap(race_twice(400)) == 3_750


@pytest.mark.parametrize(
    ("slower_ms", "dwell_ms"), [(400, PACE_MS), (1_000, 2_500), (2_400, 5_000)]
)
def test_even_it_up_then_waits_for_the_slowest_though_their_calls_were_late(slower_ms, dwell_ms):
    assert next_gap(race_twice(400, slower_ms)) == dwell_ms


def test_even_it_up_remembers_peoples_times_in_the_next_game():
    scene = race_twice(400, 1_000)
    scene.until("flip").host("count")

    assert next_gap(scene.deal()) == 2_500


def test_a_player_who_hovers_is_flipped_for():
    assert gaps(Scene("2C", auto_flip=False).deal(4)) == {PACE_MS + HOLDS.hover_ms + FRAME_MS}


def test_bots_flip_to_a_rhythm_that_does_not_depend_on_the_cards():
    scene = Scene(lags=[0], bots=[1, 1]).deal(100)
    pairs = pairwise((at, news) for at, news in scene.sent if news in scene.views)
    shown = [(b - a, view) for (a, view), (b, then) in pairs if view.event == then.event == "flip"]

    assert {bool(view.matches) for _, view in shown} == {True, False}
    assert {ms for ms, view in shown if 0 not in view.out} == {PACE_MS + FRAME_MS}


def test_mashing_flip_neither_hurries_the_table_nor_delays_a_bot():
    calm = Scene("2C 3C 8H 8S", lags=[0], bots=[4]).deal()
    mashed = Scene("2C 3C 8H 8S", lags=[0], bots=[4], auto_flip=False).deal()
    mashed.every(30, lambda: mashed.pages[0].flip(0))

    for scene in (calm, mashed):
        scene.until("race").until("flip", 3)

    assert mashed.snaps == [[1]]
    assert mashed.times("race") == calm.times("race")
    assert mashed.times("flip") == calm.times("flip")


def test_a_flip_out_of_turn_does_nothing():
    scene = Scene("2C", auto_flip=False).deal(1)
    scene.at(scene.now + 100, lambda: scene.pages[0].flip(0))

    assert gaps(scene.until("flip")) == {PACE_MS + HOLDS.hover_ms + FRAME_MS}


def test_a_false_call_waits_for_the_roll_call():
    scene = Scene("2C").deal(1)
    scene.press(0, 200)

    assert scene.until("race").now - scene.times("flip")[0] == PACE_MS + FRAME_MS
    assert scene.faults == [(0, "pool")]


@pytest.mark.parametrize("bench_flips", [0, 3])
def test_calls_that_move_no_card_do_not_delay_the_flip(bench_flips):
    scene = Scene("2C", false_snap="none", bench_flips=bench_flips).deal()
    scene.every(70, lambda: scene.pages[0].call(0))

    assert gaps(scene.until("flip", 10)) == {PACE_MS + FRAME_MS}
    assert len(scene.faults) == 10


@pytest.mark.parametrize("false_snap", PENALTIES)
def test_mashing_snap_never_freezes_the_table(false_snap):
    scene = Scene("2C", false_snap=false_snap).deal()
    scene.every(70, lambda: scene.pages[0].call(0))

    assert max(gaps(scene.until("flip", 10))) <= PACE_MS + HOLDS.race_ms + 2 * FRAME_MS


@pytest.mark.slow
@pytest.mark.parametrize("false_snap", PENALTIES)
@pytest.mark.parametrize("layout", [{}, {"flips": "together"}, {"piles": "shared"}])
@pytest.mark.parametrize("every_ms", [90, 330, None])
def test_mashing_snap_loses_to_honest_play_wherever_the_bench_is_on(false_snap, layout, every_ms):
    rules = (
        layout
        if "piles" in layout and false_snap == "pool"
        else layout | {"false_snap": false_snap}
    )
    for seed, bots in enumerate([1, 1, 3, 3, 7]):
        scene = mashed_game(every_ms, bots=[3] * bots, seed=seed, **rules)

        assert scene.view.winners != (0,)


def test_mashing_loses_with_no_bench_and_no_penalty_too():
    assert mashed_game(None, bots=[3], **PRESETS["little-ones"]).view.winners == (1,)


def mashed_game(every_ms, **table):
    """With no `every_ms`, seat 0 presses once for each card, just late enough to count."""
    scene = Scene(lags=[40], **table).deal()
    (page,) = scene.pages
    if every_ms:
        scene.every(every_ms, lambda: page.call(0))
    else:
        page.onlookers.append(lambda view: view.flipped and scene.press(0, 110))

    position = scene.play.position
    while 0 in position.playing and not position.winners:
        scene.step()
    return scene


def test_a_bots_pending_call_cannot_reach_the_next_game():
    scene = Scene(MATCH, lags=[0], bots=[4]).deal(2)
    scene.run(100)
    scene.host("count")
    scene.deal(1)

    assert (scene.verdicts, scene.misses) == ([], [])
    assert scene.until("race").verdicts[0].right[0].ms > 200


def test_presses_while_paused_do_nothing():
    scene = Scene(MATCH, auto_flip=False).deal(2)
    scene.host("pause")
    sent = len(scene.sent)

    scene.press(0, 400)
    scene.at(scene.now + 500, lambda: scene.pages[0].flip(0))
    scene.run(60_000)
    assert len(scene.sent) == sent

    scene.host("resume")
    scene.run(3_000)
    assert (scene.view.event, len(scene.stored.entries)) == ("resume", 2)


@pytest.mark.parametrize("false_snap", ["pool", "pay_each", "pay_one"])
def test_losing_the_last_card_to_a_penalty_ends_the_game(false_snap):
    scene = Scene("2C 2S", rest=[], false_snap=false_snap).deal(1)
    scene.press(0, 400)

    scene.until("race")

    assert (scene.view.winners, scene.view.out, scene.view.stocks) == ((1,), (0,), (0, 2))
    assert [player.wins for player in scene.setup.players] == [0, 1]
    assert scene.table.tick(scene.now).wake is None


@pytest.mark.parametrize("preset", PRESETS)
def test_no_message_ever_holds_a_face_down_card(preset):
    scene = Scene(lags=[0], bots=[1, 2, 3], **PRESETS[preset] | {"stall_flips": 12}).deal()
    piles, seen = scene.play.position.piles, 0

    while not scene.play.position.winners and scene.now < 200_000:
        face_up = {card for pile in piles.showing() for card in pile}
        scene.step()
        face_up |= {card for pile in piles.showing() for card in pile}

        messages = [news for _, news in scene.sent[seen:]] + list(scene.table.greeting())
        named = set(re.findall(r"\b[2-9TJQKA][CDHS]\b", json.encode(messages).decode()))
        # A verdict goes on naming the cards that everyone saw match.
        won = {
            card for verdict in scene.verdicts[-1:] for s in verdict.snaps for card in s.match.cards
        }
        # So does the flip that ends a game, though its card has gone to the winner.
        last = set(scene.view.last_cards if scene.play.position.winners else ())
        assert named <= face_up | won | last
        seen = len(scene.sent)

    assert scene.snaps


def test_a_table_where_nobody_does_anything_pauses():
    scene = Scene(stall_flips=0).deal(IDLE_FLIPS - 1)
    scene.pages[0].flip(0)

    scene.until("pause")

    assert scene.view.paused == "idle"
    assert len(scene.times("flip")) == 2 * IDLE_FLIPS - 1


def test_a_table_pauses_when_its_last_player_looks_away():
    scene = Scene().deal(1)
    Page(scene, "television").connect()

    scene.receive("page 0", Visible(False))
    assert not scene.view.paused
    scene.receive("page 1", Visible(False))
    assert scene.view.paused == "away"


def test_the_cards_are_counted_when_time_is_up_and_paused_time_does_not_run():
    scene = Scene("2C", time_limit_s=10).deal(2)
    scene.host("pause")
    scene.run(60_000)
    scene.host("resume")

    scene.until("count")

    assert scene.view.clock_ms == 10_000 + FRAME_MS
    assert scene.now == 70_000 + FRAME_MS
    assert scene.view.winners == (0, 1)


def test_a_race_under_way_finishes_before_the_count():
    scene = Scene(MATCH, time_limit_s=4).deal(2)
    scene.press(1, 1_100)

    scene.until("count")

    assert scene.times("race")[0] > 4_000
    assert scene.view.winners == (1,)


def test_a_stall_is_shuffled_and_then_counted():
    scene = Scene("2C", stall_flips=3, seed=2).deal().until("count")

    events = [view.event for view in scene.views]
    assert events == ["deal", *["flip"] * 3, "shuffle", *["flip"] * 3, "count"]


@pytest.mark.parametrize(
    ("why", "table"),
    [
        ("host", {}),
        ("time", {"time_limit_s": 3}),
        ("stall", {"stall_flips": 1}),
        ("no_match", {"first": "2C 3C", "rest": []}),
        ("too_long", {}),
    ],
)
def test_the_reason_for_a_count_is_told_and_outlasts_a_restart(why, table, monkeypatch):
    monkeypatch.setattr(play, "MAX_MOVES", 5)
    scene = Scene(**table).deal()
    scene.host("count") if why == "host" else scene.until("count")
    scene.crash()

    assert scene.view.why == scene.play.view.why == why


def test_a_call_from_the_bench_is_told_from_a_false_one():
    scene = Scene("2C 8H 8S", false_snap="none").deal(1)
    scene.press(0, 400)
    scene.until("flip", 2).press(0, 400)
    scene.until("flip")

    assert [fault.from_bench for each in scene.verdicts for fault in each.faults] == [False, True]


@pytest.mark.parametrize("orders", [("count", "crash"), ("crash", "count")])
def test_a_press_after_a_restart_at_a_finished_game_does_nothing(orders):
    scene = Scene(MATCH).deal(2)
    for order in orders:
        scene.crash() if order == "crash" else scene.host(order)
        scene.pages[0].connect()
    stored = scene.stored

    scene.receive("page 0", Press(0, {scene.play.view.showing: 400}))

    assert (scene.runner.is_closed, scene.stored) == (False, stored)
