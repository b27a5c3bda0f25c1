"""A page shows no game until it has the photos, so the table waits for it."""

import pytest

from playsnap.decks.deck import Deck
from playsnap.table.messages import Configure
from playsnap.table.roll_call import FETCHING_MS, OVERDUE_MS
from playsnap.table.views import Setup
from tests.photos import face_of
from tests.table.scene import PACE_MS, Scene

DECK = Deck("Us", tuple((face_of(bytes([number])),) for number in range(13)))


def fetching(for_ms, **rules):
    scene = Scene(**rules)
    scene.host(Configure(deck=DECK))
    scene.deal().pages[1].stall(for_ms)
    scene.run(10_000)
    return scene


def test_the_first_card_waits_for_a_device_that_is_fetching_and_no_later_one_does():
    scene = fetching(20_000)
    assert scene.news(Setup)[-1].slow == (scene.pages[1].device,)

    assert 20_000 <= scene.until("flip").now < 20_000 + OVERDUE_MS
    assert scene.news(Setup)[-1].slow == ()
    assert not scene.play.roll_call.left_out

    started = scene.now
    scene.pages[1].stall(20_000)
    assert scene.until("flip").now - started <= PACE_MS + OVERDUE_MS


@pytest.mark.parametrize("orders", [(), ("pause", "resume")])
def test_the_wait_takes_nothing_from_a_time_limit(orders):
    scene = fetching(45_000, time_limit_s=30)
    for order in orders:
        scene.host(order)

    assert scene.until("flip").view.clock_ms == 0
    assert scene.until("count").view.clock_ms >= 30_000
    assert scene.now >= 45_000 + 30_000


@pytest.mark.parametrize(("is_hurried", "longest_ms"), [(False, FETCHING_MS), (True, 0)])
def test_it_does_not_wait_for_ever(is_hurried, longest_ms):
    scene = fetching(10 * FETCHING_MS)
    asked = scene.now
    if is_hurried:
        scene.host("hurry")

    assert (scene.times("flip") or [scene.until("flip").now])[0] - asked <= longest_ms
    assert scene.play.roll_call.left_out == {scene.pages[1].device}
