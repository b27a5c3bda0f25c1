"""https, through the very Caddyfile that docs/hosting.md gives."""

import os
import ssl
import subprocess
from pathlib import Path

import pytest

from harness.launch import Server, free_port
from tests.server.client import Site, until

pytestmark = pytest.mark.slow

CADDYFILE = (Path(__file__).parents[2] / "deploy/Caddyfile").read_text()
VISITOR = "127.0.0.2"
# With these, Caddy listens only on loopback, asks nobody for anything, and installs nothing.
OFFLINE = """{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
    ocsp_stapling off
"""


@pytest.fixture
def name():
    return f"localhost:{free_port()}"


@pytest.fixture
def server(tmp_path, name):
    with Server(tmp_path / "data", flags=["--public-url", f"https://{name}/"]) as server:
        yield server
    assert "Traceback" not in server.output


@pytest.fixture
def log(tmp_path, name, server):
    """Starts Caddy, and gives its log."""
    (tmp_path / "Caddyfile").write_text(CADDYFILE.replace("{", OFFLINE, 1))
    variables = {"SNAP_NAME": name, "SNAP_SERVER": f"127.0.0.1:{server.port}"}
    variables |= {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}

    log = tmp_path / "caddy.log"
    with (
        log.open("w") as output,
        subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=variables, stderr=output) as caddy,
    ):
        yield log
        caddy.kill()


async def test_a_game_is_played_over_https_and_no_address_is_logged(tmp_path, name, server, log):
    await until(lambda: "certificate obtained" in log.read_text())
    trust = ssl.create_default_context(cafile=next(tmp_path.rglob("root.crt")))

    async with Site(f"https://{name}", VISITOR, trust, Origin=f"https://{name}") as site:
        assert (await site.get("")).content_type == "text/html"
        assert (await site.post("v1/tables", headers={"Origin": "https://a.test"})).status == 403

        host = await site.game()
        guest = await site.join(host.code)
        assert await host.plays_on()

        await host.send("host", do="count")
        await guest.hear("view", event="count")
        assert (await site.get(f"v1/tables/{host.code}/record")).status == 200

        server.kill()  # left to itself, Caddy logs all that it knows of a request that fails
        assert (await site.get(f"v1/tables/{host.code}/record")).status == 502

    assert VISITOR not in log.read_text()
    assert f"/{host.code}" not in log.read_text()
