"""`playsnap rules`: the rule sheet, on standard output."""

from typing import Annotated

import typer

from playsnap.cli.options import Changes, Preset, chosen_rules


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
) -> None:
    """Print a rule sheet, for playing by your house rules with real cards."""
    from playsnap.sheet import as_html, as_text

    write = as_html if html else as_text
    typer.echo(write(chosen_rules(preset, changes), second_page, short_pack), nl=False)
