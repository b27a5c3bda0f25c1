"""`playsnap serve`, which is also what `playsnap` alone does."""

import asyncio
import errno
import os
import signal
import ssl
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import platformdirs
import segno
import typer
from typer import Option
from yarl import URL

from playsnap.cli.options import fail
from playsnap.server.settings import Settings
from playsnap.store import StoreError

DATA = platformdirs.user_data_path("playsnap", appauthor=False)


def serve(
    context: typer.Context,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 7627,
    browser: Annotated[bool, Option(help="Open the game in a browser.")] = True,
    lan: Annotated[bool, Option("--lan", help="Let in devices on the same Wi-Fi.")] = False,
    host: Annotated[str | None, Option(help="The address to listen on.")] = None,
    public_url: Annotated[
        str | None, Option(help="The address that a proxy serves and invitations carry.")
    ] = None,
    data: Annotated[Path, Option(help="The folder that tables are kept in.")] = DATA,
    keep_days: Annotated[float, Option(min=0, help="Forget tables unused for this long.")] = 7,
    tls_cert: Annotated[Path | None, Option(help="Serve https with this certificate.")] = None,
    tls_key: Annotated[Path | None, Option(help="The certificate's private key.")] = None,
) -> None:
    """Serve the game of Snap, and open it in a browser."""
    if context.invoked_subcommand:
        return

    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    tls = _tls(tls_cert, tls_key) if tls_cert or tls_key else None
    url = _web_address(public_url) if public_url else None
    settings = Settings(data.expanduser(), host, port, url, keep_days, tls)

    if sys.platform == "win32":
        from asyncio import run
    else:
        from uvloop import run

    try:
        with suppress(KeyboardInterrupt):
            run(_serve(settings, browser))
    except StoreError as error:
        fail(f"cannot use the database in {data}: {error}")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"port {port} is busy. Is Snap running already? Choose another with --port.")
        fail(f"cannot use {error.filename or f'{host} port {port}'}: {error.strerror}")


async def _serve(settings: Settings, browser: bool) -> None:
    from playsnap.server.app import serving

    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))

    async with serving(settings):
        typer.echo(f"Snap is ready at {settings.own_url} (Ctrl-C stops it)")
        if settings.guest_urls:
            typer.echo(f"Other devices can open {' or '.join(map(str, settings.guest_urls))}")
            segno.make_qr(str(settings.guest_urls[0])).terminal(compact=True)
            sys.stdout.flush()
        if browser:
            _open(settings)
        await stop.wait()


def _open(settings: Settings) -> None:
    if sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        forward = f"ssh -L {settings.port}:127.0.0.1:{settings.port} THIS-MACHINE"
        typer.echo(f"There is no display here. On your own computer, run: {forward}")
    else:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[str(settings.own_url)], daemon=True).start()


def _web_address(typed: str) -> URL:
    url = URL()
    with suppress(ValueError):
        url = URL(typed.strip())
    if url.scheme not in ("http", "https") or not url.host:
        fail(f"--public-url must be an address such as https://example.org/snap/, not {typed!r}")
    return url


def _tls(cert: Path | None, key: Path | None) -> ssl.SSLContext:
    if not cert:
        fail("--tls-key needs --tls-cert as well")

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(cert, key)
    except OSError as error:
        fail(f"cannot use the certificate {cert} with the key {key or 'in it'}: {error.strerror}")
    return context
