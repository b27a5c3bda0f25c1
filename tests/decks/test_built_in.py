from importlib.resources import files

import pytest

from playsnap.decks.built_in import LISTS, built_in


def test_every_list_is_offered():
    lists = files("playsnap.decks").joinpath("lists").iterdir()

    assert sorted(file.name for file in lists) == sorted(f"{name}.txt" for name in LISTS)


@pytest.mark.parametrize("name", LISTS)
def test_no_rows_ran_together(name):
    written = files("playsnap.decks").joinpath(f"lists/{name}.txt").read_text("utf-8")
    rows = [line.split(" = ") for line in written.splitlines() if not line.startswith("#")]

    assert list(map(list, built_in(name).groups)) == rows
    assert len(rows) > 6


def test_dots_are_as_many_as_their_number():
    assert all(int(number) == dots.count("●") for number, dots in built_in("counting").groups)


def test_pictures_take_no_reading_and_sums_take_most():
    names = ["animals", "letters", "french", "sums-to-ten"]
    times = [built_in(name).cover.reading_ms for name in names]

    assert times[0] == 0
    assert times == sorted(set(times))
