"""`playsnap serve`, which is also what `playsnap` alone does."""

import asyncio
import math
import os
import re
import signal
import ssl
import sys
import threading
import webbrowser
from contextlib import suppress
from importlib import metadata
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

import platformdirs
import segno
import typer
from typer import Option
from yarl import URL

from playsnap.cli.loops import new_loop
from playsnap.cli.options import fail
from playsnap.game.errors import SnapError
from playsnap.server.limits import TABLES
from playsnap.server.settings import Settings
from playsnap.store import StoreError

PORT = 7627
MAX_PORT = 65_535
MAX_URL = 200  # it has to fit a QR code that a phone can read
MAX_TABLES = 500_000  # half of all codes


def _tell_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"playsnap {metadata.version('playsnap')}")
        raise typer.Exit


def serve(
    context: typer.Context,
    port: Annotated[
        int | None,
        Option(min=0, max=MAX_PORT, show_default=f"$PORT, or {PORT}", help="0 takes any free one."),
    ] = None,
    browser: Annotated[bool, Option(help="Open the game in a browser.")] = True,
    lan: Annotated[bool, Option("--lan", help="Let in devices on the same Wi-Fi.")] = False,
    host: Annotated[str | None, Option(help="The IP address to listen on.")] = None,
    public_url: Annotated[
        str | None, Option(help="The address that a proxy serves and invitations carry.")
    ] = None,
    allow_host: Annotated[
        list[str] | None, Option(metavar="NAME", help="Answer to this name too. May be repeated.")
    ] = None,
    data: Annotated[
        Path | None, Option(file_okay=False, help="The folder that tables are kept in.")
    ] = None,
    database: Annotated[
        str | None,
        Option(
            metavar="URL",
            show_default=False,
            help="Keep tables in PostgreSQL instead. Give a URL that has a password in "
            "PLAYSNAP_DATABASE, since ps shows flags.",
        ),
    ] = None,
    max_tables: Annotated[
        int, Option(min=1, max=MAX_TABLES, help="Make no new table while this many are kept.")
    ] = TABLES,
    keep_days: Annotated[float, Option(min=0, help="Forget tables unused for this long.")] = 7,
    tls_cert: Annotated[Path | None, Option(help="Serve https with this certificate.")] = None,
    tls_key: Annotated[Path | None, Option(help="The certificate's private key.")] = None,
    metrics_port: Annotated[
        int | None, Option(min=1, max=MAX_PORT, help="Give Prometheus metrics on this port.")
    ] = None,
    version: Annotated[
        bool, Option("--version", callback=_tell_version, help="Show the version, and stop.")
    ] = False,
) -> None:
    """Serve the game of Snap, and open it in a browser."""
    if context.invoked_subcommand:
        context.default_map = {"serve": context.params}  # for `playsnap --lan serve`
        return
    if math.isnan(keep_days):
        fail("--keep-days must be a number")

    port = _platform_port() if port is None else port
    host = _ip_address(host or ("0.0.0.0" if lan else "127.0.0.1"))
    tls = _tls(tls_cert, tls_key) if tls_cert or tls_key else None
    url = _web_address(public_url) if public_url else None
    names = [_name(name) for name in " ".join(allow_host or []).replace(",", " ").split()]
    database = None if database is None else _database(database)
    folder = Path() if database else _folder(data)
    settings = Settings(
        folder, host, port, url, keep_days, tls, names, database, max_tables, metrics_port
    )

    try:
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(_serve(settings, browser, lan))
    except SnapError as error:
        fail(str(error))
    except StoreError as error:
        fail(f"cannot use the database in {'PostgreSQL' if database else folder}: {error}")
    except OSError as error:
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        fail(f"cannot use {error.filename or f'{host} port {port}'}: {why}")


async def _serve(settings: Settings, browser: bool, lan: bool) -> None:
    from playsnap.server.app import serving  # at the top, it would double every command's start

    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))

    async with serving(settings):
        typer.echo(f"Snap is ready at {settings.own_url} (Ctrl-C stops it)")
        if settings.guest_urls:
            _invite(settings.guest_urls)
            if lan:
                typer.echo("If they cannot, let Python through this computer's firewall.")
        elif lan:
            typer.echo("No other device can reach it: it is listening on no network.")
        if browser:
            _open(settings)
        await stop.wait()


def _platform_port() -> int:
    """Other programs use `PORT` too, so it is read last, and only in order to serve."""
    typed = os.environ.get("PORT", "").strip() or str(PORT)
    if not re.fullmatch("[0-9]{1,5}", typed) or int(typed) > MAX_PORT:
        fail(
            f"the variable PORT must be a number from 0 to {MAX_PORT}, not {typed!r:.40}. "
            "If it is meant for another program, give --port."
        )
    return int(typed)


def _database(typed: str) -> str:
    """A password with a stray @, / or # would be read as a host or a name, and so be shown."""
    if not re.fullmatch(r"postgres(ql)?://([^@/?#]*@)?[^@#]*", url := typed.strip()):
        fail(
            "--database must be like postgresql://user:password@host/name, "
            "with any @, /, ? or # in the password written as %40, %2F, %3F or %23"
        )
    return url


def _folder(data: Path | None) -> Path:
    if re.match("postgres(ql)?:", str(data)):
        fail("--data takes a folder. Give a URL to --database.")
    try:
        return (data or platformdirs.user_data_path("playsnap", appauthor=False)).expanduser()
    except RuntimeError:
        fail("there is no home folder to keep tables in. Name a folder in full with --data.")


def _invite(urls: list[URL]) -> None:
    typer.echo(f"Other devices can open {' or '.join(map(str, urls))}")
    # The compact form is drawn in block characters, which not every encoding has.
    segno.make_qr(str(urls[0])).terminal(compact=sys.stdout.encoding.lower() == "utf-8")
    sys.stdout.flush()


def _open(settings: Settings) -> None:
    if sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        here = f"{settings.own_url.host_subcomponent}:{settings.port}"
        forward = f"ssh -L {settings.port}:{here} THIS-MACHINE"
        typer.echo(f"There is no display here. On your own computer, run: {forward}")
    else:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[str(settings.own_url)], daemon=True).start()


def _ip_address(typed: str) -> str:
    try:
        return str(ip_address("127.0.0.1" if typed == "localhost" else typed))
    except ValueError:
        fail(f"--host must be an IP address of this computer, such as 0.0.0.0, not {typed!r}")


def _web_address(typed: str) -> URL:
    try:
        url = URL(typed.strip())
        is_plain = url.host and not (url.user or url.query or url.fragment)
    except ValueError:
        is_plain = False

    if not is_plain or url.scheme not in ("http", "https") or len(str(url)) > MAX_URL:
        fail(f"--public-url must be like https://example.org/snap/, not {typed!r:.80}")
    return url


def _name(typed: str) -> URL:
    try:
        url = URL(typed if "//" in typed else f"//{typed}")
    except ValueError:
        url = URL()

    if not re.fullmatch(r"[\w.-]+", url.raw_host or ""):
        fail(f"--allow-host must be one whole name, such as snap.home, not {typed!r:.80}")
    return url


def _tls(cert: Path | None, key: Path | None) -> ssl.SSLContext:
    if not cert:
        fail("--tls-key needs --tls-cert as well")

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(cert, key)
    except OSError as error:
        why = "they are not a pair in PEM form" if type(error) is ssl.SSLError else error.strerror
        fail(f"cannot use the certificate {cert} with the key {key or 'in it'}: {why}")
    return context
