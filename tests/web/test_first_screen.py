"""The first screen: its pictures at every size, a slow line, and the links that reach it."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from playsnap.decks.deck import Deck
from playsnap.game.rules import choose_rules
from playsnap.page.planning import edit_plan, first_plan
from playsnap.page.sharing import order_link
from playsnap.table.messages import Sit
from playsnap.table.plan import Order
from tests.web.sandbox import DESKTOP, PHONE, SIDEWAYS, TABLET

pytestmark = pytest.mark.slow

BOXES = """() => [...document.querySelectorAll(".home :is(button, a, h1, p)")]
  .map((part) => ({ words: part.textContent, ...part.getBoundingClientRect().toJSON() }))"""


def overlap(one, other):
    return all(
        min(one[end], other[end]) - max(one[start], other[start]) > 1
        for start, end in [("left", "right"), ("top", "bottom")]
    )


def test_it_shows_the_next_opponent_and_fits_every_screen_with_nothing_covered(sandbox):
    code = sandbox.rig(["ann", 1], ["8S", "9H"])
    fox = {"id": "fox", "name": "Fox", "best_ms": 700, "streak": 2, "beaten": [7], "next_bot": 9}
    ann = sandbox.open(stored={"tables": [{"code": code, "at": 0}], "people": [fox]})
    ann.sees("Fox and Bramble")
    ann.sees("An arranged pack")
    ann.sees("Steady pace. About")

    for width, height in [(320, 568), (568, 320), PHONE, (390, 844), SIDEWAYS, TABLET, DESKTOP]:
        ann.page.set_viewport_size({"width": width, "height": height})
        boxes = ann.page.evaluate(BOXES)

        assert len(boxes) > 10
        assert [box for box in boxes if box["right"] > width or box["bottom"] > height] == []
        assert [(a["words"], b["words"]) for a, b in combinations(boxes, 2) if overlap(a, b)] == []

    ann.button("Play").click()
    ann.until(lambda: ann.news("view"))
    assert [player["name"] for player in ann.setup["players"]] == ["Fox", "Bramble"]
    assert ann.setup["rules"]["lively"]

    ann.page.goto(ann.url)
    ann.sees("Fox and Bramble")


def test_on_a_slow_line_classic_looks_busy_makes_one_table_and_is_then_what_play_deals(sandbox):
    ann, held = sandbox.open(), []
    ann.sees("About")
    ann.page.route("**/page/plan", lambda route: held.append(route), times=1)

    ann.button("Classic").click()
    expect(ann.button("Wait…")).to_have_attribute("aria-busy", "true")
    ann.button("Wait…").click()
    ann.button("Play").click()

    ann.until(lambda: held)[0].continue_()
    assert ann.until(lambda: ann.news("view"))[0]["stocks"] == [26, 26]
    assert "lively" not in ann.setup["rules"]
    assert len(ann.news("welcome")) == 1

    ann.page.goto(ann.url)
    expect(ann.button("Play")).to_have_accessible_description("Classic A true shuffle")
    expect(ann.button("Lively")).to_be_enabled()


def test_unfinished_games_lists_only_those_that_are_still_there(sandbox):
    last, earlier = (sandbox.rig(["ann", 1], ["8S", "9H"]) for _ in range(2))
    games = [(last, "Ada"), ("000001", "Gone"), (earlier, "Ben")]
    tables = [
        {"code": code, "players": [{"name": name}], "at": 0, "isUnfinished": True}
        for code, name in games
    ]
    ann = sandbox.open(stored={"tables": tables})

    ann.button("Unfinished games").click()
    links = ann.page.get_by_role("dialog").get_by_role("link")
    expect(links).to_contain_text(["Ada", "Ben"])
    expect(links).to_have_count(2)

    links.last.click()
    ann.sees("Paused")
    assert ann.code == earlier


def test_the_apps_order_arrives_in_a_lobby_once_and_its_deck_is_kept(sandbox):
    deck = Deck("Pets", (("cat",), ("dog",)), id="from the app")
    plan = edit_plan(first_plan().plan, deck, (), Sit(name="Zoë")).plan
    link = order_link(Order(replace(plan, rules=choose_rules("slap")), deck), "")

    ann = sandbox.open("health")
    ann.page.goto(ann.url + link)
    ann.sees("Scan to join")
    assert [player["name"] for player in ann.setup["players"]] == ["Fox", "Zoë"]
    assert (ann.setup["deck"]["name"], ann.setup["rules"]["call"]) == ("Pets", "slap")

    code = ann.code
    ann.page.reload()
    ann.sees("Scan to join")
    assert ann.code == code
    ann.page.go_back()
    assert ann.page.url == ann.url + "health"

    ann.page.goto(ann.url)
    ann.open_sheet("deck")
    ann.sees("Pets")
