"""The linters refuse what the oldest supported browsers lack."""

import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("linter", "path", "source", "named"),
    [
        ("eslint", "main.js", "document.body.togglePopover();", "togglePopover"),
        ("stylelint", "ui/base.css", ".panel { h2 { color: red; } }", "css-nesting"),
        ("stylelint", "ui/base.css", "p { color: oklch(from red l c h); }", "Relative colours"),
    ],
)
def test_something_too_new_fails(linter, path, source, named, monkeypatch):
    monkeypatch.setenv("TSESTREE_SINGLE_RUN", "false")  # or types come from the file on disk
    program = ROOT / "node_modules/.bin" / linter
    command = [program, "--stdin", "--stdin-filename", f"src/playsnap/web/{path}"]
    result = subprocess.run(command, input=source, cwd=ROOT, capture_output=True, text=True)

    assert result.returncode != 0
    assert named in result.stdout + result.stderr
