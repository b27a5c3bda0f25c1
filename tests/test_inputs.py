"""No input crashes its reader, or costs it much. Work is counted here, and timed in benchmarks."""

import json
import sys
import unicodedata
from functools import cache
from random import Random

import pytest

from harness.inputs import CONFIGURE, MARKS, PETS, outcome, readers
from playsnap import text

MOST_TIMES = 5


@pytest.fixture(autouse=True)
def nothing_long_is_normalised(monkeypatch):
    """Its cost is inside one call, where no count of steps would show it."""
    normalize = unicodedata.normalize

    def watched(form, typed):
        length = len(typed)
        assert length <= text.MOST_POINTS
        return normalize(form, typed)

    monkeypatch.setattr(unicodedata, "normalize", watched)


def steps(name, written):
    """The lines of Python that reading runs, with each turn of a loop."""
    taken = 0

    def count(*_):
        nonlocal taken
        taken += 1
        return count

    reader, tracer = readers()[name], sys.gettrace()
    sys.settrace(count)
    try:
        outcome(reader, written)
    finally:
        sys.settrace(tracer)
    return taken


@cache
def honest_steps(name):
    assert not outcome(readers()[name], readers()[name].honest)
    return steps(name, readers()[name].honest)


@pytest.mark.parametrize("name", readers())
def test_a_swollen_input_is_read_or_refused(name):
    reader, random = readers()[name], Random(1)
    refusals = {outcome(reader, reader.costly(random)) for _ in range(60)}

    assert "" in refusals
    assert len(refusals) > 3


@pytest.mark.parametrize("name", ["list", "link", "message"])
def test_a_swollen_input_costs_little_more_than_the_largest_honest_one(name):
    random = Random(2)
    most = max(steps(name, readers()[name].costly(random)) for _ in range(25))

    assert most < MOST_TIMES * honest_steps(name)


@pytest.mark.parametrize(
    "written",
    [
        lambda n: "".join(f"#c{i} column:{i + 3}\n" for i in range(n)) + "a,b\nc,d\n" * n,
        lambda n: "".join(f"{i}\n" for i in range(n // 2)) + "0\n" * 5 * n,
        lambda n: "Term," + "Notes," * n + "\na,b\nc,d" * n,
    ],
    ids=["column settings", "repeated rows", "columns left out"],
)
def test_twice_the_list_is_no_more_than_twice_the_work(written):
    assert not outcome(readers()["list"], written(400))
    assert steps("list", written(400)) < 2.1 * steps("list", written(200))


@pytest.mark.parametrize("groups", [[["a"], ["b"]] * 1_501, [["a"] * 10_000, ["b"]]], ids=len)
def test_no_face_of_a_deck_that_is_too_large_is_read(groups, monkeypatch):
    monkeypatch.delattr(text, "clean")
    message = json.dumps(CONFIGURE | {"deck": PETS | {"groups": groups}})

    assert "at most" in outcome(readers()["message"], message)


@pytest.mark.parametrize(
    ("name", "sound", "swollen"),
    [
        ("plan", '"goes_by":"child"', f'"name":"a{MARKS * 9_000}"'),
        ("sheet", '"🍎"', f'"a{MARKS * 9_000}"'),
        ("plan", '"pace_ms":2500', f'"pace_ms":{10**400}'),
        ("plan", '"handicap_ms":0', f'"handicap_ms":{10**400}'),
        ("sheet", '"reading_ms":0', f'"reading_ms":{10**400}'),
        ("plan", '"players":[', '"players":[' + '{"id":1,"animal":"owl"},' * 15),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_a_plan_from_the_page_is_not_trusted(name, sound, swollen):
    reader = readers()[name]

    assert "makes no sense" in outcome(reader, reader.honest.replace(sound, swollen))


def test_a_face_of_ligatures_costs_no_more_to_print_than_one_of_words():
    def cards(face):
        deck = PETS | {"groups": [[f"{n} {face}"] for n in range(10)]}
        return json.dumps(json.loads(readers()["cards"].honest) | {"deck": deck})

    assert not outcome(readers()["cards"], cards("\ufdfa" * 38))
    assert steps("cards", cards("\ufdfa" * 38)) < steps("cards", cards("a " * 19))


def test_an_option_cannot_be_given_over_and_over():
    message = json.dumps(CONFIGURE | {"rules": {" " * n + "tie_ms": 0 for n in range(101)}})

    assert "too many options" in outcome(readers()["message"], message)


def test_a_mark_joins_its_letter_across_what_cannot_be_seen():
    assert text.clean("e\u200b\u0301") == "é"
