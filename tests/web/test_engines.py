"""A whole game in the engines of Safari and Firefox, with real clicks and keys."""

import json

import pytest

from harness.browsers import firefox, webkit
from tests.web.sandbox import Sandbox, token_of

pytestmark = pytest.mark.slow

# Another page of the same origin, from which to fill the storage before Snap starts.
BLANK = "nowhere/at/all"
WATCH_FOR_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""

# The browser's own answers, which in WebKit are refusals until there has been a press.
WATCH_WAKE_LOCKS = """window.locks = [];
const { request } = WakeLock.prototype;
WakeLock.prototype.request = async function (type) {
  locks.push(await request.call(this, type));
  return locks.at(-1);
};"""
IS_AWAKE = "return locks.some((lock) => !lock.released)"


def sees(browser, words):
    browser.until(
        r"return document.body.innerText.replace(/[\u2068\u2069]/g, '').includes(arguments[0])",
        words,
    )


def finds(browser, selector):
    browser.until("return Boolean(document.querySelector(arguments[0]))", selector)


def tap(browser, words, selector="button"):
    """Once no shield is left from the last tap."""
    browser.until(
        """const [words, selector] = arguments;
        const all = [...document.querySelectorAll(selector)];
        const found = all.findLast((it) => it.textContent.includes(words));
        document.getElementById("tapped")?.removeAttribute("id");
        return found && !document.querySelector(".shield") && (found.id = "tapped");""",
        words,
        selector,
    )
    browser.click("#tapped")


def react(browser):
    """Takes as long as a quick person does, from the card's frame. Any sooner is a guess."""
    browser.run("return new Promise(requestAnimationFrame)")
    browser.run("return new Promise((done) => setTimeout(done, 200))")


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_game_is_played_to_its_end_and_another_is_dealt(engine, server):
    code = Sandbox(None, server).rig(["ann", "ann"], ["8S 2C", "8H"], pace_ms=5000)
    prefs = {"token": token_of("ann"), "spoken": True}

    with engine() as browser:
        browser.open(server.url + BLANK)
        browser.run("localStorage.snap = arguments[0]", json.dumps(prefs))
        browser.open(server.url + code)
        browser.run(WATCH_FOR_ERRORS)

        tap(browser, "Settings")
        tap(browser, "More", "summary")
        tap(browser, "Fox", "button:has(kbd)")
        browser.press(";")
        browser.until("return document.querySelector('dialog kbd').textContent === ';'")
        browser.press("Escape")
        browser.until("return document.querySelectorAll('dialog').length === 1")
        tap(browser, "Carry on")

        browser.click('.game:not(.paused) .pad[data-seat="0"][data-turn] .flip')
        finds(browser, '.pad[data-seat="1"][data-turn] .flip')
        browser.press("Enter")
        finds(browser, '.board [data-card="8H"]')
        react(browser)
        browser.press(";")
        sees(browser, "Fox wins!")
        sees(browser, "How everyone did")
        assert browser.run("return errors") == []

        browser.open(server.url)
        browser.run(WATCH_WAKE_LOCKS)
        tap(browser, "Play", ".play")
        finds(browser, ".game .seat")
        browser.until(IS_AWAKE)
