"""What the board shows of a deck, a mood, a first game and a last card."""

import re

import pytest
from playwright.sync_api import expect

from playsnap.decks.deck import Deck
from tests.web import scenes
from tests.web.sandbox import MOVING, PHONE, TOUCH

pytestmark = pytest.mark.slow

SUMS = Deck("Sommes", (("7", "3 + 4"), ("six", "6"), ("b", "B")), "fr")
STOCKS = ["2C AC 3C", "3D AD 2D"]


def names(cards):
    return [card.get_attribute("aria-label") for card in cards.all()]


def test_a_deck_is_shown_and_spoken_by_its_faces_and_a_verdict_shows_why(sandbox):
    code = sandbox.rig(["ann", "ann"], STOCKS, ["flip"] * 2, deck=SUMS)
    ann = sandbox.resume(code, size=PHONE, prefs={"spoken": True}, **TOUCH, **MOVING)

    for card in ["AC", "AD"]:
        ann.press("Enter")
        ann.sees_card(card)

    cards = ann.page.locator(".board .face")
    assert names(cards) == ["7", "3 + 4"]
    expect(cards.first.locator(".writing")).to_have_count(2)  # one for each end of the phone
    expect(ann.page.get_by_role("log").locator('[lang="fr"]')).to_have_text("3 + 4,")

    scenes.race(ann, 1)
    assert names(ann.page.locator(".proof .face")) == ["7", "3 + 4"]


def test_slap_pads_and_help_follow_the_deck(sandbox):
    code = sandbox.rig(["ann", "ann"], STOCKS, ["flip"] * 2, "slap", deck=SUMS)
    ann = sandbox.open(code, **TOUCH)
    ann.button("How to play").click()

    assert set(names(ann.page.locator(".steps .face"))) == {"7", "3 + 4", "six"}
    assert names(ann.page.locator(".copy .face")) == ["six", "B"] * 2
    assert ann.page.locator(".copy .face").first.bounding_box()["width"] > 44


def test_a_hand_teaches_the_first_game_and_then_goes_for_good(sandbox):
    ann = sandbox.resume(sandbox.rig(["ann", "ann"], STOCKS, ["flip"] * 2), **TOUCH)

    for name in ["Fox", "Panda"]:
        flip = ann.page.get_by_role("group", name=name).get_by_role("button", name="Flip")
        expect(flip.locator(".hand")).to_be_visible()
        flip.tap()

    expect(ann.page.locator(".snap .hand")).to_have_count(2)
    expect(ann.page.locator(".snap .avatar").filter(visible=True)).to_have_count(2)
    ann.react()
    ann.press("a")
    expect(ann.page.locator(".hand")).to_have_count(0)

    ann.page.reload()
    expect(ann.page.locator(".seat")).to_have_count(2)
    expect(ann.page.locator(".hand")).to_have_count(0)


def test_a_characters_mood_shows_on_its_seat_and_its_scenery_unless_the_table_is_plain(sandbox):
    ann = scenes.moody(sandbox)

    assert ann.view["moods"] == [None, "dozy", "keen"]
    expect(ann.page.locator(".seat")).to_contain_text(["Mia", "Dozy", "Keen"])
    expect(ann.page.locator(".backdrop .scenery")).to_be_visible()

    ann.button("Pause").click()
    ann.button("Settings").click()
    ann.page.get_by_text("Plain table").click()
    expect(ann.page.locator(".backdrop .scenery")).to_have_count(0)


def test_a_little_one_is_shown_no_times(sandbox):
    stocks = ["AC 3C 2C", "AD 2D 3D"]
    ann = sandbox.resume(
        sandbox.rig(
            ["ann", "ann"], stocks, ["flip"] * 2, "little-ones", deck=SUMS, kind="little_one"
        )
    )
    scenes.race(ann, 2)

    expect(ann.page.locator(".taken .face")).to_have_count(2)
    assert not re.search(r"\d s\b", ann.page.inner_text(".game"))


def test_a_lively_snap_lands_where_the_cards_lie_and_adds_to_the_leaders_heap(sandbox):
    ann = scenes.lively(sandbox, ["ann", "bob"], match=True)
    way = ann.page.get_by_role("progressbar")
    expect(way).to_have_attribute("aria-valuenow", "4")
    lay = [card.bounding_box() for card in ann.page.locator(".mat .face").all()]

    scenes.race(ann, 1)
    taken = [card.bounding_box() for card in ann.page.locator(".taken .face").all()]
    assert taken == [pytest.approx(box, abs=2) for box in lay]
    expect(ann.page.locator(".slam .paw")).to_have_count(1)

    winner, other = ann.page.locator(".seat").all()
    expect(winner.get_by_role("img", name="4 cards won")).to_be_visible()
    expect(winner.locator('[data-mood="cheering"] > .emoji')).to_be_visible()
    expect(other.locator(".sitter > .emoji")).to_have_count(0)


def test_someone_who_takes_their_time_is_shown_what_they_passed_and_mistook(sandbox):
    ann = scenes.alone(sandbox, "take_time", match=True, pace_ms=300)
    expect(ann.page.get_by_role("img", name="1 snap", exact=True)).to_be_visible()

    ann.button("Next").click()
    ann.sees("Those two matched!")
    ann.react()
    ann.button("Snap!").click()
    ann.sees("Not the same.")
    assert not re.search(r"\d s\b", ann.page.inner_text(".game"))
