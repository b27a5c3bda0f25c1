"""Races won by shouting, in a Chromium whose microphone is a WAV file of synthetic speech."""

import time

import pytest
from playwright.sync_api import expect

from harness.browsers import PATIENCE_S
from harness.speech import fake_microphone

pytestmark = pytest.mark.slow

STOCKS = ["8S 2C 3C", "8H 5C 6C"]
MATCH = ["flip", "flip"]
POOL_MATCH = ["flip", {"calls": [{"seat": 0, "ms": 500}]}, "flip"]

KEEP_TRACK = """() => {
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);

  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await ask(wanted);
    [window.track] = stream.getTracks();
    return stream;
  };
}"""


@pytest.fixture
def browser(launch, tmp_path, words):
    """Its microphone says the words over and over."""
    flags = fake_microphone(tmp_path, words, lead_s=1, tail_s=0.5)

    with launch("--use-fake-ui-for-media-stream", *flags) as browser:
        yield browser


@pytest.mark.parametrize(
    ("mode", "words", "moves", "pool"),
    [
        ("Any shout", "Snap!", MATCH, False),
        ("Words", "Snap!", MATCH, False),
        ("Words", "Snap Pool!", POOL_MATCH, True),
    ],
)
def test_a_shout_wins_a_race(sandbox, mode, moves, pool):
    code = sandbox.rig(["ann", "bob"], STOCKS, moves, pace_ms=10_000, strict=True, bench_flips=0)
    ann = sandbox.open(code)
    ann.sees("Paused")
    bob = sandbox.open(code, name="bob")

    ann.page.evaluate(KEEP_TRACK)
    uploads = []
    ann.page.on("request", lambda request: request.method == "POST" and uploads.append(request))
    ann.button("Settings").click()
    ann.choose(mode)
    ann.sees("Heard you!")
    if mode == "Words":
        # On a busy machine, the recogniser wakes later than the page would wait for.
        [waking] = ann.until(lambda: uploads)
        assert ann.page.request.fetch(waking, timeout=PATIENCE_S * 1000).ok

    # A shout in the first moment of the match would be a guess.
    ann.page.evaluate("track.enabled = false")
    ann.press("Escape")
    ann.carry_on().react(400)
    ann.page.evaluate("track.enabled = true")
    expect(bob.page.locator(".game:not(.paused)")).to_be_visible()
    shown_to_bob = time.monotonic()

    # Bob is slower by his own clock, however late his page was to show the resumed game.
    [call, *_] = ann.until(lambda: ann.calls)
    ann.until(lambda: (time.monotonic() - shown_to_bob) * 1000 > min(call["ms"].values()) + 100)
    bob.press("0" if pool else "Space")

    [snap] = bob.until(lambda: bob.verdicts)[0]["snaps"]
    assert snap["seats"] == [0], (ann.calls, ann.news("miss"), bob.calls)
    assert (call.get("say") == "pool") == pool
    assert bool(uploads) == (mode == "Words")


@pytest.mark.parametrize("words", ["Snap!"])
def test_a_microphone_that_stops_in_a_game_says_so_and_can_be_tried_again(sandbox):
    ann = sandbox.open(sandbox.rig(["ann", "bob"], STOCKS, pace_ms=10_000))
    ann.page.evaluate(KEEP_TRACK)
    ann.button("Settings").click()
    ann.choose("Any shout")
    ann.sees("Heard you!")
    ann.press("Escape")
    ann.carry_on()

    ann.page.evaluate("track.dispatchEvent(new Event('ended'))")
    ann.sees("The microphone has stopped. Use the buttons")

    ann.press("Escape")
    ann.button("Settings").click()
    expect(ann.page.get_by_role("radio", name="Off")).to_be_checked()
    expect(ann.page.get_by_text("ready to play")).to_have_count(0)

    ann.button("Try again").click()
    ann.sees("Heard you!")


@pytest.mark.parametrize("words", ["Snap!"])
def test_a_shout_at_a_shared_device_is_no_call_and_is_answered(sandbox):
    ann = sandbox.open()
    ann.button("Settings").click()
    ann.choose("Any shout")
    ann.press("Escape")
    ann.open_sheet("who")
    ann.button("Add a person").click()
    ann.button("Ready").click()

    ann.button("Play").click()
    ann.sees("only when one person plays at this device")
    assert ann.calls == []
