"""The sheet in a made-up language, which is English in Cyrillic letters with three plural forms."""

import html
import re
from gettext import GNUTranslations
from io import BytesIO
from itertools import product
from random import Random
from string import ascii_letters

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from msgspec.structs import replace

from playsnap.decks.built_in import built_in
from playsnap.decks.deck import deck_of, made_deck
from playsnap.decks.pictures import Picture
from playsnap.decks.recipes import Recipe
from playsnap.game.rules import Rules
from playsnap.languages import english_name
from playsnap.sheet import as_cards, as_html, wording_in
from playsnap.sheet.wording import Wording
from scripts import messages

CYRILLIC = str.maketrans(ascii_letters, "".join(chr(0x410 + n) for n in range(52)))
MESSAGES = [
    message
    for path in (messages.ROOT / "src/playsnap/sheet").rglob("*")
    if path.suffix in messages.READERS
    for message in messages.messages_in(path, path.read_text(encoding="utf-8"))
]
VARIATIONS = [
    *product(["own"], ["in_turn", "together"], ["shout", "slap", "animal"]),
    *product(["shared"], ["in_turn"], ["shout", "slap"]),
]
DECKS = [None, built_in("times-tables"), deck_of(enumerate([["1"], ["2"], ["3"]], 1), "123")]
PHOTOS = deck_of(enumerate([[Picture("photo", "0" * 32).face, "1"], ["2"]], 1), "123")


def made_up(english):
    return re.sub(r"({\w+})|\w+", lambda word: word[1] or word[0].translate(CYRILLIC), english)


def wording_of(changes=()):
    catalogue = Catalog(locale="pl")
    for _, english, plural, *_ in MESSAGES:
        if plural:
            catalogue.add((english, plural), [made_up(plural) + mark for mark in "①②⑤"])
        else:
            catalogue.add(english, dict(changes).get(english, made_up(english)))
    for _, english, _, key, _ in messages.names():
        catalogue.add(english, made_up(english), context=key)

    compiled = BytesIO()
    write_mo(compiled, catalogue)
    return Wording("pl", GNUTranslations(BytesIO(compiled.getvalue())))


def read(page):
    """All that is seen or spoken."""
    labels = re.findall(r'aria-label="(.*?)"', page)
    text = re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", page)
    return " ".join(html.unescape(" ".join([text, *labels])).split())


def many_pages(wording):
    pick = Random(1).choice
    for (piles, flips, call), deck, short_pack in product(VARIATIONS, DECKS, [False, True]):
        for false_snap in ["pay_each", "pay_one", "none"] + ["pool"] * (piles == "own"):
            rules = Rules(
                *(piles, flips, call),
                false_snap=false_snap,
                tie_ms=pick([0, 10, 200]),
                strict=pick([False, True]),
                mercy=pick([False, True]),
                bench_flips=pick([0, 3]),
                stall_flips=pick([0, 100]),
                time_limit_s=pick([0, 3_661]),
                lively=pick([False, False, True]),
            )
            yield as_html(rules, True, short_pack, deck and deck.cover, wording, is_bare=True)
    for deck, backs in product([*DECKS, PHOTOS, made_deck(Recipe("clocks"))], [False, True]):
        yield as_cards(deck, Rules(), backs, wording=wording, is_bare=True)


def test_no_english_is_left_and_no_sentence_is_unused():
    wording = wording_of()
    text = " ".join(map(read, many_pages(wording))).replace("*", "")

    def is_used(english):
        parts = re.split(r"{\w+}|\*", made_up(english))
        return all(part.strip().lower() in lowered for part in parts)

    lowered = text.lower()
    assert set(re.findall("[A-Za-z]+", text)) == set("AJQK")
    assert [m.english for m in MESSAGES if not is_used(m.plural or m.english)] == ["1,000"]


@pytest.mark.parametrize(
    ("flips", "written", "form"), [(1, "1", "①"), (22, "22", "②"), (5_000, "5.000", "⑤")]
)
def test_plurals_and_numbers_are_the_languages_own(flips, written, form):
    page = as_html(Rules(stall_flips=flips), wording=wording_of({"1,000": "1.000"}))
    sentence = made_up("in {count} flips? Everyone shuffles their own cards, once.")

    assert sentence.format(count=written) + form in read(page)
    assert '<html lang="pl" dir="ltr">' in page


def test_a_translation_stays_text_and_leaves_the_next_sheet_alone():
    english = as_html(Rules())
    tricky = '"><script>\N{NO-BREAK SPACE}!'
    wording = wording_of({"A match": tricky, "Being second is never punished.": tricky})

    page = as_html(Rules(), wording=wording)

    assert "<script" not in page
    assert html.unescape(page).count(tricky) == 3
    assert as_html(Rules()) == english


def test_only_our_decks_names_are_translated_and_only_up_to_a_colon():
    name_of, animals = wording_of().deck_name, built_in("animals").cover

    assert name_of(animals) == made_up("Animals")
    assert name_of(replace(animals, id="mine")) == "Animals"
    assert name_of(built_in("english").cover) == made_up("First words") + ": English"


def test_no_space_follows_a_wide_full_stop():
    first, second = "Spot two cards of one rank.", "Be first to call, and win the whole pack."
    wording = wording_of({first: "*找一找。*", second: "快喊。"})

    assert "<b>找一找。</b>快喊。" in html.unescape(as_html(Rules(), wording=wording))


@pytest.mark.parametrize(
    ("code", "direction", "fonts"),
    [("ar", "rtl", ["Baloo Bhaijaan 2"]), ("hi", "ltr", ["Baloo 2"]), ("ja", "ltr", [])],
)
def test_a_script_has_its_direction_and_font_and_is_not_slanted(code, direction, fonts):
    sheet = as_html(Rules(), wording=wording_in(code))
    cards = as_cards(built_in(english_name(code)), Rules())

    assert f'<html lang="{code}" dir="{direction}">' in sheet
    assert "italic" not in sheet
    for page in (sheet, cards):
        assert re.findall(r'@font-face{font-family:"(Baloo.*?) Variable', page) == fonts
