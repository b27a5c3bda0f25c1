"""The `playsnap` command."""

import re
import sys
from typing import Any, NoReturn

import typer
from typer.core import TyperGroup

from playsnap.cli.cards import cards
from playsnap.cli.fetch import fetch_words
from playsnap.cli.replay import replay
from playsnap.cli.rules import rules
from playsnap.cli.serve import serve
from playsnap.cli.simulate import simulate


class Commands(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        """Each of the server's flags has a variable. They reach `serve` as flags before it do."""
        super().__init__(**settings)
        for flag in self.params:
            if flag.name != "version":  # images often set such a variable, for another purpose
                flag.envvar = f"PLAYSNAP_{flag.name}".upper()

    def main(self, *args: Any, **kwargs: Any) -> NoReturn:
        """A bad flag gets one line, as every other refusal does."""
        kwargs["standalone_mode"] = False
        try:
            sys.exit(super().main(*args, **kwargs))
        except typer.TyperException as error:
            typer.echo(f"playsnap: {_without_password(error.format_message())}", err=True)
            sys.exit(error.exit_code)


def _without_password(message: str) -> str:
    """A database's URL is quoted back when its flag is left out."""
    return re.sub(r"postgres(ql)?://.*", "postgresql://...", message)


app = typer.Typer(cls=Commands, add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve)
app.command()(serve)
app.command()(rules)
app.command()(cards)
app.command()(replay)
app.command()(simulate)
app.command()(fetch_words)
