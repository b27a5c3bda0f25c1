from fractions import Fraction
from importlib.resources import files

import pytest

from playsnap.decks.built_in import NAMES, built_in


def value(face):
    if "●" in face:
        return face.count("●")
    match face.split():
        case [left, "+", right]:
            return int(left) + int(right)
        case [left, "×", right]:
            return int(left) * int(right)
    return Fraction(face.removesuffix("%")) / (100 if "%" in face else 1)


def test_every_list_is_offered():
    lists = files("playsnap.decks").joinpath("lists").iterdir()

    assert sorted(file.name for file in lists) == sorted(f"{name}.txt" for name in NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_no_rows_ran_together(name):
    written = files("playsnap.decks").joinpath(f"lists/{name}.txt").read_text("utf-8")
    rows = [line.split(" = ") for line in written.splitlines() if not line.startswith("#")]

    assert list(map(list, built_in(name).groups)) == rows
    assert len(rows) > 6


@pytest.mark.parametrize("name", ["counting", "sums-to-ten", "times-tables", "fractions"])
def test_faces_are_equal_in_a_group_and_only_there(name):
    values = [set(map(value, group)) for group in built_in(name).groups]

    assert {len(each) for each in values} == {1}
    assert len(set().union(*values)) == len(values)


def test_pictures_take_no_reading_and_sums_take_most():
    names = ["animals", "letters", "french", "sums-to-ten"]
    times = [built_in(name).cover.reading_ms for name in names]

    assert times[0] == 0
    assert times == sorted(set(times))
