"""Fingers and keys, as excited players use them."""

import time

import pytest
from playwright.sync_api import expect

from tests.web.sandbox import FRAME_WITH, MOVING, PHONE, TOUCH

pytestmark = pytest.mark.slow

EIGHTS = ["8S 2C", "8H 3C", "KD 4C", "QD 5C", "JD 6C", "TD 7C", "9D AC", "2D 3D"]


def at_a_match(sandbox, people, rivals=0, **options):
    seats = ["ann"] * people + ["bob"] * rivals
    code = sandbox.rig(seats, EIGHTS[: len(seats)], ["flip"] * 2, pace_ms=10_000)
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
    ann = at_a_match(sandbox, 3).watch()
    ann.press("l")
    ann.until(lambda: ann.verdicts)
    ann.press("a")

    [miss] = ann.until(lambda: ann.news("miss"))
    assert (miss["seat"], miss["why"]) == (0, "too_slow")
    assert [verdict["faults"] for verdict in ann.verdicts] == [[]]
    ann.saw(f"Too slow! {(miss['ms'] + 5) // 10 / 100:.2f} s")


def test_a_press_after_the_cards_have_gone_is_too_slow(sandbox):
    code = sandbox.rig(["ann"] * 2, ["8S 2C 3C", "8H 2H 3H"], ["flip"] * 2, pace_ms=10_000)
    ann = sandbox.resume(code, **MOVING)
    ann.react()
    ann.press("l")
    ann.page.evaluate(FRAME_WITH, ".slam")
    ann.page.evaluate(FRAME_WITH, ".board:not(:has(.slam))")

    ann.press("a")
    ann.sees("Too slow!")


def test_a_held_key_calls_once_and_a_double_click_selects_no_words(sandbox):
    ann = at_a_match(sandbox, 2)
    for _ in range(8):
        ann.page.keyboard.down("a")
        ann.react(60)

    assert len(ann.calls) == 1

    ann.page.locator(".seat bdi").first.dblclick(force=True)
    assert ann.page.evaluate("String(getSelection())") == ""


def test_a_double_tap_calls_once_a_later_tap_calls_again_and_only_the_results_zoom(sandbox):
    ann = at_a_match(sandbox, 2, **TOUCH)
    ann.react(600)
    snap, began = ann.button("Snap!").first, time.time() - 0.6

    for after_s in (0, 0.15, 0.45):
        ann.touch(snap, at=began + after_s)

    ann.until(lambda: len(ann.calls) > 1)
    first, second, *_ = (max(call["ms"].values()) for call in ann.calls)
    assert second - first == pytest.approx(450, abs=50)

    ann.spread_fingers()
    assert ann.page.evaluate("visualViewport.scale") == 1

    ann.button("Pause").click()
    ann.button("End now and count").click()
    ann.sees("How everyone did")
    ann.spread_fingers()
    ann.until(lambda: ann.page.evaluate("visualViewport.scale") > 1)


def test_presses_while_paused_do_nothing(sandbox):
    ann = sandbox.open(
        sandbox.rig(["ann", "ann"], EIGHTS[:2], ["flip"] * 2, pace_ms=10_000), **TOUCH
    )
    ann.sees("Paused")
    ann.press("a")
    ann.touch(ann.page.get_by_text("Snap!", exact=True).first)

    ann.carry_on().react()
    ann.press("l")
    ann.sees("Panda wins 2 cards!")
    assert [call["seat"] for call in ann.calls] == [1]


def test_the_eighth_at_a_keyboard_can_change_their_key(sandbox):
    ann = sandbox.open(sandbox.rig(["ann"] * 8, EIGHTS, ["flip"] * 2, pace_ms=10_000))
    ann.button("Settings").click()
    ann.page.get_by_text("More", exact=True).click()
    ann.page.get_by_role("group", name="Keys").get_by_role("button").last.click()
    ann.press("a")
    ann.press("Escape")

    ann.carry_on().react()
    ann.press("a")
    ann.until(lambda: ann.verdicts)
    ann.press("z")  # the first player was given it in exchange

    ann.until(lambda: len(ann.calls) == 2)
    assert [call["seat"] for call in ann.calls] == [7, 0]


def test_after_a_stray_tab_space_snaps_and_only_enter_works_the_control(sandbox):
    ann = at_a_match(sandbox, 1, rivals=1)
    ann.press("Tab")
    control = ann.page.locator("button:focus").element_handle()
    before = control.evaluate("control => control.outerHTML")

    ann.press("Space")
    ann.sees("wins 2 cards!")
    assert control.evaluate("control => control.outerHTML") == before

    ann.button("Pause").press("Enter")
    ann.sees("Paused")


def test_keys_are_offered_on_a_touch_screen_only_once_one_is_pressed(sandbox):
    ann = sandbox.open(size=PHONE, **TOUCH)
    keys = ann.page.get_by_role("group", name="Keys")

    ann.button("Settings").tap()
    ann.page.get_by_text("More", exact=True).tap()
    ann.sees("One switch")
    expect(keys).to_have_count(0)

    ann.press("x")
    expect(keys).to_be_visible()


@pytest.mark.parametrize(("people", "players"), [(1, 8), (2, 8), (3, 4), (4, 4), (4, 8)])
def test_every_button_in_animal_snap_fits_a_finger_on_a_small_phone(sandbox, people, players):
    seats = ["ann"] * people + ["bob"] * (players - people)
    ann = sandbox.open(sandbox.rig(seats, EIGHTS[:players], preset="animal"), **TOUCH)
    ann.sees("Paused")
    buttons = ann.page.get_by_role("group", name="buttons").get_by_role("button")

    for width, height in [(320, 568), (568, 320)]:
        ann.page.set_viewport_size({"width": width, "height": height})
        ann.frames(3)
        boxes = buttons.evaluate_all("all => all.map((it) => it.getBoundingClientRect().toJSON())")
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44


def test_a_card_comes_to_each_slapper_in_the_frame_that_brings_it_to_the_board(sandbox):
    code = sandbox.rig(["ann"] * 2, EIGHTS[:2], preset="slap", pace_ms=10_000)
    ann = sandbox.resume(code, **TOUCH, **MOVING)
    ann.page.evaluate("""() => {
      window.counts = new Set();

      // A message that is posted in a frame is handled once that frame is painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => counts.add(document.querySelectorAll('[data-card="8S"]').length);
      const look = () => requestAnimationFrame(() => port2.postMessage(look()));
      look();
    }""")
    ann.frames(3)
    ann.press("Enter")
    ann.sees_card("8S")
    ann.frames(3)

    assert ann.page.evaluate("[...counts]") == [0, 3]
