from io import BytesIO
from itertools import product

import pytest
from pypdf import PdfReader

from playsnap.game.rules import PRESETS, Rules, choose_rules
from playsnap.sheet import as_html, as_text
from tests.axe import violations

pytestmark = pytest.mark.slow

PAPERS = ["A4", "Letter"]
LONGEST_LIMIT_S = 999_999


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture(scope="module")
def printed(browser):
    """Gives the sides that a sheet takes up on some paper."""
    with browser.new_context() as context:
        page = context.new_page()

        def printed(sheet, paper):
            page.set_content(sheet)
            return PdfReader(BytesIO(page.pdf(format=paper))).pages

        yield printed


def wordiest(piles, flips, call):
    choices = {
        "false_snap": ["pay_each", "pay_one", "none"] + ["pool"] * (piles == "own"),
        "tie_ms": [0, 10, 200],
        "strict": [False, True],
        "mercy": [False, True],
        "bench_flips": [1_000_000],
        "stall_flips": [0, 1_000_000],
        "time_limit_s": [0, LONGEST_LIMIT_S],
    }
    every = [
        Rules(piles, flips, call, **dict(zip(choices, values, strict=True)))
        for values in product(*choices.values())
    ]
    return max(every, key=lambda rules: len(as_text(rules)))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_prints_on_one_page_or_with_its_second_on_two(printed, preset):
    rules = choose_rules(preset)

    for paper in PAPERS:
        assert len(printed(as_html(rules), paper)) == 1
        assert len(printed(as_html(rules, second_page=True), paper)) == 2


@pytest.mark.parametrize("paper", PAPERS)
def test_the_second_page_leaves_the_first_as_it_is_and_neither_is_cut_short(printed, paper):
    [alone] = printed(as_html(Rules()), paper)
    front, back = printed(as_html(Rules(), second_page=True), paper)

    assert (words := front.extract_text()) == alone.extract_text()
    assert "everyone." in words
    assert "century." in back.extract_text()


@pytest.mark.parametrize(
    ("piles", "flips", "call"),
    [
        *product(["own"], ["in_turn", "together"], ["shout", "slap", "animal"]),
        *product(["shared"], ["in_turn"], ["shout", "slap"]),
    ],
)
def test_the_wordiest_rules_of_a_variation_fit_too(printed, piles, flips, call):
    rules = wordiest(piles, flips, call)

    for short_pack in (False, True):
        sheet = as_html(rules, second_page=True, short_pack=short_pack)
        assert [len(printed(sheet, paper)) for paper in PAPERS] == [2, 2]


@pytest.mark.parametrize("width", [320, 1200])
@pytest.mark.parametrize("preset", ["classic", "little-ones"])
def test_the_page_is_accessible_and_fits_the_screen(page, preset, width):
    page.set_viewport_size({"width": width, "height": 700})
    page.set_content(as_html(choose_rules(preset), second_page=True))

    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_the_page_needs_nothing_but_itself(page):
    sheet = as_html(Rules(call="slap"), second_page=True)
    policy = {"Content-Security-Policy": "default-src data:; style-src 'unsafe-inline'"}
    requests, complaints = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.route(
        "**", lambda route: route.fulfill(body=sheet, headers=policy, content_type="text/html")
    )

    page.goto("http://snap.test/rules")

    assert page.get_by_role("heading", level=1).inner_text() == "Slap Snap"
    assert page.locator("script").count() == 0
    assert requests == ["http://snap.test/rules"]
    assert complaints == []
