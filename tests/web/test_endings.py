"""How a game ends, for one player or for all, and how the next begins."""

import pytest
from playwright.sync_api import expect

from tests.axe import violations
from tests.web.sandbox import FRAME_WITH, MOVING, PHONE, TOUCH

pytestmark = pytest.mark.slow

STOCKS = ["8S 2C 3C 4C", "8H 5C 6C 7C"]

PLOD = 7

# Whatever is cut short, spills off the screen, or is too small to read.
UNREADABLE = """() => [...document.querySelectorAll("bdi, h1, h2, th, td, p, .hint")]
  .filter((part) => part.checkVisibility() && !part.matches(".unseen"))
  .filter((part) => {
    const { left, right } = part.getBoundingClientRect();
    const isTiny = parseFloat(getComputedStyle(part).fontSize) < 12;
    return isTiny || left < 0 || right > innerWidth || part.scrollWidth > part.clientWidth + 1;
  })
  .map((part) => part.textContent)"""


def won_by(seat):
    """Moves that end a game in which each of two seats holds an eight."""
    return ["flip", "flip", {"calls": [{"seat": seat, "ms": 640}]}]


def deals_asked(device):
    return [
        said["request"]
        for said in device.said
        if said["type"] == "ask" and said["request"].get("do") == "deal"
    ]


def end_now(host):
    host.button("End now and count").click()
    host.sees("How everyone did")


def test_the_clock_runs_down_to_a_count_and_a_late_press_does_not_deal_again(sandbox):
    code = sandbox.rig(["ann", "bob"], ["8S 2C 4D", "9H 8D"], time_limit_s=2)
    ann = sandbox.open(code, **TOUCH, **MOVING).watch().carry_on()

    # In the page, so that a busy machine cannot make the press late.
    is_hit = ann.page.evaluate(
        f"""async () => {{
          await ({FRAME_WITH})(".results .huge");
          const {{ x, y }} = document.querySelector(".results .huge").getBoundingClientRect();
          return document.elementFromPoint(x + 30, y + 30).matches("button, button *");
        }}"""
    )
    ann.press("Space")
    ann.saw("0:01")
    ann.saw("Time’s up!")
    ann.saw("3 cards")
    ann.sees("Time ran out, and most cards wins.")
    assert not is_hit
    assert not deals_asked(ann)

    ann.button("Play again").click()
    expect(ann.button("Snap!")).to_be_visible()


def test_a_flip_that_ends_the_game_shows_its_card_and_says_why(sandbox):
    code = sandbox.rig(["ann", "bob"], ["2C 3C", "5C"], ["flip"], "single-pile")
    ann = sandbox.open(code, prefs={"spoken": True}, **MOVING)
    ann.page.evaluate(f"void (window.drawn = ({FRAME_WITH})('.shared [data-card=\"5C\"]'))")
    ann.watch().carry_on().page.evaluate("drawn")

    ann.saw("five, Panda has no cards left. Fox wins!")
    assert ann.view["last_cards"] == ["5C", "2C"]


def test_a_player_who_is_out_is_told_so(sandbox):
    moves = ["flip", "flip", {"calls": [{"seat": 2, "ms": 400}]}]
    code = sandbox.rig(["ann", "bob", "cat"], ["8S 5D", "8H", "5C"], moves, by_hand=False)
    ann, bob = sandbox.gather(code, "ann", "bob")
    bob.watch()
    ann.carry_on()

    bob.saw("You’re out until the next deal.")


def test_the_host_deals_without_a_player_who_has_gone(sandbox):
    ann = sandbox.open(sandbox.rig(["ann", "bob", 1], ["8S", "2H", "5C"]))
    end_now(ann)
    ann.page.get_by_role("button", name="Deal without").click()

    expect(ann.page.locator(".seat bdi")).to_have_text(["Fox", "Frog"])


def test_the_others_play_on_when_the_host_leaves(sandbox):
    code = sandbox.rig(["ann", "bob"], STOCKS, pace_ms=10_000)
    bob = sandbox.open(code, name="bob")
    ann = sandbox.open(code)
    bob.sees("Paused")

    ann.page.get_by_role("button", name="Leave the table").click()
    expect(bob.page.locator(".game:not(.paused)")).to_be_visible()


def test_a_phone_that_sleeps_through_the_lobby_wakes_to_the_next_game(sandbox):
    code = sandbox.rig(["ann", "bob"], STOCKS, pace_ms=10_000)
    ann, bob = sandbox.open(code), sandbox.open(code, name="bob")
    end_now(ann)
    bob.sees("How everyone did")

    bob.page.evaluate(
        """() => {
          const awake = requestAnimationFrame;
          window.requestAnimationFrame = (draw) => {
            window.wake = () => (window.requestAnimationFrame = awake)(draw);
          };
        }"""
    )
    ann.button("Change the rules").click()
    ann.button("Deal").click()
    bob.until(lambda: bob.view["event"] == "deal")
    bob.page.evaluate("wake()")

    expect(bob.button("Snap!")).to_be_visible()


def test_beating_a_character_counts_once_and_brings_on_the_next(sandbox):
    ann = sandbox.open(sandbox.rig(["ann", PLOD], ["8S", "8H"], won_by(0)), **MOVING)
    ann.sees("You beat Plod!")
    assert ann.page.locator(".confetti").count() == 1
    remembered = ann.page.evaluate("localStorage['snap3:people'] + localStorage['snap3:games']")

    ann.page.reload()
    ann.sees("You beat Plod!")
    assert (
        ann.page.evaluate("localStorage['snap3:people'] + localStorage['snap3:games']")
        == remembered
    )

    ann.button("Shelf").click()
    expect(ann.page.get_by_role("img", name="beaten")).to_have_text(["Plod"])
    assert violations(ann.page) == []
    ann.button("Forget").click()
    ann.button("Yes, forget").click()
    ann.sees("Beat an animal, and it will sit here.")
    ann.press("Escape")

    ann.button("Play again").click()
    ann.until(lambda: ann.view["event"] == "deal")
    assert ann.setup["players"][1]["bot"] > PLOD


def test_a_win_reaches_the_shelf_though_the_network_drops_and_storage_is_full(sandbox):
    ann = sandbox.open()
    ann.page.route("**/scores", lambda route: route.abort())
    ann.page.route("**/shelve", lambda route: route.abort(), times=1)
    ann.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full') }")
    ann.page.goto(ann.url + sandbox.rig(["ann", PLOD], ["8S", "8H"], won_by(0), pace_ms=10_000))

    ann.button("Play again").click()
    ann.sees("Snap is not answering")
    ann.page.unroute("**/scores")
    ann.until(lambda: ann.view["event"] == "deal")

    ann.page.evaluate("history.pushState(null, '', './'); dispatchEvent(new Event('popstate'))")
    ann.button("Your shelf").click()
    expect(ann.page.get_by_role("img", name="beaten")).to_have_text(["Plod"])
    ann.sees("This browser cannot keep the shelf")


def test_losing_to_a_bot_is_kind_and_offers_a_rematch(sandbox):
    ann = sandbox.open(sandbox.rig(["ann", PLOD], ["8S", "8H"], won_by(1)), **MOVING)
    ann.sees("Good game, Fox!")
    ann.sees("No false snaps")
    assert ann.page.locator(".confetti").count() == 0

    ann.page.get_by_role("button", name="Rematch").click()
    ann.until(lambda: ann.view["event"] == "deal")
    assert ann.setup["players"][1]["bot"] == PLOD


def test_pairs_that_went_wrong_are_shown_and_dealt_again(sandbox):
    moves = [*["flip"] * 4, {"calls": [{"seat": 0, "ms": 500}]}]
    ann = sandbox.open(sandbox.rig(["ann", "ann"], ["8S 6C 2C 3C", "8H 9C 4C 5C"], moves))
    end_now(ann)

    def shown(title):
        cards = ann.page.locator(".lesson", has_text=title).locator("[data-card]")
        return {card.get_attribute("data-card") for card in cards.all()}

    assert (shown("slipped by"), shown("don’t match")) == ({"8S", "8H"}, {"6C", "9C"})

    ann.button("Play with these").click()
    ann.until(lambda: ann.view["event"] == "deal")
    assert [set(said["practise"]) for said in deals_asked(ann)] == [set("869")]
    assert sum(ann.view["stocks"]) == 16


def test_a_phone_shows_long_names_whole_and_the_figures_only_when_asked(sandbox):
    code = sandbox.rig(["ann", "ann"], ["8S", "8H"], won_by(0))
    ann = sandbox.open(code, size=PHONE)
    for animal, name in {"Fox": "Christopher", "Panda": "W" * 20}.items():
        ann.button("Players").click()
        ann.page.get_by_role("dialog").get_by_role("button", name=animal).first.click()
        ann.page.get_by_label("Name").fill(name)
        ann.button("Done").click()
        expect(ann.page.locator(".heaps")).to_contain_text(name)
        ann.press("Escape")

    assert "0.64 s" not in ann.page.inner_text("body")
    assert (
        ann.page.evaluate("document.querySelector('.podium').getAnimations({subtree: true})") == []
    )
    assert (ann.page.evaluate(UNREADABLE), violations(ann.page)) == ([], [])

    ann.button("How everyone did").click()
    ann.sees("0.64 s")
    assert (ann.page.evaluate(UNREADABLE), violations(ann.page)) == ([], [])


def test_a_guest_who_is_away_from_the_end_until_the_next_deal_still_shelves_the_win(sandbox):
    code = sandbox.rig(["ann", "bob", PLOD], ["8S", "8H", "8D"], ["flip", *won_by(1)])
    ann = sandbox.open(code)
    ann.button("Play again").click()
    ann.until(lambda: ann.view["event"] == "deal")

    bob = sandbox.open(code, name="bob")
    people = "JSON.parse(localStorage['snap3:people'] ?? '[]')"
    (panda,) = bob.until(lambda: bob.page.evaluate(people))
    assert (panda["best_ms"], panda["beaten"]) == (640, [PLOD])
