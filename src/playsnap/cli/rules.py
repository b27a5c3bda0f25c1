"""`playsnap rules`: the rule sheet, on standard output."""

from typing import Annotated

import typer

from playsnap.cli.options import Changes, Language, Preset, chosen_language, chosen_rules


def rules(
    preset: Preset = "classic",
    changes: Changes = None,
    html: Annotated[bool, typer.Option("--html", help="Write a web page, ready to print.")] = False,
    second_page: Annotated[
        bool,
        typer.Option("--second-page", help="Add other variations, a worked tie and questions."),
    ] = False,
    short_pack: Annotated[
        bool, typer.Option("--short-pack", help="Play with aces to sixes.")
    ] = False,
    language: Language = None,
) -> None:
    """Print a rule sheet, for playing by your house rules with real cards."""
    from playsnap.sheet import as_html, as_text, wording_in

    given = chosen_rules(preset, changes), second_page, short_pack
    wording = wording_in(chosen_language(language, html))
    typer.echo(as_html(*given, wording=wording) if html else as_text(*given), nl=False)
