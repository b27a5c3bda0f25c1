import pytest

from playsnap.game.errors import InvalidError
from playsnap.table.player import MAX_NAME_BYTES, clean_name

FAMILY = "👨\u200d👩\u200d👧"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    "name",
    ["Zoë", "李小龍", "سید\u200cعلی", "श्रीलक्ष्मी", "❤\ufe0f", WALES, FAMILY * 11, "<b>Ada</b>"],
)
def test_any_script_emoji_or_markup_is_kept_as_typed(name):
    assert clean_name(name, []) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("\u202eAda\u202c", "Ada"),
        ("\u2067A\u200bd\u00ada\x00", "Ada"),
        ("  Ada\n\t\u200b Lee\u2028", "Ada Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\u3164\u2800\u200d\ufe0f", ""),
    ],
)
def test_what_cannot_be_seen_is_taken_out(typed, name):
    assert clean_name(typed, []) == name


@pytest.mark.parametrize("typed", ["Ada", "ADA", "A da", "A\u200dda", "\uff21da"])
def test_a_name_that_looks_like_another_gets_a_number(typed):
    assert clean_name(typed, ["Ada", "Ada 2"]) == f"{typed} 3"


@pytest.mark.parametrize(
    "character", [WALES, "🇫🇷", "👍🏽", "1\ufe0f\u20e3", "क्ष्मी", "น้ำ", "e\u0323\u0332"]
)
def test_characters_are_counted_as_a_reader_counts_them(character):
    assert clean_name(character * 20, [])
    with pytest.raises(InvalidError, match="at most 20"):
        clean_name(character * 21, [])


def test_a_name_has_at_most_twenty_characters_even_with_its_number():
    assert clean_name("👍🏽" * 20, ["👍🏽" * 20]) == f"{'👍🏽' * 18} 2"
    with pytest.raises(InvalidError, match="at most 20"):
        clean_name("x" * 21, [])


@pytest.mark.parametrize(
    ("typed", "name"),
    [(FAMILY * 20, FAMILY * 11), (WALES * 20, WALES * 7), ("Ab" + "\u0301" * 199, "A")],
    ids=["families", "flags", "marks"],
)
def test_a_name_keeps_the_whole_characters_that_fit_its_bytes(typed, name):
    assert clean_name(typed, []) == name


def test_a_number_fits_within_a_names_bytes():
    taken = []
    for _ in range(16):
        taken.append(clean_name("👨\u200d👩\ufe0f\u200d\ufe0f" * 9 + "x", taken))
        taken.append(clean_name("b" + "\u0301" * 99, taken))

    assert len(set(taken)) == len(taken)
    assert max(len(name.encode()) for name in taken) <= MAX_NAME_BYTES
