"""Printing a deck from the page, under the page's own policy."""

import pytest
from playwright.sync_api import expect

from tests.axe import violations
from tests.web.sandbox import PHONE

pytestmark = pytest.mark.slow

DECK = {"format": 1, "language": "", "groups": [["7", "3 + 4"], ["5", "<2 + 3>"]]}
RUNS_RIGHTWARD = """(sums) => sums.map(({ firstChild: sum }) => {
    const [first, last] = [0, sum.length - 1].map((at) => {
        const range = new Range();
        range.setStart(sum, at);
        range.setEnd(sum, at + 1);
        return range.getBoundingClientRect().left;
    });
    return first < last;
})"""


def test_a_deck_opens_as_cards_at_their_size_and_prints_in_the_pages_language(sandbox):
    ann = sandbox.open(size=PHONE)
    ann.page.evaluate("deck => localStorage['snap-deck:Sums'] = JSON.stringify(deck)", DECK)
    ann.page.context.add_init_script("window.print = () => { top.printed = document.title }")
    ann.page.reload()
    ann.open_sheet("deck")
    ann.choose("Sums")
    ann.button("Print").click()
    ann.page.get_by_role("switch", name="Backs").click()

    ann.page.get_by_role("dialog", name="Print cards").get_by_role("button", name="Print").click()
    assert "Sums" in ann.page.evaluate("window.printed")
    assert len(ann.page.context.pages) == 1
    assert violations(ann.page) == []

    ann.page.set_viewport_size({"width": 1000, "height": 800})
    paper = ann.page.get_by_title("Print cards").content_frame
    assert paper.locator(".fronts .card").all_text_contents()[5].split() == ["<2", "+", "3>"]
    assert paper.locator(".backs .card").count() == 8
    assert paper.locator(".backs .edge").first.bounding_box()["width"] == pytest.approx(238, abs=1)

    other = ann.page.context.new_page()
    other.goto(ann.url)
    other.get_by_role("button", name="Language").click()
    other.get_by_role("radio", name="العربية").click()
    ann.page.bring_to_front()

    paper = ann.page.frame_locator("iframe")
    expect(paper.locator("html")).to_have_attribute("lang", "ar")
    assert set(paper.locator("bdi", has_text="3 + 4").evaluate_all(RUNS_RIGHTWARD)) == {True}
