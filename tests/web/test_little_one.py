"""The game for a little one and a grown-up, at one device and at two."""

import msgspec
import pytest
from playwright.sync_api import expect

from playsnap.game.rules import choose_rules
from tests.web.sandbox import PHONE, TOUCH

pytestmark = pytest.mark.slow


def assert_is_little(device, names, handicaps):
    device.until(lambda: device.news("view"))
    setup = device.setup

    assert [(p["name"], p["handicap_ms"], p["auto_flip"]) for p in setup["players"]] == [
        (name, handicap, True) for name, handicap in zip(names, handicaps, strict=True)
    ]
    assert (setup["deck"]["name"], setup["pace_ms"]) == ("Everyday things", 2500)
    assert setup["even_up"]
    assert setup["short_pack"]
    assert setup["rules"] == msgspec.to_builtins(choose_rules("little-ones", {"lively": True}))


def test_here_it_takes_the_names_deals_and_keeps_them_for_another_day(sandbox):
    ann = sandbox.open(size=PHONE, **TOUCH)
    ann.button("Play with a little one").click()
    ann.page.get_by_label("Little one’s name").fill("Rosie")
    ann.button("Deal").click()
    assert_is_little(ann, ["Rosie", "Grown-up"], [0, 1500])

    ann.page.goto(ann.url)
    ann.sees("Playing cards")
    ann.button("Play with a little one").click()
    expect(ann.page.get_by_label("Little one’s name")).to_have_value("Rosie")

    ann.page.get_by_role("button", name="Everyday things").click()
    ann.choose("Animals")
    ann.button("Ready").click()
    ann.page.get_by_role("switch", name="flips their own cards").check()
    ann.button("Deal").click()
    ann.until(lambda: ann.setup["deck"]["name"] == "Animals")
    assert [player["auto_flip"] for player in ann.setup["players"]] == [False, True]
    ann.page.goto(ann.url)
    ann.sees("Playing cards")


def test_far_away_the_grown_up_who_joins_gets_the_handicap(sandbox):
    ann = sandbox.open(size=PHONE, **TOUCH)
    ann.button("Play with a little one").click()
    ann.page.get_by_label("Grown-up’s name").fill("Gran")
    ann.choose("Far away")
    ann.button("Invite").click()
    ann.sees("Scan to join")

    gran = sandbox.open(ann.invitation, name="gran")
    gran.choose("A grown-up")
    gran.button("Join").click()
    ann.button("Deal").click()
    assert_is_little(gran, ["Little one", "Gran"], [0, 1500])
