"""Our own fonts and pictures: that the set has them all, and when they are fetched."""

import json
import re
from itertools import chain

import pytest
from playwright.sync_api import expect

from pagebuild import STATIC, WEB
from playsnap import text
from playsnap.decks.built_in import LISTS, built_in, words_in
from playsnap.decks.deck import deck_of
from playsnap.decks.topics import SOUNDS
from playsnap.game.rules import Rules
from playsnap.sheet import as_cards, as_html
from playsnap.sheet.supplies import key_of
from tests.web.sandbox import MOVING

MINE = deck_of(enumerate([["👍🏽", "żółw 🐢"], ["👩‍🚀"], ["🇫🇷"], ["🍒🍒", "© 1️⃣"]], 1), "Mine")


def emoji_in(written):
    return {it.replace("\ufe0f", "") for it in text.characters(written) if key_of(it)}


def pack(number):
    paths = STATIC.glob(f"web/pictures-*-{number}.json")
    return {key: it for path in paths for key, it in json.loads(path.read_bytes()).items()}


def test_every_icon_in_the_source_is_in_the_two_packs_of_icons():
    source = " ".join(path.read_text("utf-8") for path in WEB.rglob("*.ts*"))
    signs = set("●✕✓★☆")  # these are no emoji

    assert emoji_in(source) - signs == set(pack(0) | pack(1))


def test_every_built_in_picture_is_in_the_set_with_a_word_that_its_deck_has_once():
    whole = pack("*")
    words = {emoji.replace("\ufe0f", ""): word for emoji, word in words_in("picture-words").items()}
    names = [*LISTS[1:], "french"]
    decks = [emoji_in(" ".join(chain(*built_in(name).groups))) - {"●"} for name in names]
    decks.append(emoji_in(" ".join(chain(*SOUNDS.values()))))

    assert {emoji: whole[emoji]["word"] for deck in decks for emoji in deck} == words
    assert all(len({words[emoji] for emoji in deck}) == len(deck) for deck in decks)


def test_a_file_to_print_holds_the_fonts_and_pictures_that_it_uses_and_no_others():
    cards, rules = as_cards(MINE, Rules()), as_html(Rules())

    assert re.findall(r'\[data-picture="(.*?)"\] {', cards) == [
        *("1f44d-1f3fd", "1f422", "1f469-200d-1f680", "1f352", "31-20e3")
    ]
    assert cards.count("@font-face{font-family:Andika") == 2  # Latin, and its extension
    assert rules.count("@font-face") == 1
    assert set(re.findall(r"url\((data:|.)", cards + rules)) == {"data:", "#"}


@pytest.mark.slow
def test_nothing_is_fetched_between_the_deal_and_a_card_even_by_a_guest(sandbox):
    ann = sandbox.open()
    stored = {"format": 1, "language": "", "groups": MINE.groups}
    ann.page.evaluate("deck => localStorage['snap-deck:Mine'] = JSON.stringify(deck)", stored)
    ann.page.reload()
    ann.open_sheet("deck")
    ann.choose("Mine")
    ann.button("Ready").click()
    ann.button("Invite friends").click()

    ben = sandbox.open(ann.invitation, name="ben", **MOVING)
    ben.button("Join").click()
    ann.until(lambda: len(ann.setup["players"]) == 2)

    fetched = []
    for device in (ann, ben):
        device.page.wait_for_load_state("networkidle")
        device.page.on("request", lambda request: fetched.append(request.url))
    ann.button("Deal").click()

    for device in (ann, ben):
        device.page.locator(".game:focus").wait_for()
        device.frames(3)
        device.press("Enter")  # a flip, for whichever of them starts
    ben.page.locator(".board .face").first.wait_for()
    assert fetched == []


@pytest.mark.slow
def test_a_card_whose_picture_is_late_is_still_seen_and_is_mended_when_it_does(sandbox):
    deck = deck_of(enumerate([["🍒"], ["🍑"]], 1))
    ann = sandbox.open()
    held = []
    ann.page.route("**/pictures-*", lambda route: held.append(route))
    code = sandbox.rig(["ann", "ann"], ["AS 2C", "2H AD"], ["flip"], deck=deck)
    ann.page.goto(ann.url + code)

    card = ann.page.locator('.board [data-card="AS"]')
    expect(card).to_have_text("🍒")

    for route in held:
        route.continue_()
    expect(card).to_have_attribute("aria-label", "cherries")
    assert card.locator("path").count() > 0
