"""A tab with the app in it, and all that its worker has told it."""

import json
import re
from pathlib import Path

import msgspec
from playwright.sync_api import expect

from harness.browsers import PATIENCE_S
from playsnap.page.planning import edit_plan, first_plan
from playsnap.table.messages import Configure, Sit

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = json.loads((SAMPLES / "app-1.json").read_bytes())
STORE_SAMPLE = """({ form, tables, moves }) => new Promise((done) => {
  const request = indexedDB.open("snap", form);
  request.onsuccess = () => done(request.result.close());
  request.onupgradeneeded = () => {
    const kept = request.result.createObjectStore("tables", { keyPath: "code" });
    const played = request.result.createObjectStore("moves");
    for (const table of tables) kept.add(table);
    for (const [key, move] of moves) played.add(move, key);
  };
})"""
STORED_CODES = """new Promise((done) => {
  indexedDB.open("snap").onsuccess = ({ target }) => {
    const codes = target.result.transaction("tables").objectStore("tables").getAllKeys();
    codes.onsuccess = () => done(codes.result);
  };
})"""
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


def quick_plan(bot=14, **rules):
    """Two who are flipped for, with a short pack at the fastest pace. Bot 0 is a person."""
    plan = first_plan().plan
    for edit in (
        Sit(1, auto_flip=True),
        Sit(2, bot=bot, auto_flip=True),
        Configure({"piles": "shared", **rules}, pace_ms=300, short_pack=True),
    ):
        plan = edit_plan(plan, None, (), edit).plan
    return json.dumps({"usual": msgspec.to_builtins(plan)})


class Tab:
    def __init__(self, context, url, plans=None, script=""):
        self.page, self.faults = context.new_page(), []
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", lambda log: log.type == "error" and self.faults.append(log.text))

        home = re.split("[?#]|manifest", url)[0]
        self.page.on(
            "request",
            lambda it: it.url.startswith((home, "blob:")) or self.faults.append(it.url),
        )
        stored = f"localStorage['snap3:plans'] ??= {json.dumps(plans)};" if plans else ""
        self.page.add_init_script(OVERHEAR + stored + script)
        self.page.goto(url)

    @property
    def views(self):
        return self.page.evaluate("heard.filter((news) => news.type === 'view')")

    @property
    def release(self):
        return self.page.evaluate("document.querySelector('script').src")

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
        self.sees("How everyone did")

    def leave(self):
        self.page.get_by_text("Leave the table").click()

    def fail_storage(self, error):
        """In a worker from `with_faults`, by the name of a DOMException. With none, it mends."""
        self.page.evaluate("(fault) => worker.postMessage({ fault })", error)


def with_faults(files, error=""):
    """A full disk can still be read."""
    [worker] = [path for path in files if path.endswith("/worker.js")]
    faults = f"""{{
      let fault = "{error}";
      const {{ transaction }} = IDBDatabase.prototype;
      addEventListener("message", ({{ data }}) => {{ fault = data.fault ?? fault; }});

      IDBDatabase.prototype.transaction = function (names, mode) {{
        const isSpared = fault === "QuotaExceededError" && mode === "readonly";
        if (fault && !isSpared) throw new DOMException("", fault);
        return transaction.call(this, names, mode);
      }};
    }}"""
    return files | {worker: faults.encode() + files[worker]}
