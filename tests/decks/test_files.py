"""Lists as files: those that people bring, workbooks, and damaged ones."""

import io
import json
from functools import partial
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from playsnap.decks.archive import deck_in
from playsnap.decks.files import text_in
from playsnap.decks.lists import MAX_UNPACKED_WORKBOOK, read_list
from playsnap.game.errors import InvalidError

SAMPLES = Path(__file__).parents[1] / "samples"
EXPECTED = json.loads((SAMPLES / "lists.json").read_bytes())  # null is a refusal
WORKBOOK = (SAMPLES / "workbook.xlsx").read_bytes()
SHEET = "xl/worksheets/sheet2.xml"
WIDE_ROW = b'<row r="9"><c r="XFD9"/></row>'


def groups(file):
    return list(map(list, read_list(text_in(file)[0]).deck.groups))


def workbook_with(change, name=SHEET):
    changed = io.BytesIO()
    with ZipFile(io.BytesIO(WORKBOOK)) as old, ZipFile(changed, "w", ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return changed.getvalue()


def with_damage(random, sound):
    file = bytearray(sound)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(file))
        file[at : at + random.randrange(3)] = random.randbytes(1)
    return bytes(file)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_list_as_it_was_brought(name):
    file = (SAMPLES / "lists" / name).read_bytes()
    if EXPECTED[name]:
        assert groups(file) == EXPECTED[name]
    else:
        with pytest.raises(InvalidError, match=r"Row [35]\b"):
            groups(file)


@pytest.mark.parametrize(("encoding", "guesses"), [("utf-8", 0), ("utf-16", 0), ("cp1251", 1)])
def test_an_encoding_that_was_guessed_is_noted(encoding, guesses):
    written = "кошка;cat\nсобака;dog\nяблоко;apple\n"  # noqa: RUF001
    read, notes = text_in(written.encode(encoding))

    assert (read, [note.code for note in notes]) == (written, ["encoding_guessed"] * guesses)


def test_a_workbook_gives_its_first_shown_sheet_as_it_looks():
    assert text_in(WORKBOOK)[1] == ("Only the first sheet, “Week 1”, is read.",)
    assert groups(WORKBOOK) == [
        ["a half", "50%"],
        ["half past three", "03:30"],
        ['"3 × 4", says Zoë', "12"],
        ["a tenth", "0.1"],
    ]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda sheet: sheet + b" " * MAX_UNPACKED_WORKBOOK, "too large"),
        (lambda sheet: sheet.replace(b"</row>", b"</row>" + WIDE_ROW * 99), "at most"),
        (lambda sheet: sheet[:-99], "cannot be read"),
    ],
)
def test_a_workbook_that_swells_or_is_cut_short_is_refused(change, why):
    with pytest.raises(InvalidError, match=why):
        text_in(workbook_with(change))


def test_a_damaged_file_is_read_or_refused():
    random, outcomes = Random(1), set()
    files = [WORKBOOK, *(file.read_bytes() for file in sorted((SAMPLES / "lists").iterdir()))]

    damaged = partial(with_damage, random)

    for _ in range(100):
        part = random.choice([SHEET, "xl/styles.xml", "xl/sharedStrings.xml", "xl/workbook.xml"])
        for file in damaged(random.choice(files)), damaged(WORKBOOK), workbook_with(damaged, part):
            try:
                outcomes.add(len(groups(file)) > 1)
            except InvalidError as error:
                outcomes.add(bool(error.args[0].code) and "refused")

    assert outcomes == {True, "refused"}


def test_a_damaged_deck_file_opens_as_it_was_saved_or_is_refused():
    random, outcomes = Random(1), set()
    saved = (SAMPLES / "deck-1.snapdeck").read_bytes()

    for _ in range(1_000):
        try:
            outcomes.add(deck_in(with_damage(random, saved)) == deck_in(saved))
        except InvalidError as error:
            outcomes.add(str(error))

    assert outcomes == {True, "This file is damaged or cut short. Ask for it again."}
