import html
import re

import pytest

from playsnap.game.rules import PRESETS, Rules, choose_rules
from playsnap.sheet import as_html, as_text

# An option, a value for it, words that this brings to the sheet, and words that it takes away.
CHANGES = [
    ("piles", "shared", "onto the shared pile", "face-up pile"),
    ("flips", "together", "everyone flips at once", "turns keep going left"),
    ("call", "slap", "first to slap a matching pile", "shout"),
    ("call", "animal", "name the other's animal", 'shout "Snap!"'),
    ("false_snap", "pay_each", "one card to each player", "goes to the middle"),
    ("false_snap", "pay_one", "whoever flipped last", "goes to the middle"),
    ("false_snap", "none", "Keep your cards, but sit out 3 flips", "goes to the middle"),
    ("tie_ms", 0, "Only a dead heat is a tie", "too close to judge"),
    ("tie_ms", 150, "within a blink", "too close to judge"),
    ("strict", True, 'A plain "Snap!" won\'t do', '"Snap!" or "Snap Pool!"'),
    ("strict", True, 'a slap on a pile, counts as "Snap!"', "Half a shout doesn't count"),
    ("mercy", True, "brings you back in", "you are out. Winning"),
    ("bench_flips", 1, "sit out 1 flip.", "sit out 3 flips"),
    ("stall_flips", 64, "in 64 flips", "in 100 flips"),
    ("stall_flips", 0, "Nobody shuffles", "Everyone shuffles"),
    ("time_limit_s", 180, "Set a timer for 3 minutes", "To stop sooner"),
    ("lively", True, "Keep what you win beside you", "face down under their stock"),
    ("lively", True, "count what you have won", "you are out"),
    ("lively", True, "Either way, sit out 3 flips", "Everyone shuffles"),
]

presets = pytest.mark.parametrize("rules", list(map(choose_rules, PRESETS)), ids=PRESETS)


def words(rules, second_page=False, short_pack=False):
    """The text on one line, without the rules under its headings."""
    return " ".join(re.sub(r"(?m)^[-=]+$", "", as_text(rules, second_page, short_pack)).split())


@pytest.mark.parametrize(("option", "value", "brought", "taken"), CHANGES)
def test_an_option_changes_the_words(option, value, brought, taken):
    before, after = words(Rules()), words(Rules(**{option: value}))

    assert brought in after
    assert brought not in before
    assert taken in before
    assert taken not in after


def test_every_option_has_a_case():
    assert set(Rules.__struct_fields__) == {option for option, *_ in CHANGES}


def test_a_mistake_costs_nothing_only_with_no_bench_either():
    benched, free = (words(Rules(false_snap="none", bench_flips=flips)) for flips in (6, 0))

    assert "sit out 6 flips" in benched
    assert not re.search("costs nothing|No penalties", benched)
    assert "costs nothing" in free
    assert "sit out" not in free


@presets
def test_the_short_pack_has_no_rank_above_six_in_words_or_pictures(rules):
    text = words(rules, second_page=True, short_pack=True)
    drawn = re.findall(r"<text[^>]*>(\w)</text>", as_html(rules, True, short_pack=True))

    assert "aces to sixes, 24 cards" in text
    assert not re.search(r"52|seven|nine|or picture|[\[|] *[789JQK] *[\]|]", text)
    assert set(drawn) <= set("SNAP23456")


def test_the_short_pack_is_quicker():
    assert "4 to 9 minutes" in words(Rules(), short_pack=True)


@presets
def test_no_word_of_screens(rules):
    assert not re.search(r"(?i)\b(ms|milli\w+|bench\w*|stall\w*|button)\b", words(rules, True))


@pytest.mark.parametrize("call", ["slap", "animal"])
def test_strictness_is_left_out_where_it_changes_no_call(call):
    assert words(Rules(call=call, strict=True), True) == words(Rules(call=call), True)


@pytest.mark.parametrize(
    ("options", "payee"),
    [
        ({}, "whoever flipped last, or failing that the next player"),
        ({"flips": "together"}, "the next player on your left."),
        ({"call": "slap"}, "that pile's owner, or failing that whoever flipped last"),
        ({"call": "slap", "piles": "shared"}, "whoever flipped last"),
        ({"call": "animal"}, "the player whose animal you named"),
    ],
)
def test_who_is_paid_one_card_fits_the_variation(options, payee):
    assert f"under the stock of {payee}" in words(Rules(false_snap="pay_one", **options))


@pytest.mark.parametrize(
    ("preset", "drawn", "not_drawn"),
    [
        ("classic", "face-up pile", "shared pile"),
        ("single-pile", "shared pile", "face-up pile"),
        ("slap", "Slap!", "Snap!"),
        ("animal", "Dog!", "Snap!"),
    ],
)
def test_the_diagrams_fit_the_variation(preset, drawn, not_drawn):
    rules = choose_rules(preset)
    typed = as_text(rules).partition("Set up")[0]
    labels = re.findall(r"<text[^>]*>(.*?)</text>", as_html(rules))

    for diagrams in (typed, labels):
        assert drawn in diagrams
        assert not_drawn not in diagrams
        assert "A near miss" in diagrams


@pytest.mark.parametrize(
    "topic",
    ["Snap Pot", "Menagerie", "Barnyard", "Slapjack", "step by step", "questions", "19th century"],
)
def test_the_second_page_is_optional(topic):
    assert topic in words(Rules(), second_page=True)
    assert topic not in words(Rules())


def test_the_other_ways_to_play_leave_out_this_one():
    def other_ways(preset):
        return words(choose_rules(preset), second_page=True).partition("Other ways")[2]

    assert "Speed Snap." in other_ways("classic")
    assert "Speed Snap." not in other_ways("speed")
    assert "Classic Snap." in other_ways("speed")


@presets
def test_the_text_has_every_sentence_of_the_page(rules):
    page = html.unescape(as_html(rules, second_page=True))
    paragraphs = re.findall(r"<(p|li|figcaption)>(.*?)</\1>", page)
    text = " ".join(re.findall(r"\w+", as_text(rules, second_page=True)))

    assert len(paragraphs) > 30
    for _, paragraph in paragraphs:
        assert " ".join(re.findall(r"\w+", re.sub("</?b>", "", paragraph))) in text


@presets
def test_the_text_suits_any_terminal(rules):
    text = as_text(rules, second_page=True)

    assert text.isascii()
    assert max(map(len, text.splitlines())) < 80
    assert "*" not in text
