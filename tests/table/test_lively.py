"""A lively game at a table, and a practice."""

import pytest
from msgspec import json

from playsnap.table.messages import Configure, Host, Sit
from tests.table.scene import Scene


@pytest.mark.parametrize("rules", [{"preset": "lively"}, {"lively": True}])
def test_a_lively_table_survives_a_restart_and_is_counted_at_the_end_of_its_pack(rules):
    scene = Scene(lags=[0], bots=[4, 3], **rules).deal().until("race", 3)
    before = scene.view
    scene.crash()
    scene.pages[0].connect()
    scene.host("resume")
    assert (scene.view.stocks, scene.view.won) == (before.stocks, before.won)
    assert sum(before.won)

    end = scene.until("count").view
    assert (end.why, end.stocks) == ("through", (0, 0, 0))
    assert end.winners == (end.won.index(max(end.won)),)
    assert [score.held[-1] for score in scene.scores] == list(end.won)


@pytest.mark.parametrize("rules", [{}, {"lively": False}])
def test_other_tables_say_nothing_of_it(rules):
    scene = Scene(**rules).deal(3)

    told = json.encode([news for _, news in scene.sent])
    assert b"lively" not in told
    assert b'"won"' not in told


@pytest.mark.parametrize(
    ("players", "ms", "handicap_ms", "is_doubted"),
    [(3, 150, 0, True), (3, 600, 0, False), (3, 150, 1_500, False), (2, 150, 0, False)],
)
def test_on_one_pile_among_many_a_guess_that_nobody_could_beat_is_not_a_slip_but_tapping(
    players, ms, handicap_ms, is_doubted
):
    scene = Scene(lags=[0] * players, preset="little-ones", lively=True)
    scene.handicap(0, handicap_ms)
    scene.deal(3)
    while scene.view.matches or scene.views[-2].matches:
        scene.until("flip")
    scene.press(0, ms)

    assert scene.until("flip").play.referee.is_tapping_blind(0) == is_doubted


def test_a_practice_counts_in_no_series_and_on_no_shelf():
    def win(order):
        scene.host(order)
        while not scene.view.winners:
            if scene.view.matches:
                scene.press(0, 300)
            seen = scene.view
            while scene.view is seen:
                scene.step()
        score = scene.scores[0]
        return scene.setup.players[0].wins, score.person, score.beaten, bool(score.next_bot)

    scene = Scene(lags=[0], bots=[5], lively=True)
    scene.host(Sit(1, person="zoe"))
    scene.host(Configure(first_to=3, short_pack=True))

    assert win("deal") == (1, "zoe", [5], True)
    assert win(Host("deal", practise="A2")) == (1, "", [], False)
    assert scene.view.winners == (0,)
    assert win("deal") == (2, "zoe", [5], True)
