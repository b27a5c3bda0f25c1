"""Fingers and keys, as excited players use them."""

import time

import pytest

from tests.web.sandbox import FRAME_WITH, TOUCH

pytestmark = pytest.mark.slow

EIGHTS = ["8S 2C", "8H 3C", "KD 4C", "QD 5C", "JD 6C", "TD 7C", "9D AC", "2D 3D"]


def at_a_match(sandbox, people, **options):
    code = sandbox.rig(["ann"] * people, EIGHTS[:people], ["flip"] * 2, pace_ms=10_000)
    ann = sandbox.resume(code, **options)
    ann.react()
    return ann


def test_four_fingers_at_once_are_four_calls_and_a_tie(sandbox):
    ann = at_a_match(sandbox, 4, **TOUCH)
    ann.touch(*ann.button("Snap!").all())

    [verdict] = ann.until(lambda: ann.verdicts)
    assert sorted(verdict["snaps"][0]["seats"]) == [0, 1, 2, 3]
    ann.sees("The cards go to the Snap Pool.")


def test_the_runner_up_is_shown_and_not_penalised(sandbox):
    ann = at_a_match(sandbox, 3)
    ann.press("l")
    ann.until(lambda: ann.verdicts)
    ann.press("a")

    [miss] = ann.until(lambda: ann.news("miss"))
    assert (miss["seat"], miss["why"]) == (0, "too_slow")
    assert [verdict["faults"] for verdict in ann.verdicts] == [[]]
    ann.until(ann.page.locator(".lane:not(.won)").filter(has_text="Fox").count)
    ann.sees(f"{miss['ms'] / 1000:.3f} s")


def test_a_press_after_the_photo_finish_is_too_slow(sandbox):
    code = sandbox.rig(["ann"] * 2, ["8S 2C 3C", "8H 2H 3H"], ["flip"] * 2, pace_ms=10_000)
    ann = sandbox.resume(code)
    ann.react()
    ann.press("l")
    ann.page.evaluate(FRAME_WITH, ".photo")
    ann.page.evaluate(FRAME_WITH, ".photo-finish:empty")

    ann.press("a")
    ann.sees("Too slow!")


def test_a_held_key_calls_once(sandbox):
    ann = at_a_match(sandbox, 2)
    for _ in range(8):
        ann.page.keyboard.down("a")
        ann.react(60)

    assert len(ann.calls) == 1


def test_a_double_tap_calls_once_and_a_later_tap_calls_again(sandbox):
    ann = at_a_match(sandbox, 2, **TOUCH)
    ann.react(600)
    snap, began = ann.button("Snap!").first, time.time() - 0.6

    for after_s in (0, 0.15, 0.45):
        ann.touch(snap, at=began + after_s)

    ann.until(lambda: len(ann.calls) > 1)
    first, second, *_ = (max(call["ms"].values()) for call in ann.calls)
    assert second - first == pytest.approx(450, abs=50)


def test_fingers_on_the_table_do_not_zoom_it(sandbox):
    ann = at_a_match(sandbox, 2, **TOUCH)
    ann.spread_fingers()

    assert ann.page.evaluate("visualViewport.scale") == 1

    ann.button("Pause").click()
    ann.button("End now and count").click()
    ann.sees("How everyone did")
    ann.spread_fingers()

    ann.until(lambda: ann.page.evaluate("visualViewport.scale") > 1)


def test_a_double_click_selects_no_words(sandbox):
    ann = at_a_match(sandbox, 2)
    ann.page.locator(".seat bdi").first.dblclick(force=True)

    assert ann.page.evaluate("String(getSelection())") == ""


def test_presses_while_paused_do_nothing(sandbox):
    ann = sandbox.open(
        sandbox.rig(["ann", "ann"], EIGHTS[:2], ["flip"] * 2, pace_ms=10_000), **TOUCH
    )
    ann.sees("Paused")
    ann.press("a")
    ann.touch(ann.page.locator("#call-0-snap"))

    ann.carry_on().react()
    ann.press("l")
    ann.sees("Panda wins 2 cards!")
    assert [call["seat"] for call in ann.calls] == [1]


def test_the_eighth_at_a_keyboard_can_change_their_key(sandbox):
    ann = sandbox.open(sandbox.rig(["ann"] * 8, EIGHTS, ["flip"] * 2, pace_ms=10_000))
    ann.button("Settings").click()
    ann.page.locator("#key-7").press("a")
    ann.press("Escape")

    ann.carry_on().react()
    ann.press("a")
    ann.until(lambda: ann.verdicts)
    ann.press("z")  # the first player was given it in exchange

    ann.until(lambda: len(ann.calls) == 2)
    assert [call["seat"] for call in ann.calls] == [7, 0]
