"""The table fills any screen, with nothing over anything else."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.web.club import DESKTOP, PHONE, SIDEWAYS, TABLET, crowded

pytestmark = pytest.mark.slow

BOXES = """(selector) => [...document.querySelectorAll(selector)].map((part) => (
  { name: part.className, ...part.dataset, ...part.getBoundingClientRect().toJSON() }))"""
LEAST_CARD_PX = 36
LEAST_TARGET_PX = 44


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 1 and down > 1


@pytest.mark.parametrize(
    "seats",
    [["ann", "bob"], ["ann"] * 2, ["ann"] * 4, ["ann", *["bob"] * 7], ["ann"] * 8],
    ids=["2", "2 sharing", "4 sharing", "8", "8 sharing"],
)
def test_nothing_overlaps_with_three_pools_out(club, seats):
    code = club.rig(seats, *crowded(len(seats)), pace_ms=10_000, bench_flips=0)
    ann = club.resume(code, has_touch=True)
    expect(ann.page.locator(".pile.pool")).to_have_count(3)

    for width, height in [PHONE, SIDEWAYS, TABLET, DESKTOP]:
        ann.page.set_viewport_size({"width": width, "height": height})
        ann.frames(3)

        parts = ann.page.evaluate(BOXES, ".seat, .pile.pool, .pad button, .bar button, .caption")
        assert [pair for pair in combinations(parts, 2) if overlap(*pair)] == []
        for part in parts:
            assert 0 <= part["left"] < part["right"] <= width, part
            assert 0 <= part["top"] < part["bottom"] <= height, part

        cards = ann.page.evaluate(BOXES, ".pile > .card")
        calls = ann.page.evaluate(BOXES, ".call")
        assert min(card["width"] for card in cards) >= LEAST_CARD_PX
        assert min(min(call["width"], call["height"]) for call in calls) >= LEAST_TARGET_PX


@pytest.mark.parametrize("people", [3, 4, 7])
@pytest.mark.parametrize(("size", "along"), [(PHONE, "left"), (SIDEWAYS, "top")])
def test_pads_at_one_edge_are_in_the_order_of_their_seats(club, people, size, along):
    code = club.rig(["ann"] * people, *crowded(people), pace_ms=10_000, bench_flips=0)
    ann = club.resume(code, size=size, has_touch=True)

    def animals(selector):
        parts = ann.page.evaluate(BOXES, selector)
        return [part["animal"] for part in sorted(parts, key=lambda part: part[along])]

    assert len(animals(".edge .pad")) == people
    assert animals(".edge:first-child .pad") == animals(".near .seat")
    assert animals(".edge:last-child .pad") == animals(".far .seat")


@pytest.mark.parametrize("people", [2, 3, 4])
def test_no_button_is_squeezed_in_a_narrow_window(club, people):
    ann = club.resume(club.rig(["ann"] * people, *crowded(people), bench_flips=0), size=PHONE)

    widths = [button["width"] for button in ann.page.evaluate(BOXES, ".pad button")]
    assert min(filter(None, widths)) >= LEAST_TARGET_PX


def test_no_screen_spills_sideways_with_long_names(club):
    ann = club.open(club.rig(["ann"] * 3, *crowded(3), bench_flips=0))
    ann.button("Players").click()
    ann.page.locator("#player-1").click()
    ann.page.get_by_label("Name").fill("W" * 20)
    ann.button("Done").click()
    ann.press("Escape")

    for button, heading in [
        ("End now and count", "Play again"),
        ("Change the rules", "Short game"),
    ]:
        ann.button(button).click()
        ann.sees(heading)

        for width, height in [PHONE, SIDEWAYS, TABLET, DESKTOP]:
            ann.page.set_viewport_size({"width": width, "height": height})
            panel = ann.page.evaluate(BOXES, ".seated, .results > :last-child")[0]
            parts = ann.page.evaluate(BOXES, "table, .tile, .results h1")
            assert max(part["right"] for part in parts) <= panel["right"] <= width
