"""The very nginx block and systemd command of docs/hosting.md."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from harness.launch import Server, free_port
from playsnap.server import limits
from playsnap.voice import MAX_CLIP_BYTES
from tests.server.client import Site, until
from tests.server.test_routes import PAGE

pytestmark = pytest.mark.slow

HOSTING = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
ORIGIN = "https://example.org"  # only ever a header: every connection is to loopback
CONFIG = """
    daemon off;
    master_process off;
    pid nginx.pid;
    error_log error.log warn;
    events {{}}
    http {{
        client_body_temp_path bodies; proxy_temp_path .; fastcgi_temp_path .;
        uwsgi_temp_path .; scgi_temp_path .;
        access_log access.log;
        server {{ listen 127.0.0.1:{port}; {block} }}
    }}
"""


@pytest.fixture
def server(tmp_path):
    command = shlex.split(re.search(r"ExecStart=\S+ serve (.*)", HOSTING)[1])
    del command[command.index("--data") : command.index("--data") + 2]
    command += ["--public-url", re.search(r"`--public-url (\S+/games/snap/)`", HOSTING)[1]]

    with Server(tmp_path / "data", flags=command) as server:
        yield server
    assert "Traceback" not in server.output


@pytest.fixture
def nginx(tmp_path, server):
    block = re.search(r"```nginx\n(.*?)```", HOSTING, re.DOTALL)[1]
    block, port = block.replace(":7627", f":{server.port}"), free_port()
    (tmp_path / "nginx.conf").write_text(CONFIG.format(port=port, block=block))

    program = shutil.which("nginx") or "/usr/sbin/nginx"
    flags = ["-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen([program, *flags]) as process:
        yield f"http://127.0.0.1:{port}/games/snap/"
        process.terminate()


@pytest.fixture
async def site(nginx, tmp_path):
    await until((tmp_path / "nginx.pid").exists)
    async with Site(nginx, Host="example.org", Origin=ORIGIN) as site:
        yield site


async def test_it_serves_under_the_sub_path_however_the_host_is_named_and_no_other_site(site):
    for path in ("", "123456", "123456/", "123456.", "123456//"):
        response = await site.get(path)
        assert await response.read() == PAGE
        assert "Content-Security-Policy" in response.headers
        assert "Content-Encoding" in response.headers

    async with site.session.get(site.root, allow_redirects=False) as response:
        assert response.headers["Location"].endswith("/games/snap/")

    assert (await site.post("v1/tables", headers={"Origin": "https://other.test"})).status == 403

    # No header names the host, as under HTTP/3, which Debian's nginx is too old to speak.
    async with site.tcp() as (reader, writer):
        writer.write(b"GET http://example.org/games/snap/health HTTP/1.0\r\n\r\n")
        assert (await reader.read()).startswith(b"HTTP/1.1 200")


async def test_a_game_is_played_through_it(site, tmp_path):
    host = await site.game()
    assert host.welcome["invitation"].startswith(f"{ORIGIN}/games/snap/{host.code}#key=")
    guest = await site.join(host.code)
    assert await host.plays_on()

    await host.send("host", do="count")
    await guest.hear("view", event="count")
    record = await site.get(f"v1/tables/{host.code}/record", token=host.token)
    assert (await record.json())["moves"][-1] == "count"
    assert await site.health() == {"tables": 1, "sockets": 2}
    assert not (tmp_path / "access.log").read_text()


async def test_no_address_or_code_is_logged_when_things_fail(site, server, tmp_path):
    async with Site(site.url, "127.0.0.2", Host="example.org") as visitor:
        host = await visitor.game()
        too_long = {"Content-Length": str(2 * limits.CALL_BYTES)}
        assert (await visitor.post(f"v1/tables/{host.code}/hear", headers=too_long)).status == 413

    async with Site(site.url, "127.0.0.2", Host="example.org") as visitor:
        await visitor.join(host.code, host.token)
        server.kill()
        for path in (host.code, f"v1/tables/{host.code}/socket"):
            assert (await visitor.get(path)).status == 502

    for log in ("access.log", "error.log"):
        assert not re.search(rf"127\.0\.0\.2|{host.code}", (tmp_path / log).read_text())


async def test_a_clip_of_sound_is_not_put_on_the_disk(site, tmp_path):
    host = await site.host()
    (tmp_path / "bodies").rmdir()  # nginx now answers 500 if it tries
    response = await site.post(f"v1/tables/{host.code}/hear", data=bytes(MAX_CLIP_BYTES))
    assert "Content-Security-Policy" in response.headers  # so it is Snap that answered


async def test_limits_follow_the_visitor_and_not_the_proxy(site):
    tries = range(limits.NEW_TABLES.burst + 10)
    made = [await site.post("v1/tables", headers={"X-Forwarded-For": f"::{n}"}) for n in tries]
    assert made[-1].status == 429

    async with Site(site.url, "127.0.0.2", Host="example.org") as elsewhere:
        assert await elsewhere.new_table()
