"""How big is the app, how soon does it start, and what does lag cost the served page?"""

import gzip
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import typer
from playwright.sync_api import Browser, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from appbuild import ROOT, engine, site, wheels
from benchmarks.meter import stolen_share
from benchmarks.script import Json, Quick
from benchmarks.targets import Target, judge
from harness.built import run_in_app
from harness.file_host import FileHost
from harness.launch import Server, in_thread
from harness.proxy import Proxy

LAG_MS = 200
MIB = 2**20

# Both are in milliseconds from the start of the navigation.
WATCH = """
window.ready = new Promise((done) => {
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        if (data.state?.is === "ready") done(performance.now());
      });
    }
  };
});
window.drawn = new Promise((done) => {
  new MutationObserver(() => document.querySelector(".big-picture.play") && done(performance.now()))
    .observe(document, { childList: true, subtree: true });
});
"""
STOCK_PAGE = """<script>new Worker("stock.js", { type: "module" })</script>"""
STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const sources = fetch("sources.zip").then((response) => response.arrayBuffer());
const python = await loadPyodide();
python.unpackArchive(await sources, "zip");
python.pyimport("playsnap.app");
postMessage({ state: { is: "ready" } });
"""
AN_HOUR = """
import gc, json, sys, pyodide_js, rehearsal

def play_until(minutes):
    while page.now() < minutes * 60_000:
        page.play({})
    gc.collect()
    return pyodide_js._module.HEAPU8.length, len(gc.get_objects())

page = rehearsal.Understudy(seed=1)
page.sit_down()
json.dumps([play_until(5), play_until(65)])
"""


def stock_files() -> engine.Files:
    """Pyodide as it is published, with the same Python as source."""
    installed, sources = wheels.libraries(engine.about_pyodide()), BytesIO()
    with ZipFile(sources, "w", ZIP_DEFLATED) as archive:
        for folder in (installed, ROOT / "src"):
            for file in folder.rglob("*"):
                if file.suffix in (".py", ".so", ".txt", ".mo"):
                    archive.write(file, file.relative_to(folder))

    return {file.name: file.read_bytes() for file in engine.PYODIDE.iterdir()} | {
        "index.html": STOCK_PAGE.encode(),
        "stock.js": STOCK_WORKER.encode(),
        "sources.zip": sources.getvalue(),
    }


@contextmanager
def first_visit(browser: Browser, url: str) -> Iterator[Page]:
    with browser.new_context() as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        page.goto(url, wait_until="commit")
        yield page


def starts(browser: Browser, files: engine.Files, rounds: int) -> list[Target]:
    times = []
    with FileHost(files) as ours, FileHost(stock_files()) as theirs:
        for _ in range(rounds):
            with first_visit(browser, theirs.url) as page:
                stock = page.evaluate("ready")

            with first_visit(browser, ours.url) as page:
                drawn, cold = page.evaluate("Promise.all([drawn, ready])")
                page.get_by_text("Ready to play with no internet").wait_for()
                page.reload(wait_until="commit")
                times.append((stock, drawn, cold, page.evaluate("ready")))

    stock, drawn, cold, warm = map(median, zip(*times, strict=True))
    return [
        Target("first_screen_ms", drawn),
        Target("stock_ms", stock),
        Target("cold_ms", cold),
        Target("warm_ms", warm),
        Target("cold_over_stock", cold / stock, most=0.5),
        Target("warm_over_stock", warm / stock),
    ]


def memory(files: engine.Files) -> list[Target]:
    (early, early_objects), (late, late_objects) = run_in_app(files, AN_HOUR)
    return [
        Target("engine_mib", early / MIB),
        Target("engine_mib_an_hour_later", late / MIB),
        Target("objects_later_over_earlier", late_objects / early_objects),
    ]


def added_by_lag(browser: Browser, rounds: int) -> float:
    """To the served page's first screen."""

    def first_screen(lag_ms: int) -> float:
        with (
            in_thread(Proxy(server.port, lag_ms, jitter=0)) as proxy,
            first_visit(browser, proxy.url) as page,
        ):
            return float(page.evaluate("drawn"))

    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        first_screen(0)  # the server's own first request
        return median(first_screen(LAG_MS) - first_screen(0) for _ in range(rounds))


def main(quick: Quick = False, as_json: Json = False) -> None:
    """Each time is a median, and the two sides of a ratio take turns in one browser."""
    files, rounds = site.release(), 1 if quick else 3
    gzipped = sum(len(gzip.compress(content, 6)) for content in files.values())
    targets = [Target("gzipped_mb", gzipped / 1e6, most=8), *memory(files)]

    stolen_share()
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as it, it.chromium.launch(executable_path=program) as browser:
        targets += starts(browser, files, rounds)
        targets.append(Target("lag_adds_ms", added_by_lag(browser, rounds)))

    judge([*targets, Target("stolen", stolen_share())], as_json)


if __name__ == "__main__":
    typer.run(main)
