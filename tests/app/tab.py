"""A tab with the app in it, and all that its worker has told it."""

import json
import re

import msgspec
from playwright.sync_api import expect

from harness.browsers import PATIENCE_S
from playsnap.page.planning import first_plan, plan
from playsnap.table.messages import Configure, Sit

OVERHEAR = """
window.heard = [];
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    window.worker = this;
    this.addEventListener("message", ({ data }) => data.news && heard.push(JSON.parse(data.news)));
  }
};
"""
PATIENCE_MS = PATIENCE_S * 1000
READY = "Ready to play with no internet."


def quick_prefs(bot=4, **rules):
    """Two who are flipped for, with a short pack at the fastest pace. Bot 0 is a person."""
    setup = first_plan()
    for edit in (
        Sit(1, auto_flip=True),
        Sit(2, bot=bot, auto_flip=True),
        Configure({"piles": "shared", **rules}, pace_ms=300, short_pack=True),
    ):
        setup = plan(setup, edit)
    return json.dumps({"plan": msgspec.to_builtins(setup)})


class Tab:
    def __init__(self, context, url, prefs=None, script=""):
        self.page, self.faults = context.new_page(), []
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", lambda log: log.type == "error" and self.faults.append(log.text))

        home = re.split("[?#]", url)[0]
        self.page.on(
            "request",
            lambda it: it.url.startswith((home, "blob:")) or self.faults.append(it.url),
        )
        stored = f"localStorage.snap ??= {json.dumps(prefs)};" if prefs else ""
        self.page.add_init_script(OVERHEAR + stored + script)
        self.page.goto(url)

    @property
    def views(self):
        return self.page.evaluate("heard.filter((news) => news.type === 'view')")

    @property
    def release(self):
        return self.page.evaluate("RELEASE.folder")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def sees(self, words):
        found = self.page.get_by_text(words).filter(visible=True)
        expect(found.first).to_be_visible(timeout=PATIENCE_MS)

    def until(self, condition):
        """The page's policy forbids `wait_for_function` its eval."""
        for _ in range(PATIENCE_MS // 50):
            if result := self.page.evaluate(condition):
                return result
            self.page.wait_for_timeout(50)
        raise AssertionError(f"Never {condition}. The page says {self.page.inner_text('body')!r}")

    def sees_flips(self, count):
        self.until(f"heard.filter((news) => news.event === 'flip').length >= {count}")

    def sees_results(self):
        self.page.locator(".results").wait_for()
