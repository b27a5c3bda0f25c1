"""Whole games on one device, and what can be seen to happen in them."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from playsnap import replay
from tests.web.sandbox import MOVING, PHONE, TOUCH, invited

pytestmark = pytest.mark.slow


def test_a_whole_game_by_keys_and_taps_ends_in_a_record_that_replays(sandbox):
    ann = sandbox.resume(sandbox.rig(["ann", "bob"], ["2C 8S 5D 3C", "9H 8H 5C"]), **TOUCH)

    stock = ann.page.get_by_role("img", name="face down").first
    flips = cycle([lambda: ann.press("Enter"), lambda: ann.touch(stock)])
    calls = cycle([lambda: ann.press("Space"), lambda: ann.touch(ann.button("Snap!"))])
    winners = ann.play_out(lambda: next(flips)(), lambda _: next(calls)())

    assert winners == [0]
    assert len(ann.calls) == 2
    ann.sees("Fox wins!")

    ann.button("How everyone did").click()
    with ann.page.expect_download() as download:
        ann.button("Download the record").click()
    assert replay(download.value.path().read_bytes()).winners == [0]


def test_choices_are_remembered(sandbox):
    ann = sandbox.open(size=PHONE)
    ann.open_sheet("rules")
    ann.choose("Brisk")
    ann.choose("First to three")
    ann.choose("Short")
    ann.button("Ready").click()
    ann.open_sheet("who")
    ann.choose("Swoop")
    ann.page.get_by_role("dialog").get_by_role("button", name="Fox").click()
    ann.page.get_by_label("Name").fill("  Zoë ")
    ann.button("Done").click()
    ann.sees("Zoë")

    ann.page.reload()
    ann.button("Play").click()
    ann.until(lambda: ann.news("view"))

    assert [player["name"] for player in ann.setup["players"]] == ["Zoë", "Swoop"]
    assert [ann.setup[key] for key in ("pace_ms", "first_to", "short_pack")] == [800, 3, True]


def test_play_deals_to_a_name_cut_as_it_is_typed_and_the_first_opponent_at_a_steady_pace(sandbox):
    ann = sandbox.open()
    ann.open_sheet("who")
    ann.page.get_by_role("dialog").get_by_role("button", name="Fox").click()
    ann.page.get_by_label("Name").fill("é" * 19 + "👩‍👧" * 3)
    ann.button("Done").click()
    ann.button("Ready").click()
    ann.button("Play").click()

    expect(ann.button("Snap!")).to_be_visible()
    assert ann.setup["players"][0]["name"] == "é" * 19 + "👩‍👧"
    assert [player["bot"] for player in ann.setup["players"]] == [0, 7]
    assert ann.setup["pace_ms"] == 1200
    assert ann.setup["rules"]["lively"]


def test_a_false_snap_fills_the_pool(sandbox):
    code = sandbox.rig(["ann", "bob"], ["8S 2C", "9H 8D"], ["flip"] * 2)
    ann = sandbox.resume(code, **MOVING).watch()
    ann.press("Space")
    ann.press("Enter")  # a false call is judged before the next flip

    ann.saw("False snap! Fox’s pile goes to the Snap Pool.")
    expect(ann.page.locator(".pond .card")).to_have_accessible_name("eight of spades")


def test_a_false_snap_with_no_pile_to_lose_means_a_spell_on_the_bench(sandbox):
    stocks = ["8S 2C 3C", "9H 5C 8D"]
    ann = sandbox.resume(sandbox.rig(["ann", "bob"], stocks)).watch()
    ann.press("Space")
    ann.press("Enter")
    ann.saw("False snap! Fox sits on the bench.")

    ann.sees_card("9H")
    ann.sees("Bench 1")
    ann.press("Enter")
    ann.saw("Fox can snap again.")


def test_the_table_says_why_cards_move(sandbox):
    stocks = ["8S 2C", "9H 8D"]
    code = sandbox.rig(["ann", "bob"], stocks, ["flip"] * 3, by_hand=False, stall_flips=6)
    ann = sandbox.open(code, **MOVING).watch().carry_on()

    ann.saw("Fox turns the pile over.")
    ann.saw("No snap for ages. Shuffle!")


def test_when_only_bots_are_left_the_game_can_be_skipped(sandbox):
    bot_wins = {"calls": [{"seat": 0, "ms": 400}]}
    stocks = ["8H 2C", "3D 2D", "8S"]
    ann = sandbox.resume(
        sandbox.rig([3, 4, "ann"], stocks, [*["flip"] * 3, bot_wins], pace_ms=10_000)
    )

    ann.sees("Out")
    ann.button("Skip to the end").click()
    ann.sees("How everyone did")


def test_play_again_passes_the_deal_and_no_press_counts_before_the_first_card(sandbox):
    ann = sandbox.resume(sandbox.rig(["ann", "ann"], ["8S 2C 3C", "9H 8D"]))
    dealer = ann.setup["dealer"]
    ann.button("Pause").click()
    ann.button("End now and count").click()
    ann.sees("Fox wins!")

    ann.button("Play again").click()
    expect(ann.button("Snap!")).to_have_count(2)
    assert [player["wins"] for player in ann.setup["players"]] == [1, 0]
    assert ann.setup["dealer"] != dealer

    # The second tap of a double tap may land on a pad.
    ann.frames(2)
    ann.button("Snap!").first.dispatch_event("pointerdown")
    ann.press("Enter")
    ann.until(lambda: ann.view["event"] == "flip")
    assert ann.calls == []


def test_hiding_the_only_tab_pauses_and_covers_the_cards(sandbox):
    ann = sandbox.resume(sandbox.rig(["ann", 1], ["8S 2C", "9H 8D"], ["flip"], pace_ms=10_000))
    ann.page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }""")

    ann.sees("Paused")
    expect(ann.page.locator('.board [data-card="8S"]')).to_be_hidden()


def test_a_flipped_card_is_drawn_as_its_message_arrives(sandbox):
    code = sandbox.rig(["ann", "bob"], ["2C 8S", "5C 8H"])
    television = sandbox.open(invited(code), name="television", **MOVING)
    television.page.locator(".game.paused").wait_for(state="attached")

    ann = sandbox.resume(code)
    television.page.locator(".game:not(.paused)").wait_for(state="attached")
    television.page.evaluate("void (window.requestAnimationFrame = () => 0)")
    ann.press("Enter")

    expect(television.page.locator('.board [data-card="2C"]')).to_be_attached()
