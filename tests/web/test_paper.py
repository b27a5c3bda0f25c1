"""Printing a deck from the page, under the page's own policy."""

import pytest

from tests.axe import violations
from tests.web.sandbox import PHONE

pytestmark = pytest.mark.slow

DECK = {"format": 1, "language": "", "groups": [["7", "3 + 4"], ["5", "<2 + 3>"]]}


def test_a_deck_opens_as_cards_at_their_size_and_prints(sandbox):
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
    assert paper.locator(".fronts .card").all_text_contents()[5].strip() == "<2 + 3>"
    assert paper.locator(".backs .card").count() == 8
    assert paper.locator(".backs .edge").first.bounding_box()["width"] == pytest.approx(238, abs=1)
