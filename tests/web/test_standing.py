"""Everyone knows where they stand, and keeps what they chose."""

import pytest
from playwright.sync_api import expect

from playsnap.decks.built_in import built_in
from playsnap.decks.link import Lesson
from playsnap.page.sharing import share
from tests.web.sandbox import PHONE, TOUCH, invited

pytestmark = pytest.mark.slow

STOCKS = ["8S 2C 3C 4C", "8H 5C 6C 7C"]

HOLD_REQUESTS = """() => {
  const send = WebSocket.prototype.send;
  const released = new Promise((release) => Object.assign(window, { release }));

  WebSocket.prototype.send = async function (text) {
    if (JSON.parse(text).type === "ask") await released;
    send.call(this, text);
  };
}"""


def test_a_bot_that_stands_in_wins_as_a_bot_and_gives_the_seat_back_in_one_tap(sandbox):
    ann = sandbox.open(sandbox.rig(["ann", "bob"], ["8S 2C", "8H 5C"], ["flip"], false_snap="pool"))
    ann.button("Players").click()
    ann.tile("Panda").click()
    ann.choose("A bot")
    ann.press("Enter")
    expect(ann.tile("Panda")).to_be_focused()
    ann.press("Escape")
    ann.button("End now and count").click()
    ann.sees("Panda (bot) share the win!")

    bob = sandbox.open(ann.invitation, name="bob", size=PHONE, **TOUCH)
    bob.sees("The game was ended early")
    bob.sees("A bot is playing for you.")
    bob.button("Take over").click()
    ann.sees("Panda has taken over from the bot.")
    expect(ann.page.locator(".winners h1")).to_contain_text("(bot)")
    assert [player["wins"] for player in ann.setup["players"]] == [1, 0]


def test_the_owner_hands_the_table_over_and_leaving_gives_up_the_seat(sandbox):
    code = sandbox.rig(["ann", "bob"], STOCKS)
    ann, bob = sandbox.open(code), sandbox.open(code, name="bob", size=PHONE, **TOUCH)
    ann.button("Players").click()
    ann.tile("Panda").click()
    ann.button("Make host").click()
    ann.button("Hand over").click()
    bob.sees("You are the host now.")

    ann.press("Escape")
    ann.button("Leave the table").click()
    bob.sees("Fox has left the table.")
    expect(ann.button("Play")).to_be_visible()
    expect(ann.page.get_by_text("Back to your table")).to_have_count(0)
    assert bob.setup["players"][0]["leaving"]


def test_a_latecomer_to_a_pause_is_offered_a_seat_and_goes_on_watching_after_a_reload(sandbox):
    television = sandbox.open(invited(sandbox.rig(["ann", "bob"], STOCKS)), name="tv")
    expect(television.page.locator(".game.paused")).to_be_attached()
    television.button("Just watch").click()
    expect(television.page.get_by_role("dialog")).to_have_accessible_name("Paused")

    television.page.reload()
    expect(television.page.get_by_role("dialog")).to_have_accessible_name("Paused")
    television.button("Take a seat").click()
    television.button("Join").click()
    television.sees("You are in the next game.")


def test_the_player_sheet_discards_on_escape_and_a_removal_can_be_undone(sandbox):
    ann = sandbox.open(size=PHONE)
    ann.open_sheet("who")
    ann.tile("Fox").click()
    ann.page.get_by_label("Name").fill("Oops")
    ann.press("Escape")

    ann.tile("Plod").click()
    ann.button("Remove from the table").click()
    ann.page.get_by_role("button", name="Put").click()
    expect(ann.page.locator(".tile")).to_contain_text(["FoxHere", "PlodBot"])


def test_a_paused_game_and_its_pace_outlast_leaving_and_pressing_play(sandbox):
    code = sandbox.rig(["ann", 1], STOCKS)
    ann = sandbox.open(code)
    ann.button("Players").click()
    ann.page.get_by_role("switch", name="Lock the table").click()  # as Play leaves a table
    ann.button("Ready").click()
    ann.button("Settings").click()
    ann.choose("Gentle")
    expect(ann.page.get_by_role("radio", name="Gentle")).to_be_checked()
    ann.until(lambda: ann.setup["pace_ms"] == 2500)
    ann.press("Escape")
    ann.button("Leave the table").click()

    ann.button("Play").click()
    ann.button("Pause").click()
    assert ann.setup["pace_ms"] == 2500
    ann.button("Leave the table").click()
    ann.button("Unfinished games").click()
    ann.page.locator("a.unfinished").last.click()
    expect(ann.button("Carry on")).to_be_visible()
    assert ann.code == code


def test_a_wrong_code_a_cut_link_and_an_expired_one_each_say_so_and_take_another(sandbox):
    code = sandbox.rig(["ann", "bob"], STOCKS)
    bob = sandbox.open("999999", name="bob", size=PHONE)
    expect(bob.page.get_by_role("textbox")).to_have_value("999999")

    bob.page.goto(bob.url + "95223.")
    expect(bob.page.get_by_role("textbox")).to_have_value("95223")
    bob.button("Try again").click()
    bob.sees("Check it, or ask for the link again.")

    bob.page.goto(bob.url + invited("999999"))
    bob.sees("a table that has closed")
    expect(bob.button("Try again")).to_have_count(0)
    bob.page.get_by_role("textbox").fill(f"Come and play: http://snap.test/{code}.")
    bob.button("Go").click()
    bob.sees("Paused")


def test_a_pasted_link_opens_its_deck_or_keeps_its_host(sandbox):
    ann = sandbox.open()
    shared = share(Lesson(built_in("french"), 2_500), "https://snap.example/")
    ann.button("Join friends").click()
    ann.page.get_by_role("textbox").fill(f"For Monday: {shared.link} Good luck!")
    ann.press("Enter")
    ann.sees("is ready, with its rules and pace.")

    link = f"{ann.url}elsewhere/{invited('123456')}"
    ann.page.route("**/elsewhere/*", lambda route: route.fulfill(body="Another Snap"))
    ann.button("Join friends").click()
    ann.page.get_by_role("textbox").fill(f"Come and play: {link}.")
    ann.press("Enter")
    ann.page.wait_for_url(link)


def test_two_children_take_turns_at_one_seat_and_each_stays_one_person(sandbox):
    ann = sandbox.open(size=PHONE)
    ada = {"id": "fox", "name": "Fox", "goes_by": "fox", "animal": "fox", "best_ms": 600}
    ada |= {"streak": 2, "beaten": [7], "next_bot": 9}
    ann.page.evaluate("(ada) => (localStorage['snap3:people'] = JSON.stringify([ada]))", ada)
    ann.page.reload()
    ann.open_sheet("who")

    for tile, who, name in ("Fox", "Fox", "Ada"), ("Ada", "Someone new", "Ben"):
        ann.tile(tile).click()
        ann.choose(who)
        ann.page.get_by_label("Name").fill(name)
        ann.press("Enter")
    expect(ann.tile("Plod")).to_be_visible()

    ann.tile("Ben").click()
    ann.choose("Ada")
    ann.choose("A little help")
    ann.press("Enter")
    expect(ann.page.locator(".tile")).to_have_text(["AdaHere · a little help", "BrambleBot"])
    people = ann.page.evaluate("JSON.parse(localStorage['snap3:people'])")
    assert [{fact: person[fact] for fact in ada} for person in people] == [
        ada | {"name": "Ada", "goes_by": ""}
    ]


def test_one_who_leaves_waits_until_the_table_has_heard(sandbox):
    ann, bob = sandbox.gather(sandbox.rig(["ann", "bob"], STOCKS), "ann", "bob")
    bob.page.evaluate(HOLD_REQUESTS)
    bob.button("Leave the table").click()
    bob.sees("The table has not heard yet.")

    bob.page.evaluate("release()")
    ann.sees("Panda has left the table.")
    expect(bob.button("Play")).to_be_visible()


def test_a_filter_that_closes_every_socket_is_named(sandbox):
    ann = sandbox.open(size=PHONE)
    ann.page.route_web_socket("**/socket", lambda socket: socket.close())
    ann.page.goto(ann.url + "123456")
    ann.sees("This network may block WebSockets")


def test_a_slower_hand_in_the_last_race_is_in_the_results(sandbox):
    ann = sandbox.open(sandbox.rig(["ann", "ann"], ["8S", "8H"], ["flip"]))
    ann.page.evaluate(
        """() => {
          const key = { code: "KeyL", key: "l", bubbles: true };
          const watcher = new MutationObserver(() => {
            if (!document.querySelector(".slam")) return;
            watcher.disconnect();
            document.body.dispatchEvent(new KeyboardEvent("keydown", key));
          });
          watcher.observe(document.body, { subtree: true, childList: true });
        }"""
    )
    ann.carry_on().press("Enter")
    ann.sees_card("8H")
    ann.react()
    ann.press("a")

    ann.button("How everyone did").click()
    expect(ann.page.locator("tbody tr").last.locator("td").last).to_contain_text(" s")
