"""Two browsers race, one of them through a proxy that delays."""

import pytest
from playwright.sync_api import expect

from harness.launch import in_thread
from harness.proxy import Proxy

pytestmark = pytest.mark.slow

# The page presses for itself. As with a real key, the event bears the time at which it went down,
# however late a busy page comes to it.
PRESS_AFTER = """([card, presses]) => {
  const press = (code, at) => {
    const event = new KeyboardEvent("keydown", { code, key: code, bubbles: true });
    Object.defineProperty(event, "timeStamp", { value: at });

    // A timer may fire a little early, and the page believes no time that is still to come.
    const land = () => {
      if (performance.now() < at) setTimeout(land, at - performance.now());
      else document.body.dispatchEvent(event);
    };
    setTimeout(land);
  };

  const watcher = new MutationObserver(async () => {
    if (!document.querySelector(`.board [data-card="${card}"]`)) return;

    watcher.disconnect();
    const frame = await new Promise(requestAnimationFrame);
    for (const [code, ms] of presses) press(code, frame + ms);
  });

  watcher.observe(document.body, { subtree: true, childList: true });
}"""


@pytest.fixture
def proxy(sandbox):
    with in_thread(Proxy(sandbox.server.port, 300)) as proxy:
        yield proxy
        sandbox.close()


@pytest.mark.parametrize(
    ("far_ms", "flips", "flipped"),
    [(400, False, False), (250, True, False), (1200, True, True)],
    ids=["a plain race", "the other asks to flip first", "the next card is out first"],
)
def test_the_player_with_lag_who_presses_sooner_wins(sandbox, proxy, far_ms, flips, flipped):
    code = sandbox.rig(["near", "far", "near"], ["8S 2C", "8H 3C", "KD 4C"], ["flip"], pace_ms=300)
    near = sandbox.open(code, name="near")
    near.sees("Paused")
    far = sandbox.open(code, name="far", url=proxy.url)
    far.sees("Paused")

    far.page.evaluate(PRESS_AFTER, ["8H", [["KeyA", far_ms]]])
    near.page.evaluate(PRESS_AFTER, ["8H", [["Enter", 0]] * flips + [["KeyA", far_ms + 60]]])
    near.carry_on()
    far.until(far.page.locator(".game:not(.paused)").count)
    far.watch().press("Enter")

    [verdict] = near.until(lambda: near.verdicts)
    assert [snap["seats"] for snap in verdict["snaps"]] == [[1]]
    assert [(call["seat"], call["ms"] - far_ms) for call in verdict["right"]] == [(1, 0), (0, 60)]
    assert verdict["faults"] == []
    assert any(view.get("flipped") == [2] for view in near.news("view")) == flipped
    far.saw("Panda wins 2 cards!")


def test_a_dropped_connection_says_so_and_comes_back(sandbox, proxy):
    code = sandbox.rig(["far", "near"], ["8S 2C", "9H 8D"], pace_ms=10_000)
    far = sandbox.resume(code, name="far", url=proxy.url).watch()
    proxy.drop()

    far.saw("Reconnecting…")
    far.until(lambda: len(far.news("welcome")) == 2)
    assert far.news("welcome")[0] == far.news("welcome")[1]


def test_a_guest_who_was_cut_off_while_a_timer_was_set_sees_the_clock(sandbox, proxy):
    code = sandbox.rig(["near", "far"], ["8S 2C", "9H 8D"], pace_ms=10_000)
    near = sandbox.open(code, name="near")
    near.sees("Paused")
    far = sandbox.open(code, name="far", url=proxy.url)
    far.sees("Paused")
    proxy.stall(60)

    for name in ["End now and count", "Change the rules", "Rules and pace", "House rules"]:
        near.button(name).click()
    near.choose("5 min")
    near.press("Escape")
    near.press("Escape")
    near.button("Deal").click()
    expect(near.page.get_by_role("timer")).to_be_visible()

    expect(far.page.get_by_role("timer")).to_have_count(0)
    proxy.drop()
    proxy.stall(0)
    expect(far.page.get_by_role("timer")).to_be_visible()
