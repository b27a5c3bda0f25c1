"""The first screen's pictures, at every size."""

import json
from itertools import combinations

import pytest

from tests.web.sandbox import DESKTOP, PHONE, SIDEWAYS, TABLET

pytestmark = pytest.mark.slow

BOXES = """() => [...document.querySelectorAll(".home :is(button, a, h1, p)")]
  .map((part) => ({ words: part.textContent, ...part.getBoundingClientRect().toJSON() }))"""


def overlap(one, other):
    return all(
        min(one[end], other[end]) - max(one[start], other[start]) > 1
        for start, end in [("left", "right"), ("top", "bottom")]
    )


def test_it_shows_the_next_opponent_and_fits_every_screen_with_nothing_covered(sandbox):
    ann = sandbox.open(prefs={"lastTable": "123456"})
    people = [{"name": "Fox", "bestMs": 700, "streak": 2, "beaten": [7], "next": 9}]
    progress = json.dumps({"version": 1, "people": people})
    ann.page.evaluate("progress => localStorage['snap-progress'] = progress", progress)
    ann.page.reload()
    ann.sees("Fox and Bramble")
    ann.sees("About 6 minutes.")

    for width, height in [PHONE, (390, 844), SIDEWAYS, TABLET, DESKTOP]:
        ann.page.set_viewport_size({"width": width, "height": height})
        boxes = ann.page.evaluate(BOXES)

        assert len(boxes) > 10
        assert [box for box in boxes if box["right"] > width or box["bottom"] > height] == []
        assert [(a["words"], b["words"]) for a, b in combinations(boxes, 2) if overlap(a, b)] == []

    ann.button("Play").click()
    ann.until(lambda: ann.news("view"))
    assert [player["name"] for player in ann.setup["players"]] == ["Fox", "Bramble"]

    ann.page.goto(ann.url)
    ann.sees("Fox and Bramble")
