"""The app hears a shout and says its cards, with its host gone."""

import pytest

from harness.speech import fake_microphone
from tests.app.tab import READY, Tab, quick_plan

pytestmark = pytest.mark.slow

# A test machine has no voice of its own.
A_VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(words) { this.words = words; } };
speechSynthesis.getVoices = () => [{ localService: true, lang: "en-GB" }];
speechSynthesis.speak = ({ words }) => words && spoken.push(words);
"""
CALLED = """heard.some(({ verdict }) =>
  verdict && [...verdict.right, ...verdict.faults].some(({ seat }) => seat === 0))"""


def test_a_shout_calls_and_cards_are_spoken(launch, host, tmp_path):
    flags = fake_microphone(tmp_path, "Snap!", lead_s=1, tail_s=0.5)

    with (
        launch("--use-fake-ui-for-media-stream", *flags) as browser,
        browser.new_context(reduced_motion="reduce") as context,
    ):
        # Only a strict table judges a shout that meets no match.
        Tab(context, host.url, quick_plan(bot=5, strict=True)).sees(READY)
        host.stop()

        tab = Tab(context, host.url, script=A_VOICE)
        tab.press("Settings")
        tab.page.get_by_role("switch", name="Spoken cards").click()
        tab.page.get_by_role("radio", name="Any shout").click()
        tab.sees("Heard you!")
        tab.page.keyboard.press("Escape")
        tab.page.evaluate("spoken.length = 0")
        tab.press("Play")

        tab.until(CALLED)
        tab.until("spoken.some((words) => /^(ace|two|three|four|five|six)\\b/i.test(words))")
        assert tab.faults == []
