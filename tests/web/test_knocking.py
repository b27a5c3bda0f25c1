"""Who gets in: an invitation opens a table, and a code alone only knocks."""

import re

import pytest
from playwright.sync_api import expect

from tests.axe import violations
from tests.web.sandbox import KEY, PHONE, TOUCH, invited

pytestmark = pytest.mark.slow

STOCKS = ["8S 2C 3C 4C", "8H 5C 6C 7C"]
BOXES = "[...document.querySelectorAll('#screen button, .pile, .caption')]"
BOXES += ".map((each) => each.getBoundingClientRect().toJSON())"


def test_the_address_is_an_invitation_that_works_with_the_host_away_and_is_in_no_request(sandbox):
    host = sandbox.invite()
    expect(host.page.get_by_role("img", name="A QR code of the link")).to_be_visible()
    link = f"http://snap.test/{host.invitation}"
    host.sees(link)
    host.page.close()

    guest, asked = sandbox.open(name="guest", size=PHONE), []
    guest.page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    guest.page.on("websocket", lambda socket: asked.append(socket.url))
    guest.button("Join friends").click()
    guest.page.get_by_role("textbox").fill(f"Come and play: {link}.")
    guest.press("Enter")
    guest.sees("Come and play!")

    assert link.endswith(guest.invitation)
    assert any(url.endswith("/socket") for url in asked)
    assert link.partition("#key=")[2] not in str(asked)


def test_a_typed_code_shows_nothing_until_the_host_lets_it_in_and_then_always_works(sandbox):
    host = sandbox.invite()
    guest, sign = sandbox.knock(host.code, "guest", size=PHONE)
    expect(host.button(f"Let in {sign}")).to_be_enabled()
    assert violations(guest.page) == violations(host.page) == []
    assert {message["type"] for message in guest.heard} - {"pong"} == {"knocking"}

    host.button(f"Let in {sign}").dblclick()
    guest.button("Join").click()
    host.sees("Joined")
    expect(host.page.get_by_role("group", name="Knocking")).to_be_hidden()
    assert guest.invitation == host.invitation

    host.page.close()
    guest.page.goto(guest.url + guest.code)
    guest.sees("Who’s playing?")


def test_a_knock_that_is_turned_away_is_told_so_and_a_link_works_unless_locked(sandbox):
    host = sandbox.invite()
    guest, sign = sandbox.knock(host.code, "guest")
    host.button(f"Turn away {sign}").click()
    guest.sees("The host has not let you in.")

    lock = host.page.get_by_role("switch", name="Lock the table")
    lock.click()
    host.sees("This table is locked")
    guest.page.get_by_role("textbox").fill(host.page.url)
    guest.button("Try again").click()
    guest.sees("This table is locked.")

    lock.click()
    host.sees("Scan to join")
    guest.button("Try again").click()
    guest.sees("Come and play!")


def test_a_code_waits_for_the_host_and_knocks_whenever_they_are_back(sandbox):
    code = sandbox.rig(["ann", "bob"], STOCKS)
    guest = sandbox.open(code, name="guest")

    for _ in range(2):
        guest.sees("The host is not at this table just now.")
        ann = sandbox.open(code)
        guest.sees("Tell the host")
        expect(ann.button(re.compile("^Let in"))).to_be_visible()
        ann.page.close()

    assert {message["type"] for message in guest.heard} <= {"refusal", "knocking", "pong"}


def test_a_knock_keeps_its_place_and_one_that_takes_a_place_cannot_be_tapped_at_once(sandbox):
    host = sandbox.invite(size=PHONE, **TOUCH)
    first, firsts = sandbox.knock(host.code, "first")
    friend, friends = sandbox.knock(host.code, "friend")
    expect(host.button(f"Let in {friends}")).to_be_enabled()
    places = [host.button(f"Let in {sign}").bounding_box() for sign in (firsts, friends)]

    first.page.close()
    expect(host.button(re.compile("^Let in"))).to_have_count(1)
    assert host.button(f"Let in {friends}").bounding_box() == places[1]

    host.page.evaluate(
        """() => new MutationObserver((changes, watcher) => {
          const added = changes.flatMap((change) => [...change.addedNodes]);
          window.tapped = added.find((node) => node.textContent.startsWith("Let in"));
          if (window.tapped) watcher.disconnect();
          window.tapped?.click();
        }).observe(document.body, { subtree: true, childList: true })"""
    )
    stranger, strangers = sandbox.knock(host.code, "stranger")
    expect(host.button(f"Let in {strangers}")).to_be_enabled()
    assert host.page.evaluate("tapped.textContent").endswith(strangers)
    assert [host.button(f"Let in {s}").bounding_box() for s in (strangers, friends)] == places

    host.button(f"Let in {friends}").tap()
    friend.sees("Come and play!")
    assert not stranger.news("welcome")


def test_a_knock_in_mid_game_is_only_a_badge_and_is_listed_in_the_pause_and_the_results(sandbox):
    code = sandbox.rig(["ann", "bob"], STOCKS, pace_ms=10_000)
    ann = sandbox.resume(code, size=PHONE, prefs={"taught": True})
    ann.frames(3)
    boxes, focused = ann.page.evaluate(BOXES), ann.page.evaluate_handle("document.activeElement")

    guest, sign = sandbox.knock(code, "guest")
    expect(ann.page.get_by_role("img", name="1 knocking")).to_be_visible()
    assert ann.page.evaluate(BOXES) == boxes
    assert focused.evaluate("focused => focused === document.activeElement")

    ann.button("Pause").click()
    expect(ann.button(f"Let in {sign}")).to_be_enabled()
    ann.button("End now and count").click()
    ann.sees("How everyone did")
    ann.button(f"Let in {sign}").click()
    guest.sees("Come and play!")


def test_a_cut_key_knocks_goes_with_the_table_to_its_next_owner_and_is_put_right(sandbox):
    code = sandbox.rig(["ann", "bob"], STOCKS)
    ann, bob = sandbox.gather(code, "ann", "bob")
    guest, sign = sandbox.knock(invited(code)[:-1], "guest")
    expect(ann.button(f"Let in {sign}")).to_be_visible()
    expect(bob.button(f"Let in {sign}")).to_have_count(0)

    ann.button("Players").click()
    ann.button(re.compile("^Panda")).click()
    ann.button("Make host").click()
    ann.button("Hand over").click()
    expect(ann.button(f"Let in {sign}")).to_have_count(0)
    bob.button(f"Let in {sign}").click()
    guest.sees("Come and play!")
    assert guest.invitation == f"{code}#key={KEY}"
