"""Type that is sized from its words, so that a page or a label holds them in any language.

The sheet runs no script, so widths are estimated. On a page, the diagrams take up the difference.
"""

import html
import math
import re
import unicodedata
from collections import Counter

PAGE_EM = 1_350  # the words that a page holds at full size
PARAGRAPH_EM = 20  # what its last line leaves empty, and the gap below
BOLD = 1.1


def page_scale(page: str, leading: float) -> float:
    """Words fill an area, so their size goes by the root of their length."""
    length = ems(re.sub("(?s)<svg.*?</svg>|<.*?>", " ", page)) + PARAGRAPH_EM * page.count("<p>")
    return round(min(math.sqrt(PAGE_EM / length / leading), 1), 3)


def label_size(label: str, largest: float, room: float, is_bold: bool) -> float:
    return round(min(largest, room / (ems(label) * (BOLD if is_bold else 1))), 1)


def ems(escaped: str) -> float:
    points = Counter(" ".join(html.unescape(escaped).split()))
    return sum(_em(point) * count for point, count in points.items())


def _em(point: str) -> float:
    if unicodedata.east_asian_width(point) in "WF":
        return 1
    kind = unicodedata.category(point)
    return {"Mn": 0, "Lu": 0.68, "Ll": 0.52, "Lo": 0.56, "Nd": 0.6}.get(kind, 0.28)
