"""Printing a deck from the page, under the page's own policy."""

import pytest

from tests.axe import violations
from tests.web.sandbox import PHONE

pytestmark = pytest.mark.slow

DECK = {"format": 1, "language": "", "groups": [["7", "3 + 4"], ["5", "<2 + 3>"]]}


def test_a_deck_opens_as_cards_at_their_size_and_prints(sandbox):
    ann = sandbox.open(size=PHONE)
    ann.page.evaluate("deck => localStorage['snap-deck:Sums'] = JSON.stringify(deck)", DECK)
    ann.page.context.add_init_script("window.print = () => { window.printed = true }")
    ann.open_sheet("deck")
    ann.choose("Sums")
    ann.until(ann.page.locator("#button-deck", has_text="Sums").count)
    ann.button("Print").click()
    ann.page.get_by_role("switch", name="Backs").click()
    assert violations(ann.page) == []

    with ann.page.expect_popup() as opened:
        ann.button("Print").last.click()
    paper = opened.value
    paper.set_viewport_size({"width": 1000, "height": 800})
    ann.until(lambda: paper.evaluate("window.printed"))

    assert paper.locator(".fronts .card").all_text_contents()[5].strip() == "<2 + 3>"
    assert paper.locator(".backs .card").count() == 8
    assert paper.locator(".backs .edge").first.bounding_box()["width"] == pytest.approx(238, abs=1)
