"""Nothing flashes more than three times a second, going by each animation's own timing."""

import pytest

from tests.web.sandbox import MOVING

pytestmark = pytest.mark.slow

MOST_FLASHES = 3

# A flash is a change and its undoing. Any change counts here, even one that is only a movement.
COUNT_FLASHES = """() => {
  window.flashes = {};

  window.count = (name, { effect }) => {
    const { duration, iterations, direction } = effect.getComputedTiming();
    const stops = new Set([0, 1, ...effect.getKeyframes().map((it) => it.computedOffset)]);
    const changes = Math.max(stops.size - 1, direction.startsWith("alternate") ? 1 : 2);
    const inOneSecond = (Math.min(iterations, 1000 / duration) * changes) / 2;

    flashes[name] = Math.max(flashes[name] ?? 0, inOneSecond);
  };

  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    count(this.classList[0], animation);
    return animation;
  };
}"""

RUN_EVERY_STYLE = """() => {
  const run = (rule) => {
    for (const inner of (rule.styleSheet ?? rule).cssRules ?? []) run(inner);
    if (!rule.style?.animation) return;

    const probe = document.body.appendChild(document.createElement("div"));
    probe.style.setProperty("--luck", 0);
    probe.style.setProperty("--hold", "0.3s");
    probe.style.animation = rule.style.animation;

    for (const animation of probe.getAnimations()) count(animation.animationName, animation);
    probe.remove();
  };

  for (const sheet of document.styleSheets) run(sheet);
}"""


def too_quick(device):
    flashes = device.page.evaluate("flashes")
    return {name: count for name, count in flashes.items() if count > MOST_FLASHES}


def test_no_style_flashes_too_quickly(sandbox):
    ann = sandbox.open(sandbox.rig(["ann", "bob"], ["2C", "5C"]), **MOVING)
    ann.sees("Paused")
    ann.page.evaluate(COUNT_FLASHES)
    ann.page.evaluate(RUN_EVERY_STYLE)

    assert {"tap", "beckon", "leap", "slam", "cheer", "fall"} <= set(ann.page.evaluate("flashes"))
    assert too_quick(ann) == {}

    ann.page.evaluate(
        "document.body.animate({ opacity: [0, 1] }, { duration: 250, iterations: 9 })"
    )
    assert list(too_quick(ann).values()) == [4]


def test_nothing_in_a_game_flashes_too_quickly(sandbox):
    code = sandbox.rig(["ann", "bob"], ["2C 8S 5D 3C", "9H 8H 5C"])
    ann = sandbox.open(code, **MOVING)
    ann.sees("Paused")
    ann.page.evaluate(COUNT_FLASHES)
    ann.carry_on().play_out(lambda: ann.press("Enter"), lambda _: ann.press("Space"))

    assert {"flier", "pad"} <= set(ann.page.evaluate("flashes"))
    assert too_quick(ann) == {}
