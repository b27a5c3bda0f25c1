"""What can be shown of the Dockerfile and the Compose file with no container engine."""

import asyncio
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from harness.launch import free_port
from playsnap.cli.serve import PORT
from tests.server.client import Site

ROOT = Path(__file__).parents[2]
DOCKERFILE = (ROOT / "Dockerfile").read_text()
COMPOSE = YAML(typ="safe").load(ROOT / "compose.yaml")
SERVICES = COMPOSE["services"]


def steps(instruction):
    return re.findall(rf"^{instruction} (.*)", DOCKERFILE, re.MULTILINE)


VARIABLES = dict(pair.split("=") for step in steps("ENV") for pair in step.split())


@pytest.fixture
def image(tmp_path):
    """Copies and installs as the Dockerfile does. Gives its variables, moved to this machine."""
    (home,) = steps("WORKDIR")
    for step in steps("COPY"):
        *sources, target = step.split()
        subprocess.run(["cp", "-r", *sources, tmp_path / target], cwd=ROOT, check=True)

    # With the caches and without compiling, it takes one second and not twenty.
    (install,) = re.findall(r" uv (sync .*) \\", DOCKERFILE)
    flags = [f for f in shlex.split(install) if f not in ("--no-cache", "--compile-bytecode")]
    uv = shutil.which("uv") or ROOT / ".uv/bin/uv"
    subprocess.run([uv, *flags, "--quiet", "--python", sys.executable], cwd=tmp_path, check=True)
    shutil.rmtree(tmp_path / "src")

    return VARIABLES | {
        "PATH": VARIABLES["PATH"].replace(home, str(tmp_path)).replace("$PATH", os.defpath),
        "PLAYSNAP_HOST": "127.0.0.1",
        "PORT": str(free_port()),  # as a hosting platform sets it
        "PLAYSNAP_DATA": str(tmp_path / "data"),
        "PLAYSNAP_PUBLIC_URL": "https://snap.test/",
    }


@pytest.mark.slow
async def test_the_images_commands_install_serve_and_tell_its_health(image, tmp_path):
    async def is_healthy(**variables):
        check = await asyncio.create_subprocess_shell(
            steps("HEALTHCHECK CMD")[0], env=image | variables, stderr=subprocess.DEVNULL
        )
        return await check.wait() == 0

    command = json.loads(steps("CMD")[0])
    snap = await asyncio.create_subprocess_exec(*command, env=image, stdout=subprocess.PIPE)
    try:
        assert b"ready" in await snap.stdout.readline()
        assert await is_healthy()
        assert await is_healthy(PLAYSNAP_PORT=image["PORT"], PORT="0")
        assert await is_healthy(http_proxy=f"http://127.0.0.1:{free_port()}")
        async with Site(f"http://127.0.0.1:{image['PORT']}") as site:
            assert (await site.get("")).content_type == "text/html"
            host = await site.game()
            assert host.welcome["invitation"].startswith(f"https://snap.test/{host.code}")
            assert await host.plays_on()
    finally:
        snap.terminate()
        await snap.communicate()

    assert snap.returncode == 0
    assert (tmp_path / "data/snap.sqlite").exists()
    assert not await is_healthy()


@pytest.mark.slow
def test_the_compose_file_meets_the_compose_schema():
    check = ["-m", "check_jsonschema", "--builtin-schema", "vendor.compose-spec", "compose.yaml"]
    assert subprocess.run([sys.executable, *check], cwd=ROOT).returncode == 0


def test_the_files_agree_and_only_caddy_is_open_to_the_world():
    snap, caddy = SERVICES["snap"], SERVICES["caddy"]
    caddyfile = (ROOT / caddy["volumes"][0].partition(":")[0]).read_text()

    assert set(re.findall(r"\{\$(\w+)", caddyfile)) == set(caddy["environment"])
    assert caddy["environment"]["SNAP_SERVER"] == f"snap:{PORT}"
    assert steps("EXPOSE") == re.findall(r":-(\d+)", steps("HEALTHCHECK CMD")[0]) == [str(PORT)]
    assert steps("VOLUME") == [VARIABLES["PLAYSNAP_DATA"]] == [snap["volumes"][0].split(":")[1]]
    assert steps("USER") == ["nobody"]
    assert "ports" not in snap


def test_caddy_is_on_a_network_where_ipv6_visitors_keep_their_addresses():
    (network,) = SERVICES["caddy"].get("networks", ["default"])
    assert COMPOSE["networks"][network]["enable_ipv6"]
