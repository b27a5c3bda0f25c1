"""Made decks. Each face is worked out here afresh, and a drawing is read from its lines."""

import re
from fractions import Fraction
from itertools import combinations, pairwise
from math import atan2, hypot, tau
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from playsnap.decks.built_in import built_in, id_of, words_in
from playsnap.decks.dealing import fresh_pack
from playsnap.decks.deck import Deck, checked, made_deck
from playsnap.decks.drawings import drawing_of
from playsnap.decks.link import Lesson, pack, unpack
from playsnap.decks.lists import read_list
from playsnap.decks.pictures import picture_in
from playsnap.decks.recipes import Recipe, all_groups
from playsnap.decks.topics import SOUNDS, TOPICS
from playsnap.game.arranging import arranged
from playsnap.game.cards import RANKS, SUITS
from playsnap.game.errors import InvalidError
from playsnap.game.rules import Rules

RECIPES = [
    Recipe(topic.id, level, picks)
    for topic in TOPICS
    if topic.id != "first-sounds"
    for level in range(1, len(topic.levels) + 1)
    for picks in dict.fromkeys([topic.usual, topic.choices, *zip(topic.choices)])
]
SATPIN = Recipe("first-sounds", picks=tuple("satpin"))

COUNTED = "one two three four five six seven eight nine ten eleven twelve"
PARTS = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth"
NUMBERS = {word: at for at, word in enumerate(COUNTED.split(), 1)}
MINUTES = {"five": 5, "ten": 10, "quarter": 15, "twenty": 20, "twenty-five": 25, "half": 30}
SIGNS = str.maketrans({"\N{MINUS SIGN}": "-", "×": "*", "÷": "/", "=": "=="})


def value(face):
    """A time is in minutes past twelve."""
    if picture := picture_in(face):
        if picture.kind == "decimal":
            return Fraction(picture.words)
        said = value_of_words(picture.words)
        assert picture.kind == "time" or value_of_drawing(picture.kind, drawing_of(face)) == said
        return said
    if time := re.fullmatch(r"(1[0-2]|[1-9]):([0-5]\d)", face):
        return int(time[1]) % 12 * 60 + int(time[2])
    if "?" in face:
        sum = compile(face.translate(SIGNS).replace("?", "gap"), "face", "eval")
        [gap] = (gap for gap in range(150) if eval(sum, {"gap": gap}))
        return gap
    if " " in face:
        return eval(face.translate(SIGNS))
    return Fraction(face.removesuffix("%")) / (100 if "%" in face else 1)


def value_of_words(words):
    match words.split():
        case [hour, "o’clock"]:
            return NUMBERS[hour] % 12 * 60
        case [minutes, "past", hour]:
            return NUMBERS[hour] % 12 * 60 + MINUTES[minutes]
        case [minutes, "to", hour]:
            return NUMBERS[hour] * 60 - MINUTES[minutes]
        case [count, "counter" | "counters"]:
            return int(count)
        case [some, parts]:
            return Fraction(NUMBERS[some], PARTS.split().index(parts.removesuffix("s")) + 2)


def value_of_drawing(kind, svg):
    drawing = ElementTree.fromstring(f"<g>{svg}</g>")
    paths = [path.get("d") for path in drawing.iter("path")]
    numbers = [list(map(float, re.findall(r"[\d.]+", path))) for path in paths]

    if kind == "clock":
        for numeral in drawing.iter("text"):
            x, y = map(float, re.findall(r"[\d.]+", numeral.get("transform")))
            assert round(12 * turn(x / 10, y / 10)) % 12 == int(numeral.text) % 12
        ends = [hand[2:] for hand in numbers[-2:]]
        short, long = sorted(ends, key=lambda end: hypot(end[0] - 50, end[1] - 70))
        minutes = 5 * round(turn(*short) * 144)
        assert round(60 * turn(*long)) == minutes % 60
        return minutes
    if kind == "pie":
        (*_, is_large, _, x, y), cuts = numbers
        turns = [turn(*cuts[at : at + 2]) for at in range(2, len(cuts), 4)]
        assert turns == pytest.approx([at / len(turns) for at in range(len(turns))], abs=0.001)
        assert is_large == (turn(x, y) > 0.501)
        return Fraction(turns.index(turn(x, y)), len(turns))
    if kind == "bar":
        edges = [130, *map(float, re.findall(r"M27 ([\d.]+)h46(?!v)", paths[1])), 10]
        heights = [low - high for low, high in pairwise(edges)]
        assert max(heights) - min(heights) < 0.2
        return Fraction(edges.index(numbers[0][2]), len(heights))
    return len(set(paths[1].split("M")[1:]))


def turn(x, y):
    return atan2(x - 50, 70 - y) / tau % 1


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_every_answer_is_right_and_is_in_one_group_alone(recipe):
    groups = all_groups(recipe)
    values = [set(map(value, group)) for group in groups]

    assert {len(each) for each in values} == {1}
    assert len(set().union(*values)) == len(groups) >= 5
    assert min(min(values, key=min)) >= 0
    assert all(len(group) > 1 for group in groups)


@pytest.mark.parametrize("topic", ["adding", "taking-away", "number-bonds", "ten-frames"])
def test_a_level_keeps_to_the_number_in_its_name(topic):
    [levels] = (each.levels for each in TOPICS if each.id == topic)
    for level, name in enumerate(levels, 1):
        written = " ".join(map(" ".join, all_groups(Recipe(topic, level))))
        most = int(name.split()[-1].replace("ten", "10"))
        assert max(map(int, re.findall(r"\d+", written))) == most


def test_only_the_chosen_table_is_dealt():
    groups = all_groups(Recipe("times-tables", 2, ("3",)))

    assert [int(answer) for answer, *_ in groups] == list(range(3, 37, 3))
    assert all("3" in question.split() for _, *questions in groups for question in questions)


@pytest.mark.slow
def test_a_picture_begins_with_the_sound_of_its_letters_as_espeak_says_it():
    from piper.phonemize_espeak import EspeakPhonemizer

    spelt = {
        "a": "[aæ]",
        "e": "ɛ",
        "i": "\u026a",
        "o": "ɒ",
        "u": "ʌ",
        "c": "k",
        "g": "\u0261",
        "r": "ɹ",
    }
    spelt |= {"j": "dʒ", "y": "j", "ch": "tʃ", "sh": "ʃ", "t": "t[^ʃɹ]", "d": "d[^ʒɹ]"}
    espeak, words = EspeakPhonemizer(), words_in("picture-words")

    for letters, pictures in SOUNDS.items():
        for word in map(words.get, pictures):
            [said] = espeak.phonemize("en-gb-x-rp", word)
            sounds = re.sub("[\u02c8\u02cc]", "", "".join(said))
            assert word.startswith(letters)
            assert re.match(spelt.get(letters, letters), sounds), (word, sounds)


def test_c_and_k_are_one_group():
    groups = all_groups(Recipe("first-sounds", picks=("s", "c", "k")))

    assert [group[0] for group in groups] == ["s", "c k"]
    assert {"🐱", "🔑"} < set(groups[1])


@pytest.mark.parametrize("recipe", [*RECIPES[::4], SATPIN], ids=str)
@pytest.mark.parametrize("rules", [Rules(lively=True), Rules(lively=True, flips="together")])
def test_a_lively_match_is_a_question_and_its_answer(recipe, rules):
    answers = {group[0] for group in all_groups(recipe)}
    random = Random(1)
    ranks, faces = fresh_pack(made_deck(recipe), False, True, (), random)
    cards = arranged(ranks, 2, rules, random).split()

    shown = [(card[0], faces[RANKS.index(card[0])][SUITS.index(card[1])]) for card in cards]
    matches = [(one[1], other[1]) for one, other in pairwise(shown) if one[0] == other[0]]
    assert len(matches) > 5
    assert all((one in answers) != (other in answers) for one, other in matches)


@pytest.mark.parametrize("recipe", [*RECIPES[::4], SATPIN], ids=str)
def test_a_shuffled_pack_has_as_few_twins_as_can_be(recipe):
    groups = {group[0]: group for group in all_groups(recipe)}

    for four in fresh_pack(made_deck(recipe), False, False, (), Random(1))[1]:
        group = groups[four[0]]
        assert set(four) <= set(group)
        assert sum(one == other for one, other in combinations(four, 2)) == max(4 - len(group), 0)


def test_each_deal_is_fresh():
    deck, random = made_deck(Recipe("clocks", 4)), Random(1)
    deals = [()]
    for _ in range(6):
        deals.append(fresh_pack(deck, False, True, deals[-1], random)[1])
    clocks = [{four[0] for four in deal} for deal in deals[1:]]

    assert all(len(one | other) == 26 for one, other in pairwise(clocks))
    assert len(set().union(*clocks)) > 50


def test_a_link_carries_only_the_recipe_and_no_groups_are_trusted():
    deck = made_deck(Recipe("times-tables", 2, ("4", "3", "4")))
    packed = pack(Lesson(deck, 800))

    assert deck.name == "Tables to twelve times: 3 4"
    assert unpack(packed).deck == deck
    assert len(packed) < 200
    assert checked(replace(deck, groups=(("7", "3 + 3"), ("1",)))) == deck


def test_a_guest_is_told_of_every_picture_and_of_drawings():
    characters = made_deck(SATPIN).cover.characters

    assert all(picture in characters for letter in "satpin" for picture in SOUNDS[letter])
    assert "\ufffcpie:" in made_deck(Recipe("fractions", 3)).cover.characters


@pytest.mark.parametrize(
    ("recipe", "why"),
    [
        (Recipe("algebra"), "cannot make"),
        (Recipe("adding", 0), "last level of this topic is 3"),
        (Recipe("adding", 4), "last level of this topic is 3"),
        (Recipe("dividing", 1, ("0",)), "no “0”"),
        (Recipe("times-tables"), "at least one table"),
        (Recipe("first-sounds", 1, ("c", "k")), "two different sounds"),
    ],
)
def test_a_recipe_that_cannot_be_made_says_why(recipe, why):
    with pytest.raises(InvalidError, match=why):
        checked(Deck("", (), recipe=recipe))


@pytest.mark.parametrize("id", ["sums-to-ten", "times-tables", "fractions"])
def test_the_ids_of_the_lists_of_sums_are_made_decks(id):
    deck = checked(built_in(id))

    assert (deck.id, deck.name.lower()) == (id, id.replace("-", " "))
    assert deck.recipe


def test_a_list_of_sums_from_a_release_is_still_known_and_opens_from_a_link():
    old = read_list((Path(__file__).parents[1] / "samples/sums-to-ten-1.txt").read_text()).deck

    assert id_of(old) == "sums-to-ten"
    assert unpack(pack(Lesson(old, 800))).deck == old
