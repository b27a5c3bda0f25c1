from importlib.resources import files

import pytest

from playsnap.decks.built_in import FIRST_WORDS, LISTS, built_in, words_in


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


@pytest.mark.parametrize(("name", "code"), FIRST_WORDS.items())
def test_first_words_pair_each_picture_with_a_word_of_its_own(name, code):
    deck = built_in(name)
    pictures, words = zip(*deck.groups, strict=True)

    assert (deck.language, pictures) == (code, tuple(words_in("first-words")))
    assert (words[0] == "the cat") == (code == "en")


def test_a_guest_is_told_of_the_letters_that_need_a_font():
    assert "ل" in built_in("arabic").cover.characters
    assert "ल" in built_in("hindi").cover.characters
