"""The wheel holds all that the game needs, away from the checkout."""

import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.launch import Server
from tests.server.client import Site

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/playsnap"


@pytest.fixture(params=["highest", "lowest-direct"])
def installed(tmp_path, request):
    """A new environment with only the wheel and what it asks for. Gives its `playsnap`."""
    uv = shutil.which("uv") or ROOT / ".uv/bin/uv"
    home = tmp_path / "environment"
    subprocess.run([uv, "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, home], check=True)

    # Naming pyproject.toml makes the wheel's dependencies direct, so their lower bounds are tried.
    wanted = [*tmp_path.glob("*.whl"), "-r", ROOT / "pyproject.toml", "--resolution", request.param]
    subprocess.run([uv, "pip", "install", "--quiet", "--python", home, *wanted], check=True)
    return home / "bin/playsnap"


async def test_an_installed_wheel_serves_the_page_and_a_game(installed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", "")  # no Node, nor any other program
    monkeypatch.delenv("PYTHONPATH", raising=False)
    program = ["-c", "import os, sys; os.execv(sys.argv[1], sys.argv[1:])", installed]

    with Server(tmp_path / "data", program=program, flags=["--no-browser"]) as server:
        async with Site(server.url) as site:
            assert (await site.get("")).content_type == "text/html"
            for file in (PACKAGE / "web").rglob("*.*"):
                assert (await site.get(file.relative_to(PACKAGE).as_posix())).status == 200

            setup = (await (await site.get("page/catalogue")).json())["first_plan"]
            sheet = await site.post("page/sheet", json={"setup": setup, "second_page": True})
            assert sheet.status == 200
            assert (await (await site.get("page/catalogue")).json())["words"] is False
            assert await (await site.game()).plays_on()

    refused = await asyncio.create_subprocess_exec(installed, "--bad", stderr=subprocess.PIPE)
    _, complaint = await refused.communicate()
    assert complaint.startswith(b"playsnap: No such option")
