"""Photos in the app, which has no server to keep them."""

import json

import pytest

from tests.app.tab import READY, Tab, quick_plan
from tests.photos import png
from tests.web.test_photos import GRAN, WATCH_CARDS

pytestmark = pytest.mark.slow


def test_photos_are_played_with_no_host_after_a_restart(start, host):
    with start() as context:
        tab = Tab(context, host.url, quick_plan())
        tab.sees(READY)
        tab.page.get_by_role("button", name="Deck:").click()
        tab.press("Use your photos")
        tab.page.locator("[type=file]").set_input_files([GRAN, png("lawn.png", (0, 200, 0))])
        tab.press("Change Photo 1")
        tab.page.get_by_label("Words to say").fill("Gran")
        tab.press("Done")
        tab.page.get_by_role("button", name="Change Gran").wait_for()
        tab.until(
            "localStorage['snap3:plans'].includes(JSON.parse(localStorage['snap3:decks'])[0].id)"
        )

    host.stop()
    with start() as context:
        tab = Tab(context, host.url)
        tab.sees(READY)
        tab.page.evaluate(WATCH_CARDS)
        tab.press("Play")
        tab.sees_results()
        assert set(tab.page.evaluate("laid")) == {True}

        tab.press("How everyone did")
        with tab.page.expect_download() as download:
            tab.press("Download the record")
        record = json.loads(download.value.path().read_bytes())
        assert sorted(four[0] for four in record["faces"]) == ["Gran", "photo"]
        assert tab.faults == []
