"""Which of a list's rows are titles or headings, and which of its columns hold faces."""

import re
from collections import defaultdict
from collections.abc import Sequence
from importlib.resources import files
from typing import TypeAlias

from playsnap import text
from playsnap.decks.cells import MOST_TITLE_ROWS, filled
from playsnap.decks.deck import Row

Columns: TypeAlias = dict[int, list[str]]  # the cells that are not empty, by place from 0

LONGEST_HEADING = 40

# In headings.txt a kind is a language's code, or "=…" for other faces, or "-…" for no faces.
KINDS = {
    word: kind
    for line in files("playsnap.decks").joinpath("headings.txt").read_text("utf-8").splitlines()
    for kind, words in [line.split(": ")]
    for word in words.split(", ")
}
LANGUAGES = tuple(dict.fromkeys(kind for kind in KINDS.values() if kind[0].isalpha()))


def titles_of(rows: list[Row]) -> list[Row]:
    """Single cells above rows of pairs, or several words set apart above single faces."""
    is_single = [len(filled(cells)) == 1 for _, cells in rows]
    if False in is_single:
        count = is_single.index(False)
        is_titled = (
            count <= MOST_TITLE_ROWS and is_single[count:].count(True) * 2 < len(rows) - count
        )
        return rows[:count] if is_titled else []

    is_set_apart = len(rows) > 2 and rows[1][0] - rows[0][0] > rows[2][0] - rows[1][0]
    return rows[:1] if is_set_apart and re.search("[ :]", filled(rows[0][1])[0]) else []


def has_headings(rows: list[Row]) -> bool:
    words = list(map(_stem, filled(rows[0][1]))) if rows else []
    if len(words) == 1:  # alone, "back" or "answer" is far more likely to be a spelling
        return words[0] in ("word", "term", "definition", "vocabulary")

    known = {word: KINDS[word] for word in words if word in KINDS}
    kinds = set(known.values())
    if len(known) > 1 and len(kinds) == 1 and kinds.isdisjoint("=-"):
        return False  # "word, mot" is a pair
    if kinds == {"en"}:  # beside a language that we do not know, unless the list is of languages
        return not any(map(language_of, filled(rows[1][1]) if rows[1:] else ()))
    return sum(word in known for word in words) > 1


def language_of(heading: str) -> str:
    kind = KINDS.get(_stem(heading), "")
    return kind if kind in LANGUAGES else ""


def columns_of(rows: list[Row]) -> Columns:
    columns = defaultdict(list)
    for _, cells in rows:
        for place, cell in filter(lambda it: it[1], enumerate(map(str.strip, cells))):
            columns[place].append(cell)
    return dict(sorted(columns.items()))


def is_aside(heading: str) -> bool:
    return KINDS.get(_stem(heading), "").startswith("-")


def topics_of(columns: Columns, rows: int) -> set[int]:
    """Columns that sort pairs, and would make all of a sort match. But sums do share answers."""
    varied = [place for place, cells in columns.items() if 3 * len(set(cells)) > 2 * rows]
    if len(varied) < 2:
        return set()

    are_sums = any(re.search(r"\d", columns[place][0]) for place in varied)
    return {
        place
        for place, cells in columns.items()
        if (len(set(cells)) == 1 and (len(cells) == rows or cells[0] == "="))
        or (not are_sums and 3 * len(set(cells)) <= 2 * len(cells))
        or (place < varied[0] and 2 * len(cells) <= rows and re.search(r"\w", cells[0]))
    }


def counts_rows(cells: Sequence[str]) -> bool:
    return len(cells) > 2 and all(cell == str(count) for count, cell in enumerate(cells, 1))


def _stem(heading: str) -> str:
    """Without capitals, a plural, a number or a colon."""
    word = text.clean(heading[: 2 * LONGEST_HEADING]).replace("İ", "i").lower()
    word = re.sub(r"( ?[0-9]| [a-h]| \(.*\))?[:.]?$", "", word)
    return word if word in KINDS else word.removesuffix("s")
