"""What the scripts that drive many tables have in common. They need Linux."""

import json
import resource
from collections.abc import Mapping
from typing import Annotated

import typer

Quick = Annotated[bool, typer.Option("--quick", help="Measure less, in well under a minute.")]
Json = Annotated[bool, typer.Option("--json", help="Write the figures as one line.")]


def allow_many_sockets() -> None:
    """For this process, and for the servers that it starts."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def report(figures: Mapping[str, object], as_json: bool) -> None:
    print(json.dumps(_rounded(figures), indent=None if as_json else 2))


def _rounded(figure: object) -> object:
    if isinstance(figure, Mapping):
        return {name: _rounded(value) for name, value in figure.items()}
    return round(figure, 2) if isinstance(figure, float) else figure
