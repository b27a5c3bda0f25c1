"""What the app has saved stays within reach: over a new release, and while storage fails."""

import json

import pytest
from playwright.sync_api import expect

from harness.file_host import FileHost
from tests.app.tab import SAMPLES, STORE_SAMPLE, Tab, quick_plan, with_faults

pytestmark = pytest.mark.slow

DEVICE = json.loads((SAMPLES / "device-2.json").read_bytes())


def test_all_that_the_second_release_stored_opens(context, host):
    tab = Tab(context, host.url + "manifest-en.webmanifest")
    tab.page.evaluate(STORE_SAMPLE, DEVICE)
    tab.page.evaluate("(items) => void Object.assign(localStorage, items)", DEVICE["localStorage"])

    tab.page.goto(host.url)
    tab.sees("Carry on")
    assert tab.views[0]["face_up"] == [None, ["2D", 1]]
    tab.leave()

    tab.sees("brisk")
    expect(tab.page.get_by_role("button", name="Deck")).to_contain_text("french")
    tab.press("Your shelf")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Zoë")
    tab.sees("0.44 s")
    tab.press("Close")

    tab.press("Settings")
    expect(tab.page.get_by_role("switch", name="Sound")).not_to_be_checked()
    tab.page.get_by_text("More", exact=True).click()
    expect(tab.page.get_by_role("button", name="Zoë K")).to_be_visible()
    tab.press("Close")

    tab.press("Play with a little one")
    expect(tab.page.get_by_label("Little one’s name")).to_have_value("Mo")
    tab.press("Close")

    tab.press("Unfinished games")
    tab.page.get_by_role("link", name="Mo").click()
    tab.sees("Carry on")
    assert tab.page.evaluate("heard.findLast((it) => it.type === 'standing').kind") == "little_one"
    assert all(key.startswith("snap3:") for key in tab.page.evaluate("Object.keys(localStorage)"))
    assert tab.faults == []


def test_a_game_outlasts_full_storage_a_lost_connection_and_a_failed_read(context, files):
    with FileHost(with_faults(files)) as host:
        tab = Tab(context, host.url, quick_plan(bot=0, piles="own", stall_flips=0))
        tab.press("Play")
        tab.sees_flips(1)

        tab.fail_storage("QuotaExceededError")
        tab.sees("This device is full")
        tab.sees_flips(len(tab.views) + 2)
        tab.page.keyboard.press("Escape")
        tab.leave()
        tab.page.get_by_text("Back to your table").click()
        tab.sees("Carry on")
        ahead = tab.views[-1]

        tab.fail_storage("")
        tab.press("Carry on")
        tab.sees("The game is being saved again.")

        tab.fail_storage("UnknownError")
        tab.sees("This game is not being saved")
        host.files = with_faults(files, "UnknownError")
        tab.press("Start Snap again")
        tab.sees("has not been thrown away")

        host.files = files
        tab.press("Try again")
        tab.sees("Carry on")
        assert tab.views[0]["clock_ms"] >= ahead["clock_ms"] > 0


def test_it_plays_over_plain_http_with_no_storage(context, files):
    no_storage = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } });"

    with FileHost(with_faults(files, "SecurityError")) as host:
        tab = Tab(context, host.url.replace("127.0.0.1", "snap.test"), script=no_storage)
        tab.sees("needs the internet each time")
        tab.press("Play with a little one")
        tab.press("Deal")
        tab.sees("This browser saves nothing")
        tab.sees_flips(1)
        assert tab.faults == []
