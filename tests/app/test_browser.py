"""The built app in real browsers, from a plain file host under a sub-path."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

import playsnap
from appbuild.site import release
from harness.browsers import firefox, webkit
from harness.file_host import FileHost
from playsnap.decks.link import Lesson
from playsnap.decks.lists import read_list
from playsnap.game.rules import choose_rules
from playsnap.page.sharing import share
from tests.app.tab import READY, Tab, quick_prefs
from tests.conftest import CHROMIUMS, SHELL

pytestmark = pytest.mark.slow

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/app-1.json").read_bytes())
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
CACHES = "caches.keys()"
WAITING = "navigator.serviceWorker.getRegistration().then(({ waiting }) => Boolean(waiting))"


@pytest.fixture
def context(browser):
    with browser.new_context() as context:
        yield context


def cards(view):
    return view["showing"], view["stocks"], view["face_up"]


def test_a_game_and_then_one_from_a_link_with_no_host_after_a_restart(playwright, host, tmp_path):
    def start():
        program = next(filter(None, map(shutil.which, [SHELL, *CHROMIUMS])))
        return playwright.chromium.launch_persistent_context(tmp_path, executable_path=program)

    with start() as context:
        tab = Tab(context, host.url, quick_prefs())
        tab.sees(READY)
        tab.press("Play")
        tab.sees_results()
        assert tab.faults == []

        tab.press("How everyone did")
        with tab.page.expect_download() as download:
            tab.press("Download the record")
        record = download.value.path().read_bytes()
        assert playsnap.replay(record).winners == tab.views[-1]["winners"]

    host.stop()
    with start() as context:
        tab = Tab(context, host.url)
        tab.sees(READY)

        tab.press("Rules and pace")
        tab.press("Rule sheet")
        with tab.page.expect_popup() as sheet:
            tab.page.get_by_text("These rules, on one page").click()
        expect(sheet.value.locator("body")).to_contain_text("24 cards")
        assert sheet.value.evaluate("document.styleSheets[0].cssRules.length")
        sheet.value.close()
        tab.page.close()

        deck = read_list("Seasons\nété = summer\nhiver = winter\nautomne = autumn").deck
        tab = Tab(context, share(Lesson(deck, 300, choose_rules("single-pile")), host.url).link)
        tab.sees("is ready, with its rules and pace")
        tab.press("Play")
        tab.sees_results()

        setup = tab.page.evaluate("heard.findLast((news) => news.type === 'setup')")
        assert set(map(frozenset, setup["faces"])) == set(map(frozenset, deck.groups))
        assert (setup["pace_ms"], setup["short_pack"]) == (300, False)
        assert tab.faults == []


def test_a_killed_tab_resumes_and_a_second_tab_takes_over(context, host):
    # Nobody calls, so the game outlasts the three tabs, however slowly they start.
    first = Tab(context, host.url, quick_prefs(bot=0, piles="own", stall_flips=0))
    first.sees(READY)
    shown = []
    first.page.expose_function("show", shown.append)
    first.page.evaluate("() => { heard.push = (news) => news.type === 'view' && show(news); }")
    first.press("Play")
    while len(shown) < 5:
        first.page.wait_for_timeout(50)

    with first.page.expect_event("crash"), suppress(Error):
        first.page.goto("chrome://crash")

    second = Tab(context, host.url)  # as a home screen's icon opens it
    second.sees("Carry on")
    resumed = second.views[0]
    assert cards(resumed) == cards(shown[-1]) or resumed["showing"] == shown[-1]["showing"] + 1

    second.press("Carry on")
    second.sees_flips(1)
    third = Tab(context, second.page.url)
    second.sees("This table is now open in another tab.")
    third.sees("This tab has taken over from your other one.")
    assert third.views[0]["showing"] >= second.views[-1]["showing"]

    third.page.get_by_role("link", name="Leave the table").click()
    third.sees("Back to your table")
    assert second.faults + third.faults == []


def test_a_new_release_comes_whole_waits_for_the_next_start_and_keeps_the_game(context, host):
    tab = Tab(context, host.url + "manifest.webmanifest")
    tab.page.evaluate(STORE_SAMPLE, SAMPLE)
    tab.page.goto(host.url)
    tab.sees(READY)
    old = tab.release

    host.files, host.breaks_off = release("https://snap.test/"), "packages.zip"
    assert not tab.page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      await new Promise((done) => { installing.onstatechange = done; });
      return installing.state !== "redundant";
    }""")

    host.breaks_off, host.asked = "", []
    table = f"{host.url}?table={SAMPLE['tables'][0]['code']}"
    tab.page.goto(table)
    tab.until(WAITING)
    tab.sees("Carry on")
    assert tab.release == old
    assert tab.views[0]["face_up"] == [["8S", 1], None]
    assert not any(path.startswith("pyodide") for path in host.asked)

    tab.page.get_by_role("link", name="Leave the table").click()
    tab.press("Invite friends")
    assert tab.release != old
    expect(tab.page.get_by_text("Go to snap.test")).to_have_attribute("href", "https://snap.test/")
    tab.until(f"{CACHES}.then((names) => names.length === 1)")

    tab.page.goto(table)
    tab.sees("Carry on")
    assert tab.views[0]["face_up"] == [["8S", 1], None]


def test_play_waits_through_a_broken_download_and_old_games_are_forgotten(context, files):
    with FileHost(files, knows_wasm=False) as host:
        tab = Tab(context, host.url + "manifest.webmanifest", quick_prefs())
        old = [SAMPLE["tables"][0] | {"code": f"old {used}", "used": used} for used in range(25)]
        tab.page.evaluate(STORE_SAMPLE, SAMPLE | {"tables": old})

        host.breaks_off = ".wasm"
        tab.page.goto(host.url)
        tab.press("Join friends")
        tab.sees("everyone around one screen")
        tab.press("Close")

        tab.press("Play")
        expect(tab.page.get_by_role("dialog")).to_contain_text("did not finish downloading")
        host.breaks_off = ""
        tab.press("Try again")
        tab.sees_flips(1)

        codes = tab.page.evaluate(STORED_CODES)
        assert sorted(codes[1:]) == sorted(f"old {used}" for used in range(6, 25))

        tab.page.evaluate("worker.dispatchEvent(new ErrorEvent('error'))")
        tab.sees("Snap stopped working.")
        tab.press("Try again")
        tab.sees("Carry on")


def test_it_plays_over_plain_http_with_no_storage(context, files):
    [worker] = [path for path in files if path.endswith("/worker.js")]
    no_database = b"indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
    no_storage = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } });"

    with FileHost(files | {worker: no_database + files[worker]}) as host:
        tab = Tab(context, host.url.replace("127.0.0.1", "snap.test"), script=no_storage)
        tab.sees("needs the internet each time")
        tab.press("Play with a little one")
        tab.press("Deal")
        tab.sees("This browser saves nothing")
        tab.sees_flips(1)
        assert tab.faults == []


def test_a_browser_with_no_webassembly_is_told_so(context, host):
    Tab(context, host.url, script="delete window.WebAssembly;").sees("cannot run Snap")


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_game_in_other_engines(engine, host):
    with engine() as browser:
        browser.open(host.url + "licences.html")
        browser.run("localStorage.snap = arguments[0]", quick_prefs(time_limit_s=4))
        browser.open(host.url)
        browser.until("return document.body.innerText.includes(arguments[0])", READY)
        browser.click("#button-play")
        browser.until("return Boolean(document.querySelector('.results'))")
