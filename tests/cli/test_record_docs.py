"""The examples of docs/record.md do what the page says."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

import playsnap
from playsnap.cli import app

PAGE = (Path(__file__).parents[2] / "docs/record.md").read_text(encoding="utf-8")
RECORD, POSITION, REFUSAL, PYTHON = re.findall(r"```\w+\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def replay(tmp_path, monkeypatch):
    def run(record, *flags):
        Path("game.json").write_text(record)
        return CliRunner().invoke(app, ["replay", "game.json", *flags])

    monkeypatch.chdir(tmp_path)
    return run


def test_the_record_reaches_the_position_shown(replay):
    assert replay(RECORD, "--json").stdout == POSITION


def test_a_bad_record_is_refused_as_shown(replay):
    moves = ["flip", {"calls": [{"seat": 5, "ms": 400}]}]
    result = replay(json.dumps(json.loads(RECORD) | {"moves": moves}))

    assert (result.exit_code, result.stdout, result.stderr) == (1, "", REFUSAL)


def test_the_python_example_plays_a_game_and_every_public_name_is_listed():
    names = {}
    exec(PYTHON, names)

    assert names["game"].winners == [0]
    assert all(f"| `{name}" in PAGE for name in playsnap.__all__)
