"""The built app in real browsers, from a plain file host under a sub-path."""

from contextlib import suppress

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
from playsnap.sheet.wording import wording_in
from tests.app.tab import READY, SAMPLE, SAMPLES, STORE_SAMPLE, STORED_CODES, Tab, quick_plan

pytestmark = pytest.mark.slow

CACHES = "caches.keys()"
WAITING = "navigator.serviceWorker.getRegistration().then(({ waiting }) => Boolean(waiting))"


def cards(view):
    return view["showing"], view["stocks"], view["face_up"]


def test_a_game_and_then_one_from_a_link_with_no_host_after_a_restart(start, host):
    with start() as context:
        tab = Tab(context, host.url, quick_plan(time_limit_s=4))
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
        sheet = tab.page.frame_locator("iframe").locator("body")
        expect(sheet).to_contain_text("24 cards")
        assert sheet.evaluate("() => document.styleSheets[0].cssRules.length")
        tab.press("Close")
        tab.press("Ready")

        tab.page.get_by_role("button", name="Deck:").click()
        tab.press("Your own")
        for file, row in ("workbook.xlsx", "a half, 50%"), ("lists/excel-on-windows.csv", "süß"):
            tab.page.locator("[type=file]").set_input_files(SAMPLES / file)
            tab.sees(f"Change {row}")
        tab.page.close()

        deck = read_list("Seasons\nété = summer\nhiver = winter\nautomne = autumn").deck
        rules = choose_rules("single-pile", {"time_limit_s": 4})
        link = share(Lesson(deck, 300, rules), host.url).link
        tab = Tab(context, link.replace("#", "%23"))
        tab.sees("is ready, with its rules and pace")
        tab.press("Play")
        tab.sees_results()

        setup = tab.page.evaluate("heard.findLast((news) => news.type === 'setup')")
        assert set(map(frozenset, setup["faces"])) == set(map(frozenset, deck.groups))
        assert (setup["pace_ms"], setup["short_pack"]) == (300, False)
        assert tab.faults == []


def test_a_killed_tab_resumes_and_a_second_tab_takes_over(context, host):
    # Nobody calls, so the game outlasts the three tabs, however slowly they start.
    first = Tab(context, host.url, quick_plan(bot=0, piles="own", stall_flips=0))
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

    third.leave()
    third.sees("Back to your table")
    assert second.faults + third.faults == []


def test_a_new_release_comes_whole_waits_for_the_first_screen_and_keeps_the_game(context, host):
    tab = Tab(context, host.url + "manifest-en.webmanifest")
    tab.page.evaluate(STORE_SAMPLE, SAMPLE)
    tab.page.goto(host.url)
    tab.sees(READY)
    old, old_files = tab.release, host.files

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

    with tab.page.expect_event("load"):
        tab.leave()
    tab.sees("Invite friends")
    assert tab.release != old
    tab.until(f"{CACHES}.then((names) => names.length === 1)")

    tab.page.goto(table)
    tab.sees("Carry on")
    assert tab.views[0]["face_up"] == [["8S", 1], None]

    # With its cache gone, it starts whichever release the host has now.
    tab.page.evaluate(f"{CACHES}.then(([name]) => caches.delete(name))")
    host.files = old_files
    tab.page.goto(table)
    tab.sees("Carry on")
    assert tab.release == old


def test_play_waits_through_a_broken_download_and_old_games_are_forgotten(context, files):
    with FileHost(files, knows_wasm=False) as host:
        tab = Tab(context, host.url + "manifest-en.webmanifest", quick_plan())
        old = [SAMPLE["tables"][0] | {"code": f"old {used}", "used": used} for used in range(25)]
        tab.page.evaluate(STORE_SAMPLE, SAMPLE | {"tables": old})

        host.breaks_off = ".wasm"
        tab.page.goto(host.url)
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


@pytest.mark.parametrize("name", ["worker.js", "pyodide.asm.js"])
def test_a_script_that_stalls_is_given_up_and_tried_again(context, host, name):
    host.breaks_off, host.stalls = name, True
    context.clock.install()
    tab = Tab(context, host.url)

    while not tab.page.get_by_text("did not finish downloading").count():
        context.clock.fast_forward(31_000)

    host.breaks_off = ""
    tab.press("Try again")
    tab.sees(READY)


@pytest.mark.parametrize("stalls", [False, True])
def test_half_a_style_sheet_gives_a_sentence_and_a_retry(context, host, stalls):
    host.breaks_off, host.stalls = ".css", stalls
    page = context.new_page()
    page.goto(host.url, wait_until="commit")
    expect(page.get_by_text("may not have finished downloading")).to_have_css("opacity", "1")

    host.breaks_off = ""
    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_a_browser_with_no_webassembly_is_told_so(context, host):
    Tab(context, host.url, script="delete window.WebAssembly;").sees("cannot run Snap")


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_game_in_other_engines(engine, host):
    with engine() as browser:
        browser.open(host.url + "licences.html")
        browser.run("localStorage['snap3:plans'] = arguments[0]", quick_plan(time_limit_s=4))
        browser.open(host.url)
        browser.until("return document.body.innerText.includes(arguments[0])", READY)
        browser.click(".big-picture.play")
        browser.until("return Boolean(document.querySelector('.results'))")


def test_an_ipad_is_known_to_pyodide_and_has_any_picture_letter_and_language_offline(context, host):
    ipad = "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });"
    tab = Tab(context, host.url, script=ipad)
    tab.sees(READY)
    assert tab.page.workers[0].evaluate("navigator.maxTouchPoints") == 5
    host.stop()

    deck = read_list("🍒 = żółw\n🍑 = kot").deck
    tab = Tab(context, share(Lesson(deck, 300), host.url).link)
    tab.sees("is ready, with its rules and pace")

    expect(tab.page.get_by_label("cherries").locator("path").first).to_be_visible()
    expect(tab.page.get_by_text("żółw").first).to_be_visible()
    tab.until("document.fonts.check('700 1em Andika', 'żółw')")

    tab.press("Language")
    tab.page.get_by_role("radio", name="हिन्दी").click()
    expect(tab.page).to_have_title(wording_in("hi").t("Snap"))
    tab.until("""document.fonts.check('700 1em "Baloo 2 Variable"', 'हि')""")
    expect(tab.page.locator("[rel=manifest]")).to_have_attribute("href", "manifest-hi.webmanifest")
    assert tab.faults == []
