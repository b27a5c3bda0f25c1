"""How much does the page weigh, and how soon does a slow device draw a card, beside a bare page?"""

import json
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer
from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from benchmarks.meter import stolen_share
from benchmarks.script import Json, Quick, report
from harness.launch import Server
from playsnap.languages import languages

SLOWDOWN = 4
TOKEN = "the-benchmarks-device"
SETTINGS = json.dumps({"token": TOKEN, "taught": True})
BARE_PAGE = '<!doctype html><meta charset="utf-8"><p style="font-size: 160px; margin: 0">'

Against = Annotated[
    Path | None, typer.Option(metavar="PYTHON", help="Measure the Snap that it has installed, too.")
]

# A task posted from a frame's callback runs once that frame has been laid out and painted.
TIME_CARDS = """
window.delays = [];
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data, timeStamp }) => {
      const { event, flipped, face_up } = JSON.parse(data);
      if (event !== "flip") return;

      const { port1, port2 } = new MessageChannel();
      const card = `[data-card="${face_up[flipped[0]][0]}"]`;
      port1.onmessage = () => {
        delays.push(document.querySelector(card) ? performance.now() - timeStamp : Infinity);
      };
      requestAnimationFrame(() => port2.postMessage(0));
    });
  }
};
"""


def first_load(browser: Browser, url: str, language: str = "en") -> dict[str, float]:
    sizes: list[int] = []

    with browser.new_page(locale=language) as page:
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))
        page.goto(url, wait_until="networkidle")

    return {"requests": len(sizes), "first_load_kb": round(sum(sizes) / 1000, 1)}


def delays_of(which: str, browser: Browser, url: str, cards: int) -> list[float]:
    """The bare page makes the table for both, so that both are sent the same kind of message."""
    with browser.new_page(viewport={"width": 1024, "height": 768}, bypass_csp=True) as page:
        page.add_init_script(TIME_CARDS)
        page.add_init_script(f"localStorage.snap ??= '{SETTINGS}'")
        page.goto(f"{url}health")  # any address of the server's, with no script of its own
        page.set_content(BARE_PAGE)
        page.evaluate(Path(__file__).with_name("bare.js").read_text() + "null")
        code = page.evaluate("(table) => openTable(...table)", [TOKEN, which == "bare"])

        if which != "bare":
            page.goto(url + code)
            page.get_by_role("button", name="Deal", exact=True).click()

        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})

        for _ in range(cards):
            page.wait_for_timeout(1000)
            if len(delays := page.evaluate("delays")) >= cards:
                return list(delays[:cards])

    raise RuntimeError(f"The {which} page was shown only {len(delays)} cards of {cards}")


def measure(browser: Browser, urls: dict[str, str], cards: int) -> dict[str, Any]:
    pages = {"bare": urls["snap"], **urls}
    delays: dict[str, list[float]] = {which: [] for which in pages}
    figures: dict[str, Any] = {"cards": cards}

    # Forwards and then backwards, so that no page gains if the machine grows busier.
    stolen_share()
    for which in [*pages, *reversed(pages)]:
        delays[which] += delays_of(which, browser, pages[which], cards // 2)
    figures["stolen"] = stolen_share()

    for which, times in delays.items():
        p95 = quantiles(times, n=20, method="inclusive")[-1]
        figures[which] = {"median_ms": median(times), "p95_ms": p95}

    for which, url in urls.items():
        figures[which]["p95_ratio"] = figures[which]["p95_ms"] / figures["bare"]["p95_ms"]
        figures[which] |= first_load(browser, url)

    loads = {code: first_load(browser, urls["snap"], code) for code in languages()}
    figures["first_load_kb"] = {code: load["first_load_kb"] for code, load in loads.items()}
    return figures


def main(against: Against = None, quick: Quick = False, as_json: Json = False) -> None:
    """Load the page, then watch eight players with Chromium's CPU slowed four times."""
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    pythons = {"snap": sys.executable} | ({"other": str(against)} if against else {})

    with (
        TemporaryDirectory() as folder,
        ExitStack() as servers,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program) as browser,
    ):
        urls = {
            which: servers.enter_context(Server(Path(folder, which), python=python)).url
            for which, python in pythons.items()
        }
        report(measure(browser, urls, cards=30 if quick else 90), as_json)


if __name__ == "__main__":
    typer.run(main)
