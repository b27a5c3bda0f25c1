"""Each way to play, with the controls that were made for it."""

import msgspec
import pytest
from playwright.sync_api import expect

from playsnap.game.rules import Rules, choose_rules
from tests.web.sandbox import MOVING, PHONE, TOUCH

pytestmark = pytest.mark.slow

HOLD_THE_LINE = """() => {
  const send = WebSocket.prototype.send;
  const free = new Promise((letGo) => Object.assign(window, { letGo }));
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).type === "ask") free.then(() => send.call(this, text));
    else send.call(this, text);
  };
}"""


@pytest.mark.parametrize("preset", ["single-pile", "slap", "speed", "animal", "lively"])
def test_each_preset_with_a_table_or_buttons_of_its_own_is_played_to_a_result(sandbox, preset):
    code = sandbox.rig(["ann", "bob"], ["2C 8S 3D", "5C 8H"], preset=preset)
    ann = sandbox.resume(code, size=PHONE, **TOUCH, **MOVING)

    target = {
        "shout": ann.button("Snap!"),
        "slap": ann.page.locator('.board [data-card="8H"]'),
        "animal": ann.button("Panda!"),
    }[choose_rules(preset).call]

    assert ann.play_out(lambda: ann.touch(ann.button("Flip")), lambda _: ann.touch(target)) == [0]
    ann.sees("Fox wins!")


def test_pictures_choose_presets_and_quick_house_rules_on_a_slow_line_show_and_hold(sandbox):
    ann = sandbox.invite()
    ann.button("Rules and pace").click()
    pictures = {"One pile": "single-pile", "Slap": "slap", "All at once": "speed"}

    for words, preset in (pictures | {"Animal": "animal", "A pile each": "classic"}).items():
        ann.choose(words)
        rules = msgspec.to_builtins(choose_rules(preset, {"lively": True}))
        ann.until(lambda rules=rules: ann.setup["rules"] == rules)

    ann.button("House rules").click()
    ann.page.evaluate(HOLD_THE_LINE)
    for words in ["Pay one", "3 min"]:
        ann.choose(words)
    expect(ann.page.get_by_role("radio", name="Pay one")).to_be_checked()
    expect(ann.page.get_by_role("radio", name="3 min")).to_be_checked()
    assert ann.setup["rules"]["false_snap"] == "pool"

    ann.page.evaluate("letGo()")
    ann.until(lambda: ann.setup["rules"]["time_limit_s"] == 180)
    assert ann.setup["rules"]["false_snap"] == "pay_one"


def test_every_rule_can_be_set_but_not_two_that_clash(sandbox):
    ann = sandbox.open()
    ann.button("Rules and pace").click()
    ann.button("House rules").click()
    rules = ann.page.get_by_role("dialog", name="House rules").locator("legend:visible")
    expect(rules).to_have_text(["A false snap", "Timer"])

    ann.page.get_by_text("More rules").click()
    expect(rules.filter(has_text="Mercy")).to_have_count(0)  # nobody is out of a lively game
    ann.press("Escape")
    ann.choose("Classic")
    ann.button("House rules").click()
    ann.page.get_by_text("More rules").click()
    expect(rules).to_have_count(len(Rules.__struct_fields__))  # the first dealer, but not `lively`
    ann.choose("One for all")

    for clash in ["All at once", "Animals", "To the pool"]:
        expect(rules.locator("..").get_by_role("radio", name=clash)).to_be_disabled()


def test_people_at_one_tablet_slap_their_own_copies(sandbox):
    stocks = ["8S 2C", "8H 3C"]
    ann = sandbox.resume(sandbox.rig(["ann"] * 2, stocks, ["flip"] * 2, "slap", 10_000), **TOUCH)
    ann.react()

    pad = ann.page.get_by_role("group", name="Panda")
    ann.touch(pad.get_by_role("button", name="eight of spades"))
    ann.sees("Panda wins 2 cards!")


@pytest.mark.parametrize(("word", "outcome"), [("Snap Pool!", "snaps"), ("Snap!", "faults")])
def test_a_strict_table_wants_the_pool_called_by_name(sandbox, word, outcome):
    moves = ["flip", {"calls": [{"seat": 0, "ms": 500}]}, "flip"]
    code = sandbox.rig(["ann", "bob"], ["8S 2C", "8H 3C"], moves, strict=True, bench_flips=0)
    ann = sandbox.resume(code)
    ann.react()
    ann.button(word).click()
    ann.press("Enter")  # a false call is judged with the next flip

    assert ann.until(lambda: ann.verdicts)[0][outcome]


def test_a_speed_round_is_counted_in(sandbox):
    ann = sandbox.resume(sandbox.rig(["ann", "bob"], ["8S 2C", "9H 8D"], preset="speed"))

    for beat in ["●●●", "●●", "●"]:
        ann.until(ann.page.locator(f'.stock[data-beat="{beat}"]').count)
    ann.sees_card("9H")
    assert ann.view["flipped"] == [0, 1]


def test_under_mercy_a_player_who_is_out_wins_a_pool_and_comes_back(sandbox):
    moves = ["flip"] * 3 + [{"calls": [{"seat": 2, "ms": 400}]}, "flip"]
    stocks = ["2C 8S", "3D 2D", "8H"]
    ann = sandbox.resume(
        sandbox.rig(["bob", "bob", "ann"], stocks, moves, pace_ms=10_000, mercy=True)
    )
    ann.sees("Out, until a pool")

    ann.react()
    ann.press("Space")
    ann.sees("Frog is back in!")


def test_a_big_table_is_offered_the_timer_and_the_rule_sheet_follows_the_rules(sandbox):
    ann = sandbox.open()
    ann.open_sheet("who")
    for count in (3, 4, 5):
        ann.button("Add a bot").click()
        expect(ann.page.locator(".tile")).to_have_count(count)
    ann.button("Ready").click()
    ann.open_sheet("rules")
    ann.choose("Classic")
    ann.button("Ready").click()
    ann.button("Stop at 5 min").click()

    ann.button("How to play").click()
    expect(ann.page.get_by_role("listitem")).to_have_count(5)
    ann.button("Rule sheet").click()
    expect(ann.page.frame_locator("iframe").locator("body")).to_contain_text("5 minutes")
