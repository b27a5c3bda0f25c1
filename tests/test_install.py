"""The wheel holds all that the game needs, away from the checkout."""

import asyncio
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from appbuild.rehearsal import EXAMPLES
from harness.launch import Server
from tests.server.client import Site

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
UV = shutil.which("uv") or ROOT / ".uv/bin/uv"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the sdist, so that must hold all that the page is made from."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([UV, "build", "--quiet", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(params=["highest", "lowest-direct"])
def installed(wheel, tmp_path, request):
    """A new environment with only the wheel and what it asks for. Gives its `playsnap`."""
    home = tmp_path / "environment"
    subprocess.run([UV, "venv", "--quiet", "--python", sys.executable, home], check=True)

    # Naming pyproject.toml makes the wheel's dependencies direct, so their lower bounds are tried.
    wanted = [wheel, "-r", ROOT / "pyproject.toml", "--resolution", request.param]
    subprocess.run([UV, "pip", "install", "--quiet", "--python", home, *wanted], check=True)
    return home / "bin/playsnap"


def test_the_wheel_holds_the_licences_of_the_pages_packages(wheel):
    with ZipFile(wheel) as archive:
        licences = archive.read("playsnap/static/licences.txt").decode()

    assert re.search(r"^preact\n=+\n.*Copyright", licences, re.MULTILINE | re.DOTALL)


async def test_an_installed_wheel_serves_the_page_and_a_game(installed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", "")  # no Deno, nor any other program
    monkeypatch.delenv("PYTHONPATH", raising=False)
    program = ["-c", "import os, sys; os.execv(sys.argv[1], sys.argv[1:])", installed]

    with Server(tmp_path / "data", program=program, flags=["--no-browser"]) as server:
        async with Site(server.url) as site:
            linked = re.findall(r'"(web/[\w-]+\.\w+)"', await (await site.get("")).text())
            assert any(path.endswith(".js") for path in linked)
            for path in linked:
                assert (await site.get(path)).status == 200

            assert (await site.post("page/sheet", json=EXAMPLES["sheet"][0])).status == 200
            assert (await (await site.get("page/catalogue")).json())["words"] is False
            assert await (await site.game()).plays_on()

    refused = await asyncio.create_subprocess_exec(installed, "--bad", stderr=subprocess.PIPE)
    _, complaint = await refused.communicate()
    assert complaint.startswith(b"playsnap: No such option")
