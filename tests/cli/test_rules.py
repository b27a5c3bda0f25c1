import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from playsnap.cli import app
from playsnap.game.rules import Rules
from playsnap.sheet import as_html, as_text, wording_in


def run(arguments):
    return CliRunner().invoke(app, ["rules", *arguments.split()])


@pytest.mark.parametrize(
    ("arguments", "form", "rules", "second_page"),
    [
        ("", as_text, Rules(), False),
        ("--second-page", as_text, Rules(), True),
        ("--preset speed --html", as_html, Rules(flips="together"), False),
        ("--html --second-page", as_html, Rules(), True),
        (
            "--preset slap --set mercy=true --set tie_ms=0",
            as_text,
            Rules(call="slap", mercy=True, tie_ms=0),
            False,
        ),
    ],
)
def test_it_prints_the_sheet_and_nothing_else(arguments, form, rules, second_page):
    result = run(arguments)

    assert result.exit_code == 0
    assert result.output == form(rules, second_page)


def test_the_short_pack_has_a_flag():
    assert run("--short-pack --html").output == as_html(Rules(), short_pack=True)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *((typed, "de") for typed in ("de", "DE", "de_AT", "de-AT.UTF-8", "german", "Deutsch")),
        *[("de@euro", "de"), ("espanol", "es"), ("日本語", "ja"), ("English", "en")],
    ],
)
def test_a_language_is_taken_as_people_type_it(typed, code):
    assert run(f"--html --language {typed}").output == as_html(Rules(), wording=wording_in(code))


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--preset poker", "unknown preset 'poker'"),
        ("--set jokers=2", "unknown option 'jokers'"),
        ("--set mercy", "OPTION=VALUE"),
        ("--language de", "--language needs --html"),
        ("--html --language klingon", "no language 'klingon'. Snap has en (English), ar (Arabic)"),
        ("--html --preset animal --set piles=shared", "piles=shared does not go with call=animal"),
    ],
)
def test_bad_options_are_refused_with_a_reason(arguments, reason):
    result = run(arguments)

    assert result.exit_code == 1
    assert result.stdout == ""
    assert reason in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(("flags", "form"), [([], as_text), (["--html"], as_html)])
def test_a_console_without_unicode_gets_the_same_sheet(flags, form):
    output = subprocess.check_output(
        [sys.executable, "-m", "playsnap", "rules", "--second-page", *flags],
        env=os.environ | {"PYTHONIOENCODING": "cp437"},
        encoding="cp437",
    )

    assert output == form(Rules(), second_page=True)
