"""The engine, with a stand-in for the worker."""

import json
from unittest.mock import Mock

import msgspec
import pytest

from appbuild.rehearsal import EXAMPLES, Understudy
from playsnap.decks.built_in import built_in
from playsnap.page import CALLS
from tests.app.tab import SAMPLES

HELLO = json.dumps({"type": "hello", "token": "-" * 16})
DEVICE = json.loads((SAMPLES / "device-3.json").read_bytes())  # never write it anew


@pytest.fixture
def page():
    page = Understudy(seed=1)
    page.sit_down()
    page.say("host", do="deal")
    while page.heard.get("view", {}).get("event") != "flip":
        page.step()
    return page


def until_writing(page):
    while not page.is_writing:
        page.step()
    page.is_writing = False
    return page.heard["view"]


@pytest.mark.parametrize("name", CALLS)
def test_the_rehearsal_has_an_example_of_every_call(name):
    assert name in EXAMPLES, "Add one to appbuild/rehearsal.py, or the app may lack a module."
    assert "answer" in json.loads(Understudy(1).engine.call(name, json.dumps(EXAMPLES[name][0])))


def test_a_move_is_not_shown_until_it_is_kept(page):
    shown = until_writing(page)
    assert not page.unread

    page.engine.kept(is_stale=False)
    assert page.unread[0]["showing"] == shown["showing"] + 1


def test_a_tab_whose_write_is_stale_gives_way_for_good(page):
    until_writing(page)
    page.hang_up = Mock()
    page.engine.kept(is_stale=True)
    page.say("host", do="pause")

    [refusal] = page.unread
    assert (refusal["reason"], refusal["final"]) == ("This table is now open in another tab.", True)
    page.hang_up.assert_called_once()


def test_the_record_is_secret_until_the_end(page):
    assert "no finished game" in json.loads(page.engine.call("record", "{}"))["refusal"]["reason"]


@pytest.mark.parametrize("state", ["{", '{"showings": -1}', '{"game": {"players": []}}'])
def test_a_damaged_table_is_refused(state):
    page = Understudy(seed=1)
    page.hang_up = Mock()
    page.engine.join("123456", json.dumps({"state": state, "entries": []}), HELLO)

    [refusal] = page.unread
    assert "damaged" in refusal["reason"]
    assert refusal["final"]


def test_the_third_releases_games_open_and_play_on_with_decks_that_have_changed_since():
    found = {}
    for table in DEVICE["tables"]:
        entries = [move for (code, _), move in DEVICE["moves"] if code == table["code"]]
        page = Understudy(seed=1)
        page.engine.join(table["code"], json.dumps(table | {"entries": entries}), HELLO)
        while "view" not in page.heard:
            page.step()
        view = page.heard["view"]
        found[page.heard["setup"]["deck"]["name"]] = view["face_up"]

        page.say("host", do="deal" if "winners" in view else "resume")
        while page.heard["view"]["event"] != "flip":
            page.step()

    assert found == {
        "French first words": [["TS", 2], ["8D", 2]],
        "Sums to ten": [["2C", 2], ["AC", 2]],
        "Big and small letters": [["JC", 2], ["AD", 2]],
    }


def test_the_third_releases_plan_stays_as_it_was():
    plan = json.loads(DEVICE["localStorage"]["snap3:plans"])["usual"]
    given = {"plan": plan, "deck": msgspec.to_builtins(built_in(plan["deck"])), "people": []}
    answer = json.loads(Understudy(1).engine.call("plan", json.dumps(given)))["answer"]

    assert answer["plan"] == plan
