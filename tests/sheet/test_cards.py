"""Cards to cut out: what is on them, and where they fall on the paper."""

import html
import json
import re
from collections import Counter
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

from playsnap.decks.built_in import FIRST_WORDS, LISTS, built_in
from playsnap.decks.deck import Deck, deck_of, made_deck
from playsnap.decks.recipes import Recipe
from playsnap.game.rules import PRESETS, Rules, choose_rules
from playsnap.sheet import as_cards, as_html
from playsnap.sheet.lettering import letter, pieces_of
from tests.axe import violations

MM = 25.4 / 72  # in a PDF's point
HARD_FACES = [
    ["W" * 40, "Donaudampfschifffahrtsgesellschaft", "m " * 20, "WWWWW " * 6, "12 ÷ 12"],
    ["שלום עולם!", "مرحبا بالعالم", "Щ" * 40, "漢字" * 20, "สวัสดีครับยินดีต้อนรับ", "ஔ" * 40],
    ["🐘", "🐘" * 40, "👨‍👩‍👧‍👦" * 12, "क्षत्रिय" * 6, "—" * 40, "Ǆ" * 40, "W"],
]
REWRAPPED = """(faces) => faces.filter(({ firstChild: words }) =>
    words.offsetHeight > 125 * (words.querySelectorAll("br").length + 1)
).map((face) => face.textContent)"""


def deck(rows, name="Mine"):
    return deck_of(enumerate(rows, 1), name)


def fronts(page):
    return re.findall(r'<g class="card".*?</g>', page.partition("<article")[0], re.DOTALL)


def face_on(card):
    return unspaced(html.unescape(re.sub("<.*?>", "", re.search("<bdi>(.*)</bdi>", card)[1])))


def unspaced(face):
    return "".join(face.split())


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.mark.parametrize(
    "chosen", [*map(built_in, LISTS[1:]), deck(HARD_FACES)], ids=lambda d: d.name
)
def test_every_face_is_printed_and_every_group_has_four_cards_at_least(chosen):
    printed = Counter(map(face_on, fronts(as_cards(chosen, Rules()))))

    assert set(printed) == {unspaced(face) for group in chosen.groups for face in group}
    for group in chosen.groups:
        assert sum(printed[unspaced(face)] for face in group) == max(4, len(group))


def test_playing_cards_are_the_whole_pack():
    assert len(set(re.findall(r'aria-label="\w+ of \w+"', as_cards(None, Rules())))) == 52


def test_nothing_but_its_face_tells_one_card_from_another():
    cards = fronts(as_cards(built_in("sums-to-ten"), Rules()))
    face_or_place = r"<bdi>.*</bdi>|<foreignObject .*?>|translate\(.*?\)"

    assert len({re.sub(face_or_place, "", card) for card in cards}) == 1


def test_what_a_person_typed_stays_text():
    typed = deck([['"><script>', "3*4*5"], ["{{ 7 * 7 }}", "<script>"]], name="</title><script>")

    for page in (as_cards(typed, Rules()), as_html(Rules(), True, deck=typed.cover)):
        assert "<script" not in page
        assert "<bdi>3*4*5</bdi>”" in html.unescape(page)


def test_a_face_is_as_large_as_it_can_be_read():
    sizes = [letter(face).size for face in ("7", "cat", "4 + 3", "elephant", "W" * 40)]
    assert sizes == sorted(set(sizes), reverse=True)


def test_a_short_word_is_not_parted_though_its_script_has_no_spaces():
    assert letter("たいよう").lines == ["たいよう"]
    assert letter("3じ 15ふん").lines == ["3じ", "15ふん"]
    assert len(letter("きょうはいいてんきですね").lines) > 1
    assert len(letter("🍎" * 4).lines) > 1


@pytest.mark.parametrize("pieces", json.loads(Path(__file__).with_name("breaks.json").read_bytes()))
def test_a_line_ends_only_where_it_would_on_the_screen(pieces):
    assert pieces_of("".join(pieces)) == pieces


def test_a_face_has_its_own_language_and_a_mixed_number_is_stacked():
    spoken = deck_of(enumerate([["dog", "Hund"], ["1 1/2", "x"]], 1), languages=[("en", "de")])
    page = as_cards(spoken, Rules())

    assert 'lang="en"><bdi>dog<' in page
    assert 'lang="de"><bdi>Hund<' in page
    assert '<bdi>1<span class="fraction"><span>1</span>2</span>' in page


def test_a_clock_is_drawn_and_is_named_by_its_words():
    page = as_cards(made_deck(Recipe("clocks")), Rules())

    assert (
        len(re.findall('class="drawing".* aria-label="three o', page.partition("<article")[0])) == 2
    )
    assert "font-family:Andika" in page
    assert "\ufffc" not in html.unescape(page)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_rules_speak_of_the_deck_and_not_of_ranks(preset):
    sheet = as_html(choose_rules(preset), True, deck=built_in("french").cover)
    words = " ".join(re.sub("<[^>]*>", "", html.unescape(sheet.partition("<main>")[2])).split())

    assert "First words: Français:" in words
    assert "“🐱” goes with “le chat”" in words
    assert "Pick 13 of the 19 sets" in words
    assert not re.search(r"\b(ranks?|suits?|jokers|52|six|sixes|seven|nine)\b", words)


@pytest.mark.parametrize(
    ("short_pack", "told"), [(False, "Shuffle all the cards"), (True, "6 of the 10 sets")]
)
def test_the_rules_say_how_much_of_a_deck_to_use(short_pack, told):
    assert told in as_html(Rules(), short_pack=short_pack, deck=built_in("counting").cover)


def edges_on(side):
    """The rectangles that are a card's size or nearly, as (centre x, centre y, width, height)."""
    found = set()

    def see(operator, numbers, matrix, _):
        if operator == b"re":
            x, y, width, height = map(float, numbers)
            across, _, _, down, left, top = matrix
            box = (
                left + across * (x + width / 2),
                top + down * (y + height / 2),
                abs(across * width),
                abs(down * height),
            )
            if 60 < box[2] * MM < 66:
                found.add(tuple(points * MM for points in box))

    side.extract_text(visitor_operand_before=see)
    return sorted(found, key=lambda box: (round(box[1]), box[0]))


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "margin_mm"), [("A4", 0), ("Letter", 0), ("Letter", 6.35)])
def test_cards_print_at_their_size_with_a_back_behind_each(page, paper, margin_mm):
    page.set_content(as_cards(deck([["a"], ["b"], ["c"], ["d"]]), Rules(), backs=True))
    page.add_style_tag(content=".backs .edge { stroke: #ccc }")  # or they are not in the PDF
    if margin_mm:  # as a browser that ignores @page has
        page.add_style_tag(content=f"@page {{ margin: {margin_mm}mm }}")

    *sides, rules = PdfReader(BytesIO(page.pdf(format=paper))).pages

    assert [len(edges_on(side)) for side in sides] == [9, 9, 7, 7]
    assert "everyone." in rules.extract_text()

    for front, back in (sides[:2], sides[2:]):
        paper_width, paper_height = (float(points) * MM for points in front.mediabox[2:])
        turned = [(paper_width - x, y) for x, y, *_ in edges_on(back)]

        for x, y, width, height in edges_on(front):
            assert (width, height) == pytest.approx((63, 88), abs=0.1)
            assert min(y, paper_height - y) - height / 2 > 7
            assert pytest.approx((x, y), abs=0.5) in turned


@pytest.mark.slow
def test_a_first_word_keeps_its_lines_inside_its_card_in_every_script(page):
    words = {(group[1],) for name in FIRST_WORDS for group in built_in(name).groups}
    page.set_content(as_cards(Deck("Words", tuple(words)), Rules()))
    page.evaluate("document.fonts.ready")

    assert page.locator(".fronts .face").evaluate_all(REWRAPPED) == []


@pytest.mark.slow
def test_no_face_is_cut_and_the_page_suits_a_phone(page):
    hard = deck(HARD_FACES, name="W" * 40)
    page.set_viewport_size({"width": 360, "height": 700})
    page.set_content(as_cards(hard, Rules(), backs=True))

    cut = page.locator("foreignObject").evaluate_all(
        """(boxes) => boxes.filter((box) => {
            const range = new Range();
            range.selectNodeContents(box.querySelector("bdi"));
            const [room, text] = [box, range].map((each) => each.getBoundingClientRect());
            return text.width > room.width + 0.5 || text.height > room.height;
        }).map((box) => box.textContent.trim())"""
    )

    assert cut == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(page) == []

    sheet = as_html(choose_rules("animal"), deck=hard.cover)
    page.set_content(sheet)
    assert len(PdfReader(BytesIO(page.pdf(format="Letter"))).pages) == 1
