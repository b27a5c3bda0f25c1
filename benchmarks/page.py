"""How much does the page weigh, and how soon does a slow device draw a card?"""

import shutil
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import typer
from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from benchmarks.meter import stolen_share
from benchmarks.script import Json, Quick, report
from harness.launch import Server

SLOWDOWN = 4
FRAME_MS = 1000 / 60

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
      const card = `[data-top="${face_up[flipped[0]][0]}"]`;
      port1.onmessage = () => {
        delays.push(document.querySelector(card) ? performance.now() - timeStamp : Infinity);
      };
      requestAnimationFrame(() => port2.postMessage(0));
    });
  }
};
"""


def measure(page: Page, url: str, cards: int) -> dict[str, Any]:
    sizes: list[int] = []
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))

    page.add_init_script(TIME_CARDS)
    page.goto(url, wait_until="networkidle")
    first_load = {"requests": len(sizes), "first_load_kb": round(sum(sizes) / 1000, 1)}

    page.locator("#button-who").click()
    for _ in range(6):
        page.get_by_role("button", name="Add a bot").click()
    page.keyboard.press("Escape")
    page.locator("#button-rules").click()
    page.get_by_role("radio", name="Brisk").click()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Play", exact=True).click()
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})

    stolen_share()
    delays: list[float] = []
    for _ in range(cards * 10):
        page.keyboard.press("Enter")
        page.wait_for_timeout(500)
        if len(delays := page.evaluate("delays")) >= cards:
            break

    frames = [delay / FRAME_MS for delay in delays]
    return first_load | {
        "cards": len(frames),
        "frames_median": round(median(frames), 2),
        "frames_p95": round(quantiles(frames, n=20, method="inclusive")[-1], 2),
        "within_two_frames": round(sum(count <= 2 for count in frames) / len(frames), 3),
        "stolen": stolen_share(),
    }


def main(quick: Quick = False, as_json: Json = False) -> None:
    """Load the page, then watch eight players with Chromium's CPU slowed four times."""
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1024, "height": 768})
        report(measure(page, server.url, cards=20 if quick else 100), as_json)


if __name__ == "__main__":
    typer.run(main)
