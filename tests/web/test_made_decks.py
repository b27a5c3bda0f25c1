"""A deck made from a topic and a level, and faces under a browser's own text settings."""

import pytest
from playwright.sync_api import expect

from playsnap.decks.deck import deck_of
from tests.axe import violations
from tests.web.sandbox import PHONE

pytestmark = pytest.mark.slow

SPACING = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`html body * { letter-spacing: .12em !important;
        word-spacing: .16em !important; line-height: 1.5 !important }`);
    document.adoptedStyleSheets = [sheet];
}"""


def test_clocks_are_picked_kept_shared_and_dealt_with_nothing_fetched(sandbox):
    ann = sandbox.open(size=PHONE)
    ann.open_sheet("deck")
    ann.button("Clocks").click()
    ann.choose("Half hours")
    expect(ann.page.get_by_role("img", name="half past").first).to_be_visible()
    assert violations(ann.page) == []
    ann.button("Use this deck").click()
    expect(ann.button("Half hours")).to_be_visible()
    ann.button("Share").click()
    link = ann.page.get_by_role("textbox", name="The link").input_value()

    cleo = sandbox.open("?" + link.partition("?")[2], name="cleo")
    cleo.sees("is ready, with its rules and pace")
    cleo.page.reload()
    expect(cleo.button("Deck: Half hours")).to_be_visible()
    cleo.button("Invite friends").click()
    ben = sandbox.open(cleo.invitation, name="ben")
    ben.button("Join").click()
    cleo.until(lambda: len(cleo.setup["players"]) == 2)

    fetched = []
    for device in (cleo, ben):
        device.page.wait_for_load_state("networkidle")
        device.page.on("request", lambda request: fetched.append(request.url))
    cleo.button("Deal").click()

    def has_clock():
        for device in (cleo, ben):
            device.press("Enter")
        return ben.page.locator(".board .drawing text").count() >= 12

    ben.page.locator(".game:focus").wait_for()
    ben.until(has_clock)
    assert fetched == []


def test_a_face_stays_inside_its_card_whatever_the_text_settings(sandbox):
    faces = ["Donaudampfschifffahrtsgesellschaft", "the quick brown fox jumps over a dog"]
    deck = deck_of(enumerate([[*faces, "12 1/2"], ["ยินดีต้อนรับสู่ประเทศไทย", "3 + ? = 10"]], 1))
    ann = sandbox.open(size=PHONE)
    stored = {"format": 1, "language": "", "groups": deck.groups}
    ann.page.evaluate("deck => localStorage['snap-deck:Mine'] = JSON.stringify(deck)", stored)
    ann.page.reload()
    ann.open_sheet("deck")
    ann.choose("Mine")
    ann.button("Change").click()
    writings = ann.page.locator(".groups .writing")
    expect(writings).to_have_count(5)

    ann.page.evaluate(SPACING)
    measured = writings.evaluate_all(
        """(all) => all.map((writing) => {
            const text = writing.getBoundingClientRect();
            const card = writing.parentNode.getBoundingClientRect();
            const isInside = text.left > card.left && text.right < card.right
                && text.top > card.top && text.bottom < card.bottom;
            return [isInside, parseFloat(getComputedStyle(writing).fontSize)];
        })"""
    )

    assert all(is_inside for is_inside, _ in measured)
    assert min(px for _, px in measured) >= 72  # the largest minimum that a browser offers
