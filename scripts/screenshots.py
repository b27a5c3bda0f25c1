"""Writes a picture of every screen, at five sizes, into screenshots/.

python scripts/screenshots.py                          # all of them
python scripts/screenshots.py table-4 home --size 390  # names that hold a word, at one width
python scripts/screenshots.py --language de            # or made-up, which is long and accented
"""

import argparse
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))  # to import the rigged tables as tests do

from harness.launch import HURRIED, Server  # noqa: E402
from tests.photos import SIDEWAYS, png  # noqa: E402
from tests.web import languages, scenes  # noqa: E402
from tests.web.sandbox import Device, Sandbox  # noqa: E402

Scene = Callable[[Sandbox], Device]

BOTS = [1, 2, 1, 2, 1, 2, 1]
DIALOGS = {
    "who": ["Who’s playing?"],
    "player": ["Who’s playing?", "Add a person"],
    "deck": ["Deck:"],
    "edit-deck": ["Deck:", "Your own"],
    "photos-none": ["Deck:", "Use your photos"],
    "made-tables": ["Deck:", "Times tables"],
    "made-clocks": ["Deck:", "Clocks"],
    "made-fractions": ["Deck:", "Fractions"],
    "made-sounds": ["Deck:", "First sounds"],
    "share": ["Deck:", "Share"],
    "print": ["Deck:", "Print"],
    "rules": ["Rules and pace"],
    "house-rules": ["Rules and pace", "House rules"],
    "little-one": ["Play with a little one"],
    "alone": ["On my own"],
    "journey": ["Journey"],
    "journey-twist": ["Journey", "Play "],
    "join": ["Join friends"],
    "shelf": ["Your shelf"],
    "help": ["How to play"],
    "settings": ["Settings"],
    "language": ["Language"],
}


def home(*buttons: str) -> Scene:
    """The first screen, once the buttons with these words have been pressed."""

    def scene(sandbox: Sandbox) -> Device:
        device = sandbox.open(reduced_motion="reduce")
        device.button("Play").wait_for()
        press(device, buttons)
        return device

    return scene


def press(device: Device, buttons: Iterable[str]) -> None:
    for name in buttons:
        device.page.get_by_role("button", name=device.words(name, "^(?:{})")).last.click()


def then(scene: Scene, *buttons: str) -> Scene:
    def further(sandbox: Sandbox) -> Device:
        device = scene(sandbox)
        press(device, buttons)
        return device

    return further


def photos(sandbox: Sandbox) -> Device:
    device = home("Deck:", "Use your photos")(sandbox)
    device.page.locator("[type=file]").set_input_files(SIDEWAYS)
    plain = [png("plain.png", (40 * at, 200 - 30 * at, 160)) for at in range(6)]
    device.page.locator("[type=file]").set_input_files(plain)
    device.sees("Each matches its twin. Tap one to crop it, name it or pair it.")
    return device


def one_photo(sandbox: Sandbox, match: str) -> Device:
    device = photos(sandbox)
    device.page.locator(".album button").first.click()
    device.page.locator(".cropper").wait_for()
    device.choose(match)
    return device


def backup(sandbox: Sandbox) -> Device:
    device = home("Settings")(sandbox)
    device.page.locator("dialog summary").last.click()
    device.button("Open a backup").focus()
    return device


def lobby(sandbox: Sandbox) -> Device:
    device = home("Invite friends")(sandbox)
    device.sees("Scan to join")
    return device


def guest(sandbox: Sandbox) -> Device:
    device = sandbox.open(lobby(sandbox).invitation, name="guest", reduced_motion="reduce")
    device.sees("Come and play!")
    return device


def knocking(sandbox: Sandbox) -> Device:
    device: Device = sandbox.knock(lobby(sandbox).code, "guest", reduced_motion="reduce")[0]
    return device


def knocked(scene: Scene, knocks: int) -> Scene:
    def with_knocks(sandbox: Sandbox) -> Device:
        device = scene(sandbox)
        for number in range(knocks):
            sandbox.knock(device.code, f"guest {number}")
        device.react(1600)  # until the last can be answered
        return device

    return with_knocks


def verdict(sandbox: Sandbox, seats: list[str | int], deck: str, touch: bool = True) -> Device:
    device = scenes.table(sandbox, seats, deck, match=True, touch=touch)
    scenes.race(device, seats.count("ann"))
    return device


def snapped(sandbox: Sandbox, players: int) -> Device:
    device = scenes.lively(sandbox, ["ann", *["bob"] * (players - 1)], match=True)
    scenes.race(device, 1)
    return device


def oops(sandbox: Sandbox) -> Device:
    device = scenes.table(sandbox, ["ann"] * 2, pace_ms=1_000)
    device.page.evaluate(f"void ({scenes.FREEZE})('.slam')")
    device.react()
    device.press("a")
    device.press("Enter")
    device.sees("False snap!")
    return device


def passed(sandbox: Sandbox) -> Device:
    device = scenes.alone(sandbox, "take_time", match=True, pace_ms=300)
    device.button("Next").click()
    device.sees("Those two matched!")
    return device


def television(sandbox: Sandbox, players: int) -> Device:
    return scenes.television(sandbox, scenes.lively(sandbox, ["ann", *BOTS[: players - 1]]))


def paused(sandbox: Sandbox) -> Device:
    device = scenes.table(sandbox, ["ann", 1])
    device.button("Pause").click()
    device.sees("Paused")
    return device


def results(sandbox: Sandbox, players: int) -> Device:
    device = verdict(sandbox, ["ann"] * players, "sums")
    device.button("Pause").click()
    device.button("End now and count").click()
    device.page.locator(".results").wait_for()
    return device


def one_pile(sandbox: Sandbox, seats: list[str | int], deck: str, preset: str) -> Device:
    return scenes.table(sandbox, seats, deck, game=scenes.in_order(len(seats), 3), preset=preset)


def every_scene() -> Iterator[tuple[str, Scene]]:
    yield "home", home()
    for name, buttons in DIALOGS.items():
        yield f"home-{name}", home(*buttons)
    yield "home-photos", photos
    for name, match in {"crop": "Its twin", "word": "A word", "pair": "A photo"}.items():
        yield f"home-photos-{name}", partial(one_photo, match=match)
    yield "home-backup", backup
    yield "lobby", lobby
    yield "guest", guest
    yield "knocking", knocking
    yield "knocks-lobby", knocked(lobby, 7)
    yield "knocks-table", knocked(partial(scenes.table, seats=["ann", 1]), 2)
    yield "knocks-paused", knocked(paused, 2)
    yield "knocks-results", knocked(partial(results, players=2), 1)
    yield "held-up", lambda sandbox: scenes.held_up(sandbox, has_touch=True)[0]

    for players, deck in product([2, 4, 8], ["cards", "pictures", "sums"]):
        # Each deck is seen with another way of sitting.
        how = {"cards": "alone", "pictures": "keys", "sums": "around"}[deck]
        for way in ["alone", "keys", "around"] if deck == "cards" else [how]:
            seats = ["ann", *BOTS[: players - 1]] if way == "alone" else ["ann"] * players
            setting = {"seats": seats, "deck": deck, "touch": way != "keys"}
            yield f"table-{players}-{deck}-{way}", partial(scenes.table, **setting)
            if way == how:
                yield f"verdict-{players}-{deck}-{way}", partial(verdict, **setting)

    for players in [2, 4, 8]:
        seats = ["ann", *BOTS[: players - 1]]
        yield f"lively-{players}", partial(scenes.lively, seats=seats)
        yield f"lively-{players}-snap", partial(snapped, players=players)
    for players in [2, 4, 6, 8]:
        yield f"television-{players}", partial(television, players=players)
    yield "alone-take-time", partial(scenes.alone, kind="take_time")
    yield "alone-passed", passed
    yield "alone-clock", partial(scenes.alone, kind="beat_clock", time_limit_s=60)

    table = scenes.table
    yield "table-plain", partial(table, seats=["ann", 1], prefs={"plainTable": True})
    yield "table-oops", oops
    yield "table-3-words", partial(table, seats=["ann"] * 3, deck="words")
    yield "table-slap", partial(table, seats=["ann"] * 2, deck="words", preset="slap")
    yield "table-animal", partial(table, seats=["ann", 1, 2, 1], preset="animal")
    yield "table-timed", partial(table, seats=["ann", 1, 2], preset="quick")
    yield "table-moods", scenes.moody
    yield "table-first", partial(table, seats=["ann", "bob"], match=True, prefs={"taught": False})
    yield "table-pile", partial(one_pile, seats=["ann", *BOTS], deck="cards", preset="single-pile")
    yield (
        "table-little",
        partial(one_pile, seats=["ann"] * 2, deck="pictures", preset="little-ones"),
    )
    yield "paused", paused
    yield "paused-players", then(paused, "Players")
    yield "results-figures", then(partial(results, players=2), "How everyone did")
    for players in [2, 4, 8]:
        yield f"results-{players}", partial(results, players=players)


def main() -> None:
    flags = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    flags.add_argument("words", nargs="*", help="only scenes whose names hold one of these")
    flags.add_argument("--size", type=int, action="append", help="only this width")
    flags.add_argument("--language", default="", help="a code, or made-up")
    flags.add_argument("--list", action="store_true", help="name the scenes, and take none")
    asked = flags.parse_args()

    sizes = [size for size in [scenes.SMALLEST, *scenes.SIZES] if size[0] in (asked.size or size)]
    wanted = {n: scene for n, scene in every_scene() if any(w in n for w in asked.words or [""])}
    if asked.list:
        print(*wanted, sep="\n")
        return

    out = ROOT / "screenshots" / asked.language
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), flags=["--public-url", "http://snap.test"], program=HURRIED) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program) as browser,
    ):
        for name, scene in wanted.items():
            sandbox = Sandbox(browser, server, asked.language)
            device = scene(sandbox)
            for width, height in scenes.at_each_size(device, sizes):
                device.page.screenshot(path=out / f"{name}-{width}x{height}.png")
                if cut := device.page.evaluate(languages.CUT_OFF):
                    print(f"{name} cuts off, at {width}: {cut}")
            print(name, *device.faults)
            sandbox.close()


if __name__ == "__main__":
    main()
