"""Films a race for the README, as docs/race.webp: `uv run --with pillow scripts/animation.py`."""

import base64
import io
import shutil
import sys
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))  # to import the rigged tables as tests do

from harness.launch import Server  # noqa: E402
from tests.web.sandbox import FRAME_WITH, Sandbox  # noqa: E402

SIZE = (800, 520)
LEAST_FRAME_S = 0.07
STOCKS = ["7H QD 2C 9H 5S 4D", "JS 4C KH 6D 7C 9S", "3D KS 8C 2H 6S 5D"]

# In the page, so that a busy machine cannot spread the hands out.
RACE = f"""async () => {{
  await ({FRAME_WITH})('[data-card="KH"]');
  for (const [seat, ms] of [[0, 620], [1, 690], [2, 840]]) {{
    setTimeout(() => document.querySelectorAll(".call")[seat].click(), ms);
  }}
  await ({FRAME_WITH})(".slam");
  await ({FRAME_WITH})(".board:not(:has(.slam))");
}}"""


def film(sandbox: Sandbox) -> list[tuple[float, Image.Image]]:
    code = sandbox.rig(["ann"] * 3, STOCKS, ["flip"] * 5, pace_ms=900, by_hand=False)
    device = sandbox.resume(code, size=SIZE, prefs={"taught": True})
    screen = device.page.context.new_cdp_session(device.page)
    frames: list[tuple[float, Image.Image]] = []

    def keep(frame: dict[str, Any]) -> None:
        at = frame["metadata"]["timestamp"]
        picture = Image.open(io.BytesIO(base64.b64decode(frame["data"])))
        screen.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

        # Of frames that come close together the last is kept, since it may be the one that stays.
        if frames and at - frames[-1][0] < LEAST_FRAME_S:
            at = frames.pop()[0]
        frames.append((at, picture))

    screen.on("Page.screencastFrame", keep)
    screen.send("Page.startScreencast", {"format": "jpeg", "quality": 95})
    device.page.evaluate(RACE)
    device.react(500)
    screen.send("Page.stopScreencast")
    return frames


def main() -> None:
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")

    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program) as browser,
    ):
        times, (first, *rest) = zip(*film(Sandbox(browser, server)), strict=True)

    durations = [round((end - start) * 1000) for start, end in pairwise(times)] + [600]
    first.save(
        ROOT / "docs/race.webp",
        save_all=True,
        append_images=rest,
        duration=durations,
        quality=45,
        minimize_size=True,
    )


if __name__ == "__main__":
    main()
