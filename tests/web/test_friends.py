"""Several devices at one table: joining, watching, leaving and coming back."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from harness.launch import HURRIED, Server
from tests.web.sandbox import DESKTOP, PHONE, Sandbox, invited, token_of

pytestmark = pytest.mark.slow

STOCKS = ["8S 2C 3C 4C", "8H 5C 6C 7C"]


def test_a_guest_sees_the_rules_joins_and_is_dealt_in_while_a_television_watches(sandbox):
    host = sandbox.invite()
    code = host.code
    host.open_sheet("rules")
    host.choose("Slap")
    host.button("Ready").click()

    guest = sandbox.open(name="guest", size=PHONE)
    guest.button("Join friends").click()
    guest.page.get_by_role("textbox").fill(f" {code[:3]} {code[3:]}".replace("0", "o"))
    guest.press("Enter")
    host.page.get_by_role("button", name="Let in").click()
    guest.page.get_by_label("Name").fill("<img src=x>\u202e小明")
    guest.button("Join").click()
    guest.sees("Slap the cards. Steady pace.")
    expect(host.tile("<img src=x>小明")).to_be_visible()  # markup stays text

    television = sandbox.open(host.invitation, name="tv", size=DESKTOP)
    television.button("Just watch").click()
    host.button("Deal").click()

    for device, pads in [(host, 1), (guest, 1), (television, 0)]:
        expect(device.page.locator(".seat")).to_have_count(2)
        expect(device.page.locator(".pad")).to_have_count(pads)
    assert token_of("guest") not in guest.page.url + str(host.heard + guest.heard)


def test_a_latecomer_watches_and_is_in_the_next_game(sandbox):
    code = sandbox.rig(["ann", "ann"], STOCKS, pace_ms=10_000)
    ann = sandbox.resume(code)
    late = sandbox.open(invited(code), name="late")
    late.sees("You will be in the next one.")
    late.button("Join").click()
    expect(late.button("Snap!")).to_have_count(0)

    ann.button("Pause").click()
    ann.button("End now and count").click()
    ann.button("Play again").click()
    expect(late.button("Snap!")).to_be_visible()
    expect(late.page.locator(".seat")).to_have_count(3)


def test_the_host_removes_a_guest_relents_and_locks_the_table(sandbox):
    host = sandbox.invite()
    guest = sandbox.open(host.invitation, name="guest")
    guest.button("Join").click()

    host.tile("Panda").click()
    host.button("Remove from the table").click()
    host.button("Remove").click()
    guest.sees("The host has removed you.")

    host.page.get_by_role("switch", name="Lock the table").click()
    host.page.get_by_role("button", name="back in").click()
    host.until(lambda: "removed" not in host.setup)
    guest.button("Try again").click()
    guest.button("Join").click()
    expect(host.tile("Panda")).to_be_visible()


def test_the_host_tells_watchers_apart_and_a_double_tap_removes_only_one(sandbox):
    host = sandbox.invite()
    television, stranger = (sandbox.open(host.invitation, name=name) for name in ("tv", "cat"))
    for watcher in television, stranger:
        watcher.button("Just watch").click()

    sign = "{animal} {number}".format(**television.news("standing")[-1]["sign"])
    television.sees(sign)
    host.button(f"Remove watcher {sign}").dblclick()
    television.sees("The host has removed you.")
    expect(host.button(f"Let a watcher back in {sign}")).to_be_visible()
    assert len(host.setup["watchers"]) == len(host.setup["removed"]) == 1


def test_each_joiner_of_a_little_ones_table_says_who_they_are(sandbox):
    host = sandbox.open(name="host")
    host.button(re.compile("little one", re.IGNORECASE)).click()
    host.choose("Far away")
    host.choose("The little one")
    host.button("Invite").click()

    for name, part in ("gran", "A grown-up"), ("child", "The little one"):
        guest = sandbox.open(host.invitation, name=name, size=PHONE)
        expect(guest.button("Join")).to_be_disabled()
        guest.choose(part)
        guest.button("Join").dblclick()
        guest.sees("Here")

    expect(host.tile("Little one")).to_contain_text("a lot of help")
    seated = [(player["part"], player["handicap_ms"]) for player in host.setup["players"]]
    assert seated == [("grown_up", 1_500), ("grown_up", 1_500), ("child", 0)]


def test_a_reload_comes_back_to_the_seat_and_a_second_tab_takes_it_over(sandbox):
    code = sandbox.rig(["ann", "bob"], STOCKS, pace_ms=10_000)
    sandbox.resume(code)
    bob = sandbox.open(code, name="bob")
    bob.page.reload()
    expect(bob.page.get_by_role("group", name=re.compile("Panda.’s buttons"))).to_be_visible()

    again = sandbox.open(code, name="bob")
    again.sees("This tab has taken over from your other one.")
    bob.sees("This table is now open in another tab.")


def test_an_absent_player_can_be_handed_to_a_bot(sandbox):
    ann = sandbox.open(sandbox.rig(["ann", "bob"], STOCKS))
    ann.button("Players").click()
    ann.tile("Panda").click()
    ann.choose("A bot")
    ann.choose("Swoop")
    ann.button("Done").click()
    expect(ann.tile("Panda")).to_contain_text("Bot · standing in")
    ann.until(lambda: ann.setup["players"][1]["bot"] == 14)


def test_a_game_survives_kill_9_with_browsers_attached(sandbox):
    code = sandbox.rig(["ann", "bob"], ["2C 8S 3C", "5C 8H"], ["flip"] * 2)
    ann, bob = sandbox.gather(code, "ann", "bob")
    ann.carry_on()
    ann.press("Enter")
    bob.sees_card("8S")

    sandbox.server.kill()
    for device in ann, bob:
        device.sees("Reconnecting…")
    seen = bob.view
    sandbox.server.start()

    for device in ann, bob:
        device.sees("Paused")
        assert device.view["face_up"] == seen["face_up"]
        device.faults = [fault for fault in device.faults if "ERR_CONNECTION" not in fault]

    ann.carry_on()
    expect(bob.page.locator(".game:not(.paused)")).to_be_visible()
    bob.press("Enter")
    assert ann.play_out(lambda: None, lambda _: ann.press("Space")) == [0]
    bob.sees("Fox wins!")


def test_a_game_in_an_insecure_context(sandbox):
    url = f"http://snap.test:{sandbox.server.port}/"
    ann = sandbox.open(url=url)
    assert not ann.page.evaluate("isSecureContext")

    ann.button("Settings").click()
    ann.choose("Any shout")
    ann.sees("https")
    ann.press("Escape")
    ann.button("Play").click()
    expect(ann.button("Snap!")).to_be_visible()

    bob = sandbox.resume(sandbox.rig(["bob", "cat"], ["2C 8S 3C", "5C 8H"]), name="bob", url=url)
    assert bob.play_out(lambda: bob.press("Enter"), lambda _: bob.press("Space")) == [0]


def test_a_server_that_only_this_computer_can_reach_explains_and_offers_no_link(browser, tmp_path):
    with Server(tmp_path, program=HURRIED) as server, closing(Sandbox(browser, server)) as sandbox:
        host = sandbox.open()
        host.button("Invite friends").click()

        host.sees("Only this computer can reach Snap now.")
        expect(host.page.get_by_text("playsnap --lan")).to_be_hidden()
        assert "127.0.0.1" not in host.page.inner_text("body")
