"""Running Python in the app as it is built, with no browser."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from appbuild.engine import Files
from appbuild.site import write
from pagebuild import deno


def run_in_app(files: Files, code: str) -> Any:
    """The code can import `rehearsal`, and its last line must give JSON."""
    with TemporaryDirectory() as folder:
        write(files, app := Path(folder, "app"))
        return json.loads(deno("run", "--allow-all", "harness/built.ts", app, code))
