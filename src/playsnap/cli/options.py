"""What the commands share: `--preset`, `--set`, `--language`, and a way to refuse."""

from typing import Annotated, NoReturn

import typer

from playsnap.game.errors import SnapError
from playsnap.game.rules import PRESETS, Rules, choose_rules
from playsnap.languages import ENGLISH, code_of

Preset = Annotated[
    str, typer.Option("--preset", metavar="NAME", help=f"One of {', '.join(PRESETS)}.")
]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="Change one rule. May be repeated."),
]
Language = Annotated[
    str | None,
    typer.Option(
        "--language", metavar="NAME", help="With --html: a language, such as de or German."
    ),
]


def chosen_rules(preset: str, changes: list[str] | None) -> Rules:
    options = {}
    for change in changes or []:
        option, equals, value = change.partition("=")
        if not equals:
            fail(f"--set takes OPTION=VALUE, such as mercy=true, not {change[:40]!r}")
        options[option] = value

    try:
        return choose_rules(preset, options)
    except SnapError as error:
        fail(str(error))


def chosen_language(language: str | None, html: bool) -> str:
    if language is None:
        return ENGLISH
    if not html:
        fail("--language needs --html, as the terminal is in English only")

    try:
        return code_of(language)
    except SnapError as error:
        fail(str(error))


def fail(reason: str) -> NoReturn:
    typer.echo(f"playsnap: {reason}", err=True)
    raise typer.Exit(1)
