"""Tables that stand still to be looked at: by tests, and by scripts/screenshots.py."""

from playsnap.decks.built_in import built_in
from tests.web.sandbox import FRAME_WITH, crowded, invited

SIZES = [(390, 844), (844, 390), (1024, 768), (1920, 1080)]
SMALLEST = (320, 568)
NAMES = [
    "Christopher",
    "Mia",
    "Alexandria Featherby",
    "Zoë",
    "Grandpa Joe",
    "محمد",
    "Bo",
    "Isabella",
]
DECKS = {"cards": None, "pictures": "animals", "sums": "times-tables", "words": "french"}

# A verdict and a bubble leave when their animations end.
FREEZE = f"""async (selector) => {{
  await ({FRAME_WITH})(selector);
  for (const animation of document.getAnimations()) {{
    animation.pause();
    animation.currentTime = 600;
  }}
}}"""

ANSWER_LATE = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    setTimeout(() => send.call(this, text), JSON.parse(text).type === "answer" ? 2000 : 0);
  };
}"""


def table(sandbox, seats, deck="cards", *, match=False, touch=True, prefs=None, **options):
    """A card at every seat and three pools out, on the first seat's device."""
    stocks, moves = options.pop("game", None) or crowded(len(seats), options.get("preset"), match)
    code = sandbox.rig(
        seats,
        stocks,
        moves,
        **{"pace_ms": 10_000, "bench_flips": 0, "names": NAMES} | options,
        deck=DECKS[deck] and built_in(DECKS[deck]),
    )
    prefs = {"taught": True} | (prefs or {})
    return sandbox.resume(code, has_touch=touch, reduced_motion="reduce", prefs=prefs)


def lively(sandbox, seats, deck="pictures", *, match=False, **options):
    """A lively game, in which the first seat has won a snap and there is a card at every seat."""
    count = len(seats)
    ranks = "33" + "K24567T9JQA8" * 4
    cards = [rank + "HSDC"[at % 4] + str(2 + at // 4) for at, rank in enumerate(ranks[:48])]
    flips = max(count, 2)
    if match:
        cards[flips + 1] = cards[flips][0] + "C"

    stocks = [" ".join(cards[seat::count]) for seat in range(count)]
    moves = ["flip", "flip", {"calls": [{"seat": 0, "ms": 500}]}, *["flip"] * flips]
    return table(sandbox, seats, deck, game=(stocks, moves), preset="lively", **options)


def alone(sandbox, kind, deck="pictures", **options):
    rules = {"piles": "shared", "false_snap": "none", "by_hand": kind == "take_time"}
    return lively(sandbox, ["ann"], deck, kind=kind, **rules, **options)


def television(sandbox, host):
    """A device with no seat, which has chosen to watch the host's table."""
    device = sandbox.open(invited(host.code), name="television", reduced_motion="reduce")
    if len(host.setup["players"]) < len(NAMES):
        device.button("Just watch").click()
    device.page.locator(".seat").first.wait_for()
    return device


def in_order(seats, flips):
    """Stocks and moves that go up through the ranks, so that no two cards match for a while."""
    cards = [rank + suit for suit in "HS" for rank in "K23456789TJQA"]
    return [" ".join(cards[seat::seats]) for seat in range(seats)], ["flip"] * flips


def moody(sandbox):
    """Snooze is dozy and Skitter is keen, as they are from the sixteenth showing."""
    game, names = in_order(3, 16), ["Mia", "Snooze", "Skitter"]
    return table(sandbox, ["ann", 6, 10], game=game, names=names)


def held_up(sandbox, **options):
    """A host, and a guest whose device answers each roll late. The cards flip by themselves."""
    code = sandbox.rig(["ann", "bob"], *in_order(2, 2), by_hand=False)
    ann = sandbox.open(code, prefs={"taught": True}, **options)
    bob = sandbox.open(code, name="bob")
    bob.sees("Paused")
    bob.page.evaluate(ANSWER_LATE)

    ann.carry_on().sees("The cards are waiting")
    return ann, bob


def race(device, people):
    """Everyone at the device calls on the match, and its verdict stays up."""
    device.page.evaluate(f"void ({FREEZE})('.slam')")
    device.react()
    for key in "alvpqmtz"[:people]:
        device.press(key)
        device.react(60)
    device.page.evaluate(FRAME_WITH, ".slam")


def at_each_size(device, sizes=SIZES):
    for width, height in sizes:
        device.page.set_viewport_size({"width": width, "height": height})
        device.frames(3)
        yield width, height
