"""Each device has a language of its own."""

import re

import pytest
from playwright.sync_api import expect

from scripts import screenshots
from tests.web import languages, scenes
from tests.web.sandbox import PHONE, TABLET, TOUCH

pytestmark = pytest.mark.slow

# What people typed, what their keyboards say, and addresses.
NOT_OURS = re.compile("|".join([*scenes.NAMES, r"http\S+|#key=\w+", r"\b[A-Za-z]\b"]))
SIZES = [scenes.SMALLEST, *scenes.SIZES[1:3]]
SCENES = [
    *("lobby", "guest", "knocking", "paused-players", "results-figures", "home-photos-word"),
    *("lively-2-snap", "verdict-8-sums-around", "table-animal"),
]


def check_words(device, name, sizes=SIZES):
    told = NOT_OURS.sub("", device.page.evaluate(languages.TOLD))
    assert re.findall("[A-Za-z]{2,}", told) == [], name
    assert languages.made_up("Snap") in told

    for size in scenes.at_each_size(device, sizes):
        assert device.page.evaluate(languages.CUT_OFF) == [], (name, size)


@pytest.mark.parametrize("name", SCENES)
def test_no_screen_has_english_left_or_anything_cut_off(sandbox, name):
    sandbox.language = languages.MADE_UP
    check_words(dict(screenshots.every_scene())[name](sandbox), name)


def test_nor_has_anything_that_opens_from_the_first_screen(sandbox):
    sandbox.language = languages.MADE_UP
    device = screenshots.home()(sandbox)
    check_words(device, "home")

    dialogs = device.page.locator("dialog[open]")
    for name, buttons in screenshots.DIALOGS.items():
        screenshots.press(device, buttons)
        device.page.locator("details").evaluate_all("all => all.map((it) => (it.open = true))")
        check_words(device, name, [scenes.SMALLEST])

        while count := dialogs.count():
            device.press("Escape")
            expect(dialogs).to_have_count(count - 1)
        if "Journey" in buttons:
            device.page.go_back()


def test_the_page_follows_the_browser_until_a_language_is_chosen(sandbox):
    ann = sandbox.open(locale="de-AT")
    html, fetched = ann.page.locator("html"), []
    expect(html).to_have_attribute("lang", "de")
    ann.language = "de"
    ann.button("Language").click()

    ann.page.route("**/words-pl-*", lambda route: route.abort(), times=1)
    ann.page.get_by_role("radio", name="Polski").click()
    ann.sees("That language did not load. Check that you are online.")
    ann.page.get_by_role("radio", name="Polski").click()
    expect(html).to_have_attribute("lang", "pl")

    ann.language = "pl"
    ann.page.on("request", lambda it: fetched.extend(re.findall(r"words-\w+|pictures", it.url)))
    ann.page.reload()
    expect(ann.button("Play")).to_be_enabled()
    expect(ann.page).to_have_title(ann.words("Snap"))
    expect(ann.button("Language").locator("path").first).to_be_visible()
    assert fetched == ["words-pl", "pictures"]

    ann.page.route("**/main-*.js", lambda route: route.abort())
    ann.page.reload()
    expect(ann.page.get_by_role("link", name=ann.words("Try again"))).to_be_attached()


def test_an_arabic_phone_plays_a_japanese_tablet(sandbox):
    code = sandbox.rig(["ann", "bob"], ["2S 8S 4S", "3H 8H"], ["flip"] * 3)
    ann = sandbox.open(code, language="ar", size=PHONE, **TOUCH)
    ann.sees("Paused")
    bob = sandbox.open(code, name="bob", language="ja", size=TABLET, **TOUCH)
    bob.sees("Paused")

    ann.carry_on()
    bob.until(bob.page.locator(".game:not(.paused) .pad[data-turn]").count)
    bob.touch(bob.button("Flip"))
    ann.sees_card("8H")
    ann.react()
    ann.touch(ann.button("Snap!"))

    for device, direction in [(ann, "rtl"), (bob, "ltr")]:
        device.sees("How everyone did")
        expect(device.page.locator("html")).to_have_attribute("dir", direction)
        assert re.findall("[A-Za-z]{2,}", device.page.evaluate(languages.TOLD)) == []
        assert device.view["winners"] == [0]


def test_arabic_mirrors_neither_the_seats_nor_their_buttons(sandbox):
    device = scenes.table(sandbox, ["ann"] * 4, names=())
    places = "all => all.map((it) => [it.getBoundingClientRect().x, it.getBoundingClientRect().y])"
    parts = device.page.locator(".pad, .mat")
    before = parts.evaluate_all(places)

    device.button("Pause").click()
    device.button("Language").click()
    device.page.get_by_role("radio", name="العربية").click()
    expect(device.page.locator("html")).to_have_attribute("dir", "rtl")

    assert len(before) == 8
    assert parts.evaluate_all(places) == before
