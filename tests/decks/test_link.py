import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest

from playsnap.decks.deck import Deck
from playsnap.decks.link import Lesson, pack, unpack
from playsnap.game.errors import InvalidError
from playsnap.game.rules import Rules

PETS = Deck("Pets", (("cat", "chat"), ("🐶", "chien", "كلب")), "fr")
LESSON = Lesson(PETS, 2_500, Rules(call="slap", mercy=True), short_pack=True)
SPOKEN = Deck("Pets", PETS.groups, "fr", languages=(("en", "fr"), ("", "fr", "ar")))
LIVELY = Lesson(SPOKEN, 900, Rules(lively=True), even_up=True)


def test_a_link_of_the_first_format_still_opens():
    packed = (Path(__file__).parents[1] / "samples/link-1.txt").read_text()

    assert unpack(packed) == LESSON


@pytest.mark.parametrize("tail", ["", ".", ")!", "%20", "”"])
@pytest.mark.parametrize("lesson", [LESSON, Lesson(None, 800), LIVELY])
def test_a_link_survives_what_is_left_on_its_end(lesson, tail):
    assert unpack(pack(lesson) + tail) == lesson


def test_a_link_that_is_cut_anywhere_says_so():
    packed = pack(LESSON)
    for end in range(len(packed) - 2):
        with pytest.raises(InvalidError, match="cut short"):
            unpack(packed[:end])


@pytest.mark.parametrize(
    ("packed", "why"),
    [
        ("2abc", "newer Snap"),
        ("1" + urlsafe_b64encode(zlib.compress(b" " * 10**7)).decode(), "damaged"),
        ("1" + "A" * 400_000, "longer than any"),
        (pack(Lesson(Deck("", (("a",), ("b" + "\u0301\u0323" * 74_000,))), 800)), "longer than 40"),
        (pack(Lesson(Deck("", (("a",), ("b",)) * 10_000), 800)), "at most 3,000 rows"),
        (pack(Lesson(Deck("", (("a",), ("b" + " " * 200_000,))), 800)), "200,000 characters"),
        (pack(Lesson(Deck("One", (("a", "b"), ("b",))), 800)), "at least 2 rows"),
    ],
    ids=lambda value: value[:12],
)
def test_a_link_is_trusted_no_more_than_a_list(packed, why):
    with pytest.raises(InvalidError, match=why):
        unpack(packed)
