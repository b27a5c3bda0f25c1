"""What the owner, a stand-in and a guest may each do about the others."""

import re

import pytest
from playwright.sync_api import expect

from tests.web import scenes
from tests.web.sandbox import PHONE, TOUCH

pytestmark = pytest.mark.slow


def offered(device, within="body"):
    """The words on every control that can be used."""
    controls = device.page.locator(within).last.locator("button:enabled, label:has(:enabled)")
    return " | ".join(controls.all_inner_texts())


def test_a_stand_in_is_offered_only_what_keeps_the_game_going(sandbox):
    host = sandbox.invite()
    bob, cat = (sandbox.open(host.invitation, name=name) for name in ("bob", "cat"))
    for guest, name in (bob, "Bob"), (cat, "Cat"):
        guest.page.get_by_label("Name").fill(name)
        guest.page.get_by_role("radio", name="owl" if guest is bob else "pig").click()
        guest.button("Join").click()
        host.sees(name)

    owners = ["Lock the table", "Add a bot", "Cat"]
    assert all(words in offered(host) for words in owners)
    host.page.close()
    bob.sees("You are the host while Fox is away.")
    assert [words for words in owners if words in offered(bob)] == []

    bob.open_sheet("rules")
    expect(bob.page.get_by_role("radio", name="Slap", exact=True)).to_be_disabled()
    bob.press("Escape")
    bob.button(re.compile("^Bob")).click()
    assert not re.search("bot|help", offered(bob, "dialog"))
    bob.press("Escape")

    bob.button(re.compile("^Fox")).click()
    bob.button("Let a bot play").click()
    cat.sees("standing in")
    bob.button("Deal").click()
    bob.button("Pause").click()
    expect(bob.button("Carry on")).to_be_visible()
    expect(bob.button("End now and count")).to_have_count(0)
    assert bob.news("refusal") == []


def test_everyone_sees_who_holds_the_cards_up_and_the_host_stops_waiting_in_one_tap(sandbox):
    ann, bob = scenes.held_up(sandbox, size=PHONE, **TOUCH)
    for device in ann, bob:
        device.sees("The cards are waiting for Panda.")
    expect(bob.button("Don’t wait")).to_have_count(0)

    words = ann.page.get_by_text("The cards are waiting").bounding_box()
    for pile in ann.page.locator(".pile").all():
        box = pile.bounding_box()
        assert box["y"] + box["height"] <= words["y"]

    ann.button("Don’t wait").tap()
    for device in ann, bob:
        expect(device.page.get_by_text("The cards are waiting")).to_have_count(0)


def test_a_guest_with_four_seats_must_ask_the_host_who_seats_another_there(sandbox):
    host = sandbox.invite()
    guest = sandbox.open(host.invitation, name="guest")
    guest.button("Join").click()
    here = guest.button(re.compile("Here$"))

    for count in range(2, 5):
        guest.button("Add a person").click()
        expect(here).to_have_count(count)
    guest.sees("Ask the host")

    host.button(re.compile("^Panda")).click()
    host.button("Add a person at their device").click()
    expect(here).to_have_count(5)
