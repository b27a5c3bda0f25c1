"""Someone who taps whatever shows, often twice, while the line and the storage come and go."""

import json
import re
from random import Random

from playwright.sync_api import Error, expect

KEPT = {
    "decks": [{"id": "kept", "name": "Week 3", "groups": [["a", "b"], ["c", "d"]], "language": ""}],
    "people": [
        {"id": "fox", "name": "Fox", "best_ms": 200, "streak": 9, "beaten": [7], "next_bot": 8}
    ],
}

# These leave the page or English, ask the system for something, or are meant to lose what is kept.
AVOIDED = re.compile(
    r"\W*(Delete|Forget|Print|Download|Save|Open a|Copy|Licences|Go to|Any shout|Words|Drop"
    r"|Language|Add photos)"
)
CONTROLS = ":is(button, a:not([target]), summary, [type=radio], [type=checkbox]):not(:disabled)"

WATCH = """
const { setItem } = Storage.prototype;
if (!localStorage.seeded) for (const [name, value] of Object.entries(%s)) {
  localStorage[`snap3:${name}`] = JSON.stringify(value);
}
localStorage.seeded = 1;

Storage.prototype.setItem = function (key, value) {
  if (window.isFull) throw new DOMException("", "QuotaExceededError");
  setItem.call(this, key, value);
};

window.acts = new Set();
addEventListener("click", ({ target, timeStamp, isTrusted }) => {
  const isTaken = target.closest("button, a, summary, input") && !target.closest("[data-repeats]");
  if (isTaken && isTrusted) acts.add(timeStamp);
}, true);
"""
IN_REACH = """(controls) => {
  const top = document.querySelector("dialog[open]:has(#notice)");
  return controls.map((it) => (!top || top.contains(it)) && it.checkVisibility() &&
    (it.title || (it.labels?.[0] ?? it).textContent.trim() || it.ariaLabel || "?"));
}"""
WAYS_OUT = re.compile(r"\W*(Close|Leave|Leave the table|Go anyway|Back to the start|Pause|Menu)$")


def prepare(context):
    context.add_init_script(WATCH % json.dumps(KEPT))


class Wanderer:
    """`upsets` are what may happen between two taps."""

    def __init__(self, page, seed, upsets):
        self.page, self.random, self.trail = page, Random(seed), []
        self.upsets = [self.reload, self.toggle_storage, *upsets]

    def wander(self, steps):
        for _ in range(steps):
            if self.random.random() < 0.15:
                upset = self.random.choice(self.upsets)
                self.trail.append(upset.__name__)
                upset()
            self.tap(self.random.choice(self.choices()), twice=self.random.random() < 0.5)

    def choices(self):
        """No screen is a dead end. Those that have not been tried come first."""
        for _ in range(1200):
            names = self.page.locator(CONTROLS).evaluate_all(IN_REACH)
            found = [it for it in enumerate(names) if it[1] and not AVOIDED.match(it[1])]
            if found:
                return [it for it in found if it[1] not in self.trail[-40:]] or found
            self.page.wait_for_timeout(50)
        raise AssertionError(f"A dead end after {self.trail}: {self.page.inner_text('body')!r}")

    def tap(self, choice, twice=False):
        place, name = choice
        self.trail.append(name)
        control = self.page.locator(CONTROLS).nth(place)
        try:
            self.page.evaluate("acts.clear()")
            control.click(click_count=1 + twice, timeout=2_000)
            acts = self.page.evaluate("[...acts]")
        except Error:
            return  # the screen moved on first

        # On a busy machine, two clicks can be too far apart to be a double tap.
        assert len(acts) < 2 or acts[-1] - acts[0] > 300, f"Done twice: {self.trail}"

    def reload(self):
        self.page.reload()

    def toggle_storage(self):
        self.page.evaluate("window.isFull = !window.isFull")

    def go_home_and_check(self):
        """From anywhere, the ways out lead to a first screen that has all that was kept."""
        play = self.page.get_by_role("button", name="Play", exact=True)
        for _ in range(480):
            names = self.page.locator(CONTROLS).evaluate_all(IN_REACH)
            ways = [it for it in enumerate(names) if WAYS_OUT.match(it[1] or "")]
            if not ways and play.count():
                break
            if ways:
                self.tap(max(ways, key=lambda way: way[1] not in ("Close", "Pause", "Menu")))
            self.page.wait_for_timeout(250)
        expect(play, f"No way home after {self.trail}").to_be_visible()

        [deck], [person] = (
            [it for it in json.loads(stored) if it["id"] == KEPT[name][0]["id"]]
            for name in KEPT
            for stored in [self.page.evaluate(f"localStorage['snap3:{name}']")]
        )
        assert {key: deck[key] for key in KEPT["decks"][0]} == KEPT["decks"][0], deck
        assert (person["best_ms"] <= 200, person["streak"] >= 9, 7 in person["beaten"]) == (
            True,
        ) * 3
