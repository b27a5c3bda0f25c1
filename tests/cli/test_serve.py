"""`playsnap serve`. Every server that really starts listens on loopback."""

import os
import signal
import socket
import sqlite3
import ssl
import subprocess
import sys
import tomllib
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest
from typer.testing import CliRunner

from harness.launch import Server
from playsnap.cli import app
from tests.server.client import Site, until

serve = import_module("playsnap.cli.serve")  # in the package, its function has taken the name
PLAYSNAP = ("-m", "playsnap")


@pytest.fixture
def asked(monkeypatch):
    """Gives the settings and the choice of browser that some arguments lead to, and serves not."""
    monkeypatch.delenv("PORT", raising=False)

    def asked(*arguments):
        calls = []

        async def note(settings, browser, lan):
            calls.append((settings, browser))

        monkeypatch.setattr(serve, "_serve", note)
        assert CliRunner().invoke(app, arguments).exit_code == 0
        (call,) = calls
        return call

    return asked


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tls")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 "
        "-subj /CN=Snap -addext subjectAltName=IP:127.0.0.1 -out cert.pem -keyout key.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return str(folder / "cert.pem"), str(folder / "key.pem")


def refusal(data, *flags):
    command = [sys.executable, *PLAYSNAP, "--no-browser", "--port", "0", "--data", data, *flags]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode
    (line,) = result.stderr.splitlines()
    assert line.startswith("playsnap: ")
    return line


def test_alone_it_serves_on_loopback_and_opens_the_browser(asked):
    settings, browser = asked()
    assert (settings.host, settings.port, settings.keep_days) == ("127.0.0.1", 7627, 7)
    assert settings.data.name == "playsnap"
    assert browser


@pytest.mark.parametrize("arguments", [["--lan"], ["--lan", "serve"], ["serve", "--lan"]])
def test_lan_counts_wherever_it_stands(asked, arguments):
    settings, _ = asked(*arguments)
    assert settings.host == "0.0.0.0"


def test_flags_on_both_sides_of_serve_are_joined(asked, tmp_path):
    before = ["--no-browser", "--port", "1", "--data", str(tmp_path)]
    settings, browser = asked(*before, "serve", "--port", "2", "--keep-days", "0.5")
    assert (browser, settings.port, settings.data, settings.keep_days) == (False, 2, tmp_path, 0.5)


@pytest.mark.parametrize("command", [[], ["serve"]])
def test_a_variable_stands_in_for_a_flag(asked, monkeypatch, tmp_path, command):
    variables = {"PORT": "1", "BROWSER": "no", "LAN": "1", "DATA": str(tmp_path), "KEEP_DAYS": ""}
    for name, value in (variables | {"VERSION": "1.2.3", "ALLOW_HOST": "a.home, b.home"}).items():
        monkeypatch.setenv(f"PLAYSNAP_{name}", value)

    settings, browser = asked(*command)
    assert (settings.port, settings.host, settings.data) == (1, "0.0.0.0", tmp_path)
    assert (browser, settings.keep_days) == (False, 7)
    assert [name.host for name in settings.names] == ["a.home", "b.home"]
    assert asked("--port", "2", *command)[0].port == asked(*command, "--port", "2")[0].port == 2


@pytest.mark.parametrize(
    "arguments",
    [
        ["postgresql://snap:hush@db.test/snap"],
        ["serve", "postgresql://snap:hush@db.test/snap"],
        ["--data", "postgresql://snap:hush@db.test/snap"],
        ["--database", "mysql://snap:hush@db.test/snap"],
        ["--database", "postgresql://snap:p@hush@db.test/snap"],
        ["--database", "postgresql://snap:1/hush@db.test/snap"],
        ["--database", "postgresql://snap:hush@db.test/snap", "serve", "--help"],
    ],
)
def test_a_databases_password_is_never_shown(monkeypatch, arguments):
    monkeypatch.delattr(serve, "_serve")
    result = CliRunner().invoke(app, arguments)

    assert result.output.startswith("playsnap: ") or "Usage" in result.output
    assert "hush" not in result.output


def test_a_bad_variable_is_named(monkeypatch):
    monkeypatch.delattr(serve, "_serve")
    monkeypatch.setenv("PLAYSNAP_PORT", "tcp://snap:7627")
    assert "PLAYSNAP_PORT" in CliRunner().invoke(app, ["serve"]).stderr


@pytest.mark.parametrize("command", [[], ["serve"]])
@pytest.mark.parametrize(
    ("platforms", "ours", "flags", "port"),
    [
        ("8080", "", [], 8080),
        (" 8080\r", "", [], 8080),
        ("", "", [], 7627),
        ("8080", "1", [], 1),
        ("8080", "7627", [], 7627),
        ("8080", "1", ["--port", "2"], 2),
        ("8080", "", ["--port", "0"], 0),
        ("/dev/ttyUSB0", "1", [], 1),
        ("/dev/ttyUSB0", "", ["--port", "2"], 2),
    ],
)
def test_a_platforms_port_comes_after_our_own_and_opens_no_network(
    asked, monkeypatch, command, platforms, ours, flags, port
):
    monkeypatch.setenv("PORT", platforms)
    monkeypatch.setenv("PLAYSNAP_PORT", ours)
    settings, _ = asked(*flags, *command)
    assert (settings.host, settings.port) == ("127.0.0.1", port)


@pytest.mark.parametrize("port", ["http", "65536", "-1", "80.0", "²", "8\n0", "9" * 5_000], ids=len)
def test_a_bad_platforms_port_is_named_and_stops_only_the_server(monkeypatch, port):
    monkeypatch.delattr(serve, "_serve")
    monkeypatch.setenv("PORT", port)

    (line,) = CliRunner().invoke(app, []).stderr.splitlines()
    assert line.startswith("playsnap: the variable PORT must be a number")
    assert CliRunner().invoke(app, ["rules"]).exit_code == 0


def test_a_name_is_read_as_people_type_it(asked):
    settings, _ = asked("--allow-host", "Snap.Home", "--allow-host", "http://küche.home:7627/")
    assert [name.host for name in settings.names] == ["snap.home", "küche.home"]


def test_it_tells_its_version():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    result = CliRunner().invoke(app, ["--version"])
    assert (result.exit_code, result.output) == (0, f"playsnap {project['version']}\n")


@pytest.mark.slow
async def test_it_opens_the_browser_at_its_address(tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", ":none")
    monkeypatch.setenv("BROWSER", "echo opened %s")
    with Server(tmp_path, program=PLAYSNAP) as server:
        await until(lambda: "opened" in server.output)
        assert f"opened {server.url.removesuffix('/')}" in server.output


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
async def test_with_no_display_it_says_how_to_forward_the_port(tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    with Server(tmp_path, program=PLAYSNAP) as server:
        await until(lambda: "no display" in server.output)
        assert f"ssh -L {server.port}:127.0.0.1:{server.port}" in server.output


@pytest.mark.slow
@pytest.mark.parametrize(("encoding", "ink"), [("utf-8", "█"), ("ascii", "\x1b[7m")])
def test_the_invitation_is_shown_with_a_qr_code(tmp_path, monkeypatch, encoding, ink):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    with Server(tmp_path, flags=["--public-url", "https://snap.test/games/snap"]) as server:
        pass
    assert "Other devices can open https://snap.test/games/snap/\n" in server.output
    assert ink in server.output


@pytest.mark.slow
def test_lan_on_loopback_says_that_nobody_can_come(tmp_path):
    with Server(tmp_path, flags=["--lan", "--host", "127.0.0.1"]) as server:
        pass
    assert "No other device can reach it" in server.output


@pytest.mark.slow
async def test_ctrl_c_ends_it_cleanly_in_mid_game(tmp_path):
    # A shell's background job ignores Ctrl-C, and the server would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with Server(tmp_path) as server:
        async with Site(server.url) as site:
            host = await site.game()
            server.process.send_signal(signal.SIGINT)
            await host.last_words()

        assert server.process.wait(30) == 0
        assert len(server.output.splitlines()) == 1


@pytest.mark.slow
def test_a_busy_port_gets_a_plain_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        for flag in ("--port", "--metrics-port"):
            why = f"port {port} is busy. Choose another with {flag}."
            assert why in refusal(tmp_path, flag, str(port))


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--port", "70000"], "--port"),
        (["--lann"], "--lan"),
        (["--host", "kitchen"], "IP address"),
        (["--public-url", "snap.test/games"], "--public-url must be like"),
        (["--allow-host", "*.home"], "one whole name"),
        (["--allow-host", "snap.home:door"], "one whole name"),
        (["--keep-days", "nan"], "--keep-days"),
        (["--tls-key", "key.pem"], "needs --tls-cert"),
        (["--tls-cert", "missing.pem"], "missing.pem"),
        (["--tls-cert", __file__], "PEM"),
    ],
)
def test_a_bad_flag_gets_one_line(monkeypatch, flags, why):
    monkeypatch.delattr(serve, "_serve")  # if a flag is let through, nothing is served
    result = CliRunner().invoke(app, flags)

    assert result.exit_code
    (line,) = result.stderr.splitlines()
    assert line.startswith("playsnap: ")
    assert why in line


@pytest.mark.slow
def test_a_folder_that_cannot_be_made_gets_one_line():
    assert "cannot use" in refusal(f"{os.devnull}/snap")


@pytest.mark.slow
def test_a_database_that_it_cannot_use_gets_one_line(tmp_path):
    with closing(sqlite3.connect(tmp_path / "snap.sqlite")) as db:
        db.execute("PRAGMA user_version = 99")
    assert "newer Snap" in refusal(tmp_path)

    (tmp_path / "snap.sqlite").write_text("A shopping list. " * 20)
    assert "put a backup in its place" in refusal(tmp_path)


@pytest.mark.slow
async def test_with_a_certificate_it_serves_https_only(tmp_path, pair):
    cert, key = pair
    with Server(tmp_path, flags=["--tls-cert", cert, "--tls-key", key]) as server:
        assert server.url.startswith("https://")
        async with Site(server.url, ssl=ssl.create_default_context(cafile=cert)) as site:
            async with site.tcp() as (reader, writer):
                writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
                assert not (await reader.read()).startswith(b"HTTP")

            assert (await site.get("")).content_type == "text/html"
            assert await (await site.game()).plays_on()
    assert len(server.output.splitlines()) == 1


@pytest.mark.slow
def test_a_folder_has_one_server_until_that_ends_in_any_way(tmp_path):
    with Server(tmp_path) as first:
        where = f"already running at {first.url.removesuffix('/')}"
        assert where in refusal(tmp_path, "--port", str(first.port))

        first.kill()
        first.start()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it takes the user out of the password file")
async def test_with_no_home_it_needs_only_a_data_folder(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    homeless = "import pwd; pwd.getpwuid = {}.__getitem__; import playsnap.__main__ as m; m.main()"

    with Server(tmp_path, program=["-c", homeless, "--no-browser"]) as server:
        async with Site(server.url) as site:
            assert (await site.get("page/catalogue")).status == 200

    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    assert "--data" in CliRunner().invoke(app, ["--no-browser"]).stderr
    assert "XDG_CACHE_HOME" in CliRunner().invoke(app, ["fetch-words"]).stderr
