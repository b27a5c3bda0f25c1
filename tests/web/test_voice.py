"""Races won by shouting, in a Chromium whose microphone is a WAV file of synthetic speech."""

import pytest

from benchmarks.speech import write_call
from tests.conftest import CHROMIUM

pytestmark = pytest.mark.slow

STOCKS = ["8S 2C 3C", "8H 5C 6C"]
MATCH = ["flip", "flip"]
POOL_MATCH = ["flip", {"calls": [{"seat": 0, "ms": 500}]}, "flip"]


@pytest.fixture
def browser(playwright, tmp_path, words):
    """Its microphone says the words over and over."""
    write_call(tmp_path / "call.wav", words, lead_s=1.5, tail_s=1)
    flags = [
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={tmp_path / 'call.wav'}",
    ]

    browser = playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
    yield browser
    browser.close()


@pytest.mark.parametrize(
    ("mode", "words", "moves", "caption"),
    [
        ("Any shout", "Snap!", MATCH, "Fox wins 2 cards!"),
        ("Words", "Snap!", MATCH, "Fox wins 2 cards!"),
        ("Words", "Snap Pool!", POOL_MATCH, "Fox wins 2 cards with the pool!"),
    ],
)
def test_a_shout_wins_a_race(club, mode, moves, caption):
    code = club.rig(["ann", "bob"], STOCKS, moves, pace_ms=10_000, strict=True, bench_flips=0)
    ann = club.open(code)
    ann.sees("Paused")
    bob = club.open(code, name="bob")

    uploads = []
    ann.page.on("request", lambda request: request.method == "POST" and uploads.append(request))
    ann.button("Settings").click()
    ann.choose(mode)
    ann.sees("Heard you!")
    ann.press("Escape")
    ann.carry_on()

    ann.until(lambda: ann.calls)
    bob.press("Space" if moves is MATCH else "0")

    bob.sees(caption)
    assert bool(uploads) == (mode == "Words")
