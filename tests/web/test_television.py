"""A big screen across a room: controllers, a remote, and hosting with no seat."""

import pytest
from playwright.sync_api import expect

from tests.web.sandbox import DESKTOP, PHONE

pytestmark = pytest.mark.slow

A, B, START, DOWN = 0, 1, 9, 13

# Holds a button until the page has seen it down, and then until it has seen it up.
PUSH = """async ([index, button]) => {
  window.pads ??= [];
  for (const isDown of [true, false]) {
    const buttons = Array.from({ length: 17 }, (_, it) => ({ pressed: isDown && it === button }));
    const isNew = !pads[index];
    pads[index] = { index, id: "Pad", buttons, axes: [0, 0], timestamp: performance.now() };

    await new Promise((seen) => {
      navigator.getGamepads = () => (seen(), pads);
      if (isNew) dispatchEvent(new Event("gamepadconnected"));
    });
  }
}"""

# Follows every arrow from every control that it comes to, and names those that it never does.
OUT_OF_REACH = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const press = (key) => {
    const event = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
    return document.activeElement;
  };

  const reached = new Set([press("ArrowDown")]);
  for (const control of reached) {
    for (const way of ["Up", "Down", "Left", "Right"]) {
      control.focus();
      for (let tries = 0; tries < 6 && press(`Arrow${way}`) === control; tries++);
      reached.add(document.activeElement);
    }
  }

  return [...scope.querySelectorAll(":is(button, input, select):enabled, a, summary")]
    .filter((it) => it.checkVisibility() && it.tabIndex >= 0 && !reached.has(it))
    .map((it) => it.ariaLabel || (it.labels?.[0] ?? it).textContent);
}"""


def push(device, controller, button):
    device.page.evaluate(PUSH, [controller, button])


def test_two_controllers_play_a_game_that_flips_for_them(sandbox):
    ann = sandbox.open(sandbox.rig(["ann", "ann"], ["8S 2C", "8H 5C"]), size=DESKTOP)
    ann.sees("Paused")
    push(ann, 0, A)
    push(ann, 1, A)
    ann.sees("That controller is for Panda.")
    assert "paused" in ann.view

    push(ann, 1, A)
    ann.sees_card("8H")
    ann.react()
    push(ann, 1, DOWN)
    ann.until(lambda: ann.verdicts)
    assert [call["seat"] for call in ann.calls] == [1]
    assert ann.verdicts[0]["snaps"]


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_arrows_reach_everything_and_change_nothing(sandbox, size):
    ann = sandbox.open(size=size)
    expect(ann.button("Settings")).to_be_visible()
    assert ann.page.evaluate(OUT_OF_REACH) == []

    ann.button("Invite friends").click()
    ann.sees("Scan to join")
    assert ann.page.evaluate(OUT_OF_REACH) == []

    for opener in ["Settings", "How to play", "Rules and pace", "Deck:", "Fox Here"]:
        ann.page.get_by_role("button", name=opener).click()
        for fold in ann.page.locator("dialog summary").all():
            fold.click()
        chosen = ann.page.locator(":checked").element_handles()

        assert ann.page.evaluate(OUT_OF_REACH) == [], opener
        assert all(option.is_checked() for option in chosen)
        ann.page.dispatch_event("body", "keydown", {"key": "GoBack"})
        expect(ann.page.get_by_role("dialog")).to_have_count(0)
    assert not [said for said in ann.said if said["type"] == "ask"]


def test_a_whiteboard_hosts_with_no_seat_and_is_worked_by_a_remote_and_a_controller(sandbox):
    board = sandbox.invite(size=DESKTOP)
    board.tile("Fox").click()
    board.page.get_by_label("Name").fill("Miss")
    for key in ["ArrowLeft", "x", "ArrowDown", "ArrowRight", "Enter", "Enter"]:
        board.press(key)
    board.until(lambda: board.setup["players"][0]["animal"] != "fox")
    expect(board.tile("Misxs")).to_be_focused()

    board.button("Host without playing").click()
    board.sees("This screen only hosts.")
    sandbox.open(board.invitation, name="bob").button("Join").click()
    board.button("Add a bot").click()
    board.button("Deal").click()
    board.until(lambda: board.news("view"))
    expect(board.button("Pause")).to_be_visible()
    expect(board.button("Snap!")).to_have_count(0)

    push(board, 0, START)
    board.sees("Paused")
    push(board, 0, B)
    board.until(lambda: "paused" not in board.view)

    board.page.goto(board.url)
    board.sees("Misxs")
