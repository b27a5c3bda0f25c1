import re
from functools import partial
from gettext import NullTranslations
from io import BytesIO
from itertools import product

import pytest
from pypdf import PdfReader

from playsnap.game.rules import Rules, choose_rules
from playsnap.languages import languages
from playsnap.sheet import as_html, wording_in
from playsnap.sheet.wording import Wording
from tests.axe import violations

pytestmark = pytest.mark.slow

VARIATIONS = [
    *product(["own"], ["in_turn", "together"], ["shout", "slap", "animal"]),
    *product(["shared"], ["in_turn"], ["shout", "slap"]),
]
WORDY = {"false_snap": "pay_one", "strict": True, "mercy": True, "time_limit_s": 999_999}
WORDY |= {"bench_flips": 1_000_000, "stall_flips": 1_000_000}

# Words that stray from their drawing, or that lie on one another.
MISPLACED = """() => [...document.querySelectorAll("article svg")].flatMap((svg) => {
    const room = svg.getBoundingClientRect();
    const labels = [...svg.querySelectorAll("text[font-size]")].map((text) => {
        const { left, right } = text.getBoundingClientRect();
        return { left, right, y: text.getAttribute("y"), words: text.textContent };
    });
    const meet = (a, b) => a !== b && a.y === b.y && a.left < b.right && b.left < a.right;
    return labels.filter((it) =>
        it.left < room.left || it.right > room.right || labels.some((other) => meet(it, other)));
})"""


class Drawl(NullTranslations):
    """A language to come, which is a third longer than English."""

    def gettext(self, message):
        return re.sub(r"({\w+})|[aeiou]", lambda found: found[1] or found[0] * 2, message)


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


def wordiest(wording):
    sheet = partial(as_html, second_page=True, short_pack=True, wording=wording)
    every = [Rules(*variation, **WORDY) for variation in VARIATIONS]
    rules = max(every, key=lambda rules: len(sheet(rules, is_bare=True)))
    return sheet(rules)


def test_each_page_is_one_page_in_every_language_at_its_wordiest(page):
    for wording in [*map(wording_in, languages()), Wording("long", Drawl())]:
        page.set_content(wordiest(wording))
        page.evaluate("document.fonts.ready")

        sides = [len(PdfReader(BytesIO(page.pdf(format=it))).pages) for it in ("A4", "Letter")]
        assert (sides, page.evaluate(MISPLACED)) == ([2, 2], []), wording.language


@pytest.mark.parametrize(
    ("preset", "language", "width"),
    [("classic", "de", 320), ("little-ones", "ar", 320), ("classic", "en", 1200)],
)
def test_the_page_is_accessible_and_fits_the_screen(page, preset, language, width):
    page.set_viewport_size({"width": width, "height": 700})
    page.set_content(as_html(choose_rules(preset), second_page=True, wording=wording_in(language)))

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
