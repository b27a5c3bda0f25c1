"""Playing without a pointer, with one switch, or without seeing the cards."""

import pytest
from playwright.sync_api import expect

from tests.axe import violations
from tests.web.sandbox import PHONE, TABLET, crowded
from tests.web.scenes import at_each_size

pytestmark = pytest.mark.slow

STOCKS = ["2C 8S 3C", "5C 8H"]


def tab_to(device, control):
    for _ in range(60):
        if control.evaluate("control => control === document.activeElement"):
            return
        device.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def use(device, name):
    tab_to(device, device.button(name))
    device.press("Enter")


def audit(device, words):
    device.sees(words)
    assert violations(device.page) == [], words


def audit_screen(device, words):
    for _ in at_each_size(device, [TABLET, PHONE]):
        audit(device, words)


def test_a_game_by_keyboard_alone(sandbox):
    ann = sandbox.open(sandbox.rig(["ann", "bob"], STOCKS, preset="animal"))
    use(ann, "Carry on")
    ann.until(lambda: "paused" not in ann.view)
    assert ann.play_out(lambda: ann.press("Enter"), lambda _: ann.press("2")) == [0]

    use(ann, "Change the rules")
    use(ann, "Add a bot")
    use(ann, "Rules and pace")
    tab_to(ann, ann.page.get_by_role("radio", name="Animal", exact=True))
    ann.press("ArrowLeft")
    ann.press("Enter")
    use(ann, "Ready")
    use(ann, "Deal")

    expect(ann.page.locator(".seat")).to_have_count(3)
    assert ann.setup["rules"]["flips"] == "together"
    ann.press("Escape")
    ann.sees("Paused")


def test_a_game_with_one_switch(sandbox):
    code = sandbox.rig(["ann", "bob"], STOCKS, preset="slap")
    ann = sandbox.open(code, prefs={"oneSwitch": True})
    ann.sees("Paused")
    ann.press("Space")
    ann.until(lambda: "paused" not in ann.view)

    assert ann.play_out(lambda: None, lambda _: ann.press("Space")) == [0]
    assert any(message["type"] == "flip" for message in ann.said)

    expect(ann.button("Play again")).to_be_focused()
    ann.press("Space")
    ann.until(lambda: ann.view["event"] == "deal")


def test_cards_and_verdicts_reach_a_screen_reader(sandbox):
    code = sandbox.rig(["ann", "bob"], STOCKS, ["flip"] * 3)
    ann = sandbox.resume(code, prefs={"spoken": True})

    ann.sees("eight, Panda.")
    ann.react()
    ann.press("Space")
    expect(ann.page.get_by_role("log")).to_contain_text("wins 4 cards!")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_are_dealt_through_the_air_except_under_reduced_motion(sandbox, motion, moves):
    ann = sandbox.open(reduced_motion=motion)
    ann.page.evaluate("""() => {
      const look = () => {
        window.moved ||= Boolean(document.querySelector(".game") && document.getAnimations()[0]);
        requestAnimationFrame(look);
      };
      look();
    }""")
    ann.button("Play").click()
    ann.sees("deals.")
    ann.frames(3)

    assert ann.page.evaluate("moved") == moves


def test_axe_finds_nothing_before_the_deal(sandbox):
    """A dialog holds the same at any size, and has least room on a phone."""
    ann = sandbox.open(size=PHONE)
    audit_screen(ann, "Playing cards")

    for name in ["How to play", "Settings", "Join friends"]:
        ann.button(name).click()
        audit(ann, name)
        ann.press("Escape")

    for picture, words, inner, inner_words in [
        ("who", "Pick for me", ann.tile("Fox"), "Do they need help?"),
        ("rules", "First to three", ann.button("House rules"), "Even it up"),
        ("deck", "Animals", ann.button("Change"), "13 rows"),
        ("deck", "Animals", ann.button("Share"), "Scan this"),
    ]:
        ann.open_sheet(picture)
        audit(ann, words)
        inner.click()
        audit(ann, inner_words)
        ann.press("Escape")
        ann.button("Ready").click()

    ann.button("Play with a little one").click()
    audit(ann, "Here, or far away?")
    ann.press("Escape")

    ann.button("Invite friends").click()
    audit_screen(ann, "Scan to join")

    guest = sandbox.open(ann.invitation, name="guest", size=PHONE)
    audit(guest, "Come and play!")
    guest.button("Join").click()
    audit_screen(guest, "Waiting for Fox to deal.")

    audit(sandbox.open("000000", size=PHONE), "Try again")


@pytest.mark.parametrize("preset", ["slap", "animal", "quick"])
def test_axe_finds_nothing_in_a_game(sandbox, preset):
    code = sandbox.rig(["ann", "ann", "bob"], *crowded(3, preset), preset, 10_000, bench_flips=0)
    ann = sandbox.open(code, size=PHONE, has_touch=True)
    audit(ann, "Paused")
    audit(ann.carry_on(), "Ready?")

    ann.button("Pause").click()
    ann.button("End now and count").click()
    audit(ann, "How everyone did")
