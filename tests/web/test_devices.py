"""Whatever the device, its storage or its settings, Snap plays or says why not."""

import pytest
from playwright.sync_api import expect

from tests.web.sandbox import PHONE

pytestmark = pytest.mark.slow

STOCKS = ["8S 2C 3C", "8H 5C 6C"]
MATCH = ["flip", "flip"]


def reopened(device, script):
    device.page.add_init_script(script)
    device.page.reload()
    return device


def test_a_page_that_cannot_start_says_why(sandbox):
    ann = sandbox.open()
    ann.page.route("**/catalogue", lambda route: route.abort())
    ann.page.reload()
    ann.sees("Snap is not answering.")

    ann.page.unroute("**/catalogue")
    ann.button("Try again").click()
    ann.sees("Playing cards")

    reopened(ann, "CSS.supports = () => false")
    expect(ann.page.locator(".unstarted")).to_contain_text("iOS 16.5")
    expect(ann.page.locator(".unstarted")).to_have_css("opacity", "1")


def test_a_game_starts_with_a_plan_that_is_rubbish_and_with_storage_blocked(sandbox):
    ann = sandbox.open(stored={"plans": {"usual": {"players": [None], "rules": 5}}})
    expect(ann.button("Play")).to_be_enabled()
    ann.faults = [fault for fault in ann.faults if "status of 400" not in fault]

    reopened(ann, "Object.defineProperty(window, 'localStorage', { get() { throw Error() } })")
    ann.button("Play").click()
    ann.sees("deals.")


def test_a_second_tab_adds_to_the_first_ones_plan(sandbox):
    ann = sandbox.open()
    second = ann.page.context.new_page()
    second.goto(ann.url)
    second.get_by_role("button", name="Who’s playing?").click()
    expect(second.locator(".tile")).to_have_count(2)

    ann.open_sheet("who")
    ann.button("Add a bot").click()
    expect(second.locator(".tile")).to_have_count(3)
    second.get_by_role("button", name="Add a bot").click()
    expect(ann.page.locator(".tile")).to_have_count(4)


def test_automatic_dark_mode_leaves_the_cards_alone(sandbox):
    ann = sandbox.open(color_scheme="dark")
    cards = ann.page.locator(".big-picture .card").first
    cards.wait_for()
    ann.page.wait_for_load_state("networkidle")
    before = cards.screenshot()

    devtools = ann.page.context.new_cdp_session(ann.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert cards.screenshot() == before


def test_holding_escape_pauses_and_no_more(sandbox):
    ann = sandbox.resume(sandbox.rig(["ann", "bob"], STOCKS, MATCH, pace_ms=10_000))
    ann.page.keyboard.down("Escape")
    ann.sees("Paused")
    for _ in range(5):
        ann.page.keyboard.down("Escape")

    ann.button("How to play").click()
    asked = [message["request"] for message in ann.said if "request" in message]
    assert [request["do"] for request in asked] == ["resume", "pause"]


def test_on_a_phone_a_missing_voice_and_a_refused_microphone_are_told_in_view(sandbox):
    ann = sandbox.open(size=PHONE, url=f"http://snap.test:{sandbox.server.port}/")
    reopened(ann, "speechSynthesis.getVoices = () => []")
    ann.button("Settings").click()
    ann.page.get_by_role("switch", name="Spoken cards").click()
    ann.sees("no voice for this language")

    ann.choose("Any shout")
    expect(ann.page.locator(".trouble")).to_be_in_viewport(ratio=1)
