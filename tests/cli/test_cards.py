import json
from base64 import b64encode
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from playsnap.cli import app
from tests.photos import SAMPLES


def cards(*arguments):
    return CliRunner().invoke(app, ["cards", *map(str, arguments)])


@pytest.mark.parametrize("name", ["sums-to-ten", " Sums to Ten"])
def test_a_built_in_deck_is_listed(name):
    title, *groups = cards(name).stdout.splitlines()

    assert title == "Sums to ten"
    assert {group.split(" | ")[0] for group in groups} == set(map(str, range(2, 11)))


def test_a_made_deck_takes_a_level_and_picks():
    assert "36 | " in cards("times-tables", "--level", "2", "--pick", "3").stdout
    assert "clock: half past " in cards("clocks", "--level", "2").stdout
    assert "no “x”" in cards("first-sounds", "--pick", "s, a, x").stderr
    assert "--level and --pick go with" in cards("animals", "--level", "2").stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_gives_one_json_object(tmp_path, encoding):
    file = tmp_path / "Seasons.csv"
    file.write_text("Front,Back\nsummer,été\nwinter,hiver\n", encoding)

    groups = [["summer", "été"], ["winter", "hiver"]]
    assert json.loads(cards(file, "--json").stdout) == {"name": "Seasons", "groups": groups}


def test_a_saved_deck_is_listed_and_printed_with_its_photos():
    saved = SAMPLES / "deck-1.snapdeck"
    with ZipFile(saved) as file:
        _, *photos = map(file.read, file.namelist())
    page = cards(saved, "--html").stdout

    assert cards(saved).stdout.splitlines() == ["Family", "photo: Gran | mamie", "photo"]
    assert [page.count(b64encode(photo).decode()) for photo in photos] == [1, 1]
    assert "has 2 decks" in cards(SAMPLES / "device-1.snapbackup").stderr


@pytest.mark.parametrize(
    ("written", "why"),
    [(None, "neither a file nor one of"), (b"a,b\nc\nd,e", "Row 2 has no")],
)
def test_a_bad_list_gets_one_line(tmp_path, written, why):
    file = tmp_path / "list.csv"
    if written:
        file.write_bytes(written)

    result = cards(file)

    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout, why in line) == (1, "", True)


def test_html_gives_cards_to_print_and_backs_if_asked():
    plain, backed = cards("french", "--html").stdout, cards("french", "--html", "--backs").stdout

    assert "<bdi>le chat</bdi>" in plain
    assert ("Backs, sheet 1" in plain, "Backs, sheet 1" in backed) == (False, True)
    assert "10 of hearts" in cards("playing-cards", "--html").stdout
    assert '<html lang="de"' in cards("french", "--html", "--language", "german").stdout


def test_printed_cards_come_with_the_rules_that_were_asked_for():
    assert "Classic Snap" in cards("french", "--html").stdout
    assert "once through" in cards("french", "--html", "--preset", "lively").stdout


@pytest.mark.parametrize("flags", [["--backs"], ["--html", "--json"], ["--language", "de"]])
def test_flags_that_do_not_go_together_are_refused(flags):
    result = cards("french", *flags)
    assert (result.exit_code, result.stdout, "--html" in result.stderr) == (1, "", True)
