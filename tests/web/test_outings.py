"""Games for one person: the journey, and the two that need no rival."""

import json
import re

import pytest
from playwright.sync_api import expect

from playsnap.table.characters import EQUAL_MS
from playsnap.table.messages import Outing
from tests.axe import violations
from tests.web.sandbox import PHONE

pytestmark = pytest.mark.slow

DAWDLE, SNOOZE, PLOD = 5, 6, 7


def named(device, words):
    return device.button(re.compile(words.replace("’", ".?’")))


def test_a_win_on_the_journey_earns_stars_and_a_back_and_opens_the_next_stop(sandbox):
    won = ["flip", "flip", {"calls": [{"seat": 0, "ms": 640}]}]
    outing = Outing("journey", "fox", DAWDLE)
    code = sandbox.rig(["ann", DAWDLE], ["8S", "8H"], won, kind="journey", outing=outing)
    ann = sandbox.open(code, size=PHONE)

    expect(ann.page.get_by_role("img", name="A star")).to_have_count(2)
    ann.page.get_by_role("switch", name="Dawdle’s cards are yours!").check()
    assert violations(ann.page) == []

    ann.button("Next: Snooze").click()
    ann.sees("A pile each. Two the same? Snap!")
    assert violations(ann.page) == []
    ann.button("Play").click()
    ann.until(lambda: ann.view["event"] == "deal")
    assert [(each["bot"], each["wins"]) for each in ann.setup["players"]] == [(0, 0), (SNOOZE, 0)]

    ann.page.goto(ann.url)
    ann.button("Journey").click()
    ann.page.reload()
    expect(ann.button("Dawdle, 2 stars")).to_be_enabled()
    expect(ann.button("Play Snooze")).to_have_attribute("aria-current", "step")
    expect(ann.button("Plod, not yet")).to_be_disabled()
    assert violations(ann.page) == []

    ann.page.go_back()
    ann.button("Your shelf").click()
    expect(ann.page.get_by_role("radio", name="Dawdle")).to_be_checked()


def test_a_released_shelf_is_another_persons_journey_at_her_own_speed(sandbox):
    zoe = {"name": "Zoë", "animal": "owl", "streak": 2, "beaten": [DAWDLE, SNOOZE], "next": PLOD}
    ann = sandbox.open("health")
    ann.page.evaluate("old => localStorage['snap-progress'] = old", json.dumps({"people": [zoe]}))
    ann.page.goto(ann.url)

    ann.button("Journey").click()
    named(ann, "Fox’s journey").click()
    ann.choose("Zoë")
    ann.button("Ready").click()
    expect(ann.button("Snooze, 1 star")).to_be_enabled()
    ann.button("Play Plod").click()
    ann.button("Play").click()

    ann.until(lambda: ann.news("view"))
    assert [player["name"] for player in ann.setup["players"]] == ["Zoë", "Plod"]
    assert ann.setup["rules"]["call"] == "slap"
    assert ann.news("standing")[-1]["outing"]["typical_ms"] == EQUAL_MS[PLOD]

    ann.page.goto(ann.url)
    ann.sees("Fox and Plod")


def test_taking_your_time_ends_with_what_was_found_and_the_pair_to_practise(sandbox):
    ann, matches = sandbox.open(size=PHONE), []
    ann.button("On my own").click()
    named(ann, "Take your time").click()
    ann.until(lambda: ann.news("view"))

    view = {}
    while "winners" not in (view := ann.until(lambda old=view: ann.view != old and ann.view)):
        if view["event"] == "flip":
            ann.sees_card(view["shared"][0])
            ann.react()
            ann.press("Space" if matches and "matches" in view else "Enter")
            matches += view.get("matches", [])

    ann.sees(f"You found {len(matches) - 1} of {len(matches)}!")
    expect(ann.page.get_by_role("img", name="matches", exact=True)).to_have_count(1)

    ann.button("Play again").click()
    ann.until(lambda: ann.view["event"] == "deal")
    assert len(ann.setup["players"]) == 1
