"""What the scripts have in common. They need Linux."""

import json
import resource
from collections.abc import Mapping
from typing import Annotated

import typer

Quick = Annotated[bool, typer.Option("--quick", help="Measure less, in well under a minute.")]
Json = Annotated[bool, typer.Option("--json", help="Write the figures as one line.")]
Several = Annotated[
    bool, typer.Option("--cluster", help="Use HAProxy, two servers and PostgreSQL.")
]


def allow_many_sockets() -> None:
    """For this process, and for the servers that it starts."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def report(figures: Mapping[str, object], as_json: bool, digits: int = 2) -> None:
    print(json.dumps(_rounded(figures, digits), indent=None if as_json else 2))


def _rounded(figure: object, digits: int) -> object:
    if isinstance(figure, Mapping):
        return {name: _rounded(value, digits) for name, value in figure.items()}
    return round(figure, digits) if isinstance(figure, float) else figure
