"""`playsnap replay`: read game records, and print each game or why it is refused."""

import json
import re
import sys
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from playsnap.cli.telling import tell
from playsnap.game import record
from playsnap.game.errors import SnapError

# What a terminal obeys instead of showing: controls, line breaks and changes of direction.
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def replay(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE", help="Game records.", readable=False)
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each final position, one per line.")
    ] = False,
) -> None:
    """Tell recorded games, move by move."""
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    refused = False

    for file in files:
        try:
            lines = _replay_file(file, as_json)
        except (OSError, SnapError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            print(_as_text(f"playsnap: {file}: {cause!s:.300}"), file=sys.stderr)
            refused = True
        else:
            sys.stdout.writelines(f"{_as_text(line)}\n" for line in lines)
            sys.stdout.flush()

    raise typer.Exit(1 if refused else 0)


def _replay_file(file: Path, as_json: bool) -> Iterable[str]:
    with file.open("rb") as stream:
        # One byte too many is enough to refuse it, and a pipe may never end.
        written = stream.read(record.MAX_RECORD_BYTES + 1)

    game = record.replay(written)
    if as_json:
        return [json.dumps(game.position())]
    # The telling can be hundreds of times as long as the record, so it is never held whole.
    return chain([str(file)], tell(record.read_record(written)), [""])


def _as_text(line: str) -> str:
    return CONTROLS.sub(lambda control: ascii(control[0])[1:-1], line)
