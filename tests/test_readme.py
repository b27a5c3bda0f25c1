"""The manual's commands run, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from playsnap.cli import app

ROOT = Path(__file__).parents[1]
EXAMPLES = "".join((ROOT / page).read_text("utf-8") for page in ("README.md", "docs/printing.md"))


@pytest.mark.parametrize("command", re.findall(r"^playsnap ([^>\n]*)", EXAMPLES, re.MULTILINE))
def test_the_commands_run(command, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = CliRunner().invoke(app, shlex.split(command, comments=True))

    assert result.exit_code == 0
    assert result.stdout


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_to_a_file_and_a_heading(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))

    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists()

        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]
