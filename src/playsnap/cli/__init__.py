"""The `playsnap` command. Each command imports what it needs as it runs, so starting is quick."""

import typer

from playsnap.cli.replay import replay
from playsnap.cli.rules import rules
from playsnap.cli.serve import serve
from playsnap.cli.simulate import simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve)
app.command()(serve)
app.command()(rules)
app.command()(replay)
app.command()(simulate)
