"""The engine, with a stand-in for the worker."""

import json
from unittest.mock import Mock

import pytest

from appbuild.rehearsal import EXAMPLES, Understudy
from playsnap.page import CALLS

HELLO = json.dumps({"type": "hello", "token": "-" * 16})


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
