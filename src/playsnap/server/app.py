"""Putting the server together, starting it and stopping it."""

import asyncio
import errno
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError

from playsnap.game.errors import SnapError
from playsnap.runner import cannot_save
from playsnap.server import limits, page_routes, photos
from playsnap.server.connections import Connection
from playsnap.server.guards import SERVICE, add_headers, guard
from playsnap.server.routes import routes
from playsnap.server.service import Service
from playsnap.server.settings import Settings
from playsnap.store import StoreError
from playsnap.store.database import Database
from playsnap.store.folder import claim
from playsnap.store.sqlite import SqliteStore
from playsnap.table.views import Refusal
from playsnap.voice import MAX_CLIP_BYTES

TIDY_EVERY_S = 60
CHECK_EVERY_S = 1  # the longest that a resting table is at two servers
LAST_RESORT_S = 10  # for a request that goes on even after its connection is cut off
BACKLOG = 1_024  # after a restart, everyone comes back at once
log = logging.getLogger(__name__)


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[Service]:
    """Serves until the block ends. A port of 0 in the settings becomes the one that was free."""
    for library in ("aiohttp.server", "aiohttp.websocket", "asyncio"):
        logging.getLogger(library).addFilter(_without_address)

    async with AsyncExitStack() as stack:
        # A second server on one folder hears of that, and not of the busy port.
        leave_address = None if settings.database else stack.enter_context(claim(settings.data))
        listener = stack.enter_context(_bind(settings.host, settings.port, "--port"))
        settings.port = listener.getsockname()[1]
        if leave_address:
            leave_address(str(settings.own_url))

        store = await stack.enter_async_context(aclosing(await _open_database(settings)))
        service = Service(settings, store)
        stack.callback(service.listener.close)
        stack.callback(asyncio.create_task(_keep_tidy(service)).cancel)
        stack.callback(asyncio.create_task(_keep_beating(service)).cancel)
        stack.callback(asyncio.create_task(_keep_checking(service)).cancel)

        if settings.metrics_port is not None:
            from playsnap.server.metrics import serving_metrics  # most servers need not load it

            metrics_listener = stack.enter_context(
                _bind(settings.host, settings.metrics_port, "--metrics-port")
            )
            settings.metrics_port = metrics_listener.getsockname()[1]
            await stack.enter_async_context(serving_metrics(service, metrics_listener))

        runner = web.AppRunner(_application(service), shutdown_timeout=LAST_RESORT_S)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)

        server = runner.server
        assert server
        listening = await asyncio.get_running_loop().create_server(
            lambda: Connection(server, service),
            sock=listener,
            backlog=BACKLOG,
            ssl=settings.tls,
            ssl_handshake_timeout=limits.HELLO_S if settings.tls else None,
        )
        stack.callback(listening.close)
        yield service


def _bind(host: str, port: int, flag: str) -> socket.socket:
    try:
        return socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SnapError(f"port {port} is busy. Choose another with {flag}.") from None
        raise


async def _open_database(settings: Settings) -> Database:
    if not settings.database:
        return SqliteStore(settings.data / "snap.sqlite")

    try:
        from playsnap.store.postgres import PostgresStore
    except ModuleNotFoundError:
        raise SnapError(
            '--database needs an extra. In the checkout: pip install ".[postgres]"'
        ) from None
    return await PostgresStore.connect(settings.database)


def _application(service: Service) -> web.Application:
    app = web.Application(middlewares=[guard], client_max_size=MAX_CLIP_BYTES)
    app[SERVICE] = service
    app.add_routes(routes)
    app.add_routes(page_routes.routes)
    app.add_routes(photos.routes)
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(_shut_down)
    return app


async def _keep_tidy(service: Service) -> None:
    while True:
        try:
            await service.tidy()
        except StoreError as error:
            log.error("Old tables could not be forgotten: %s", error)
        await asyncio.sleep(TIDY_EVERY_S)


async def _keep_checking(service: Service) -> None:
    while True:
        await asyncio.sleep(CHECK_EVERY_S)
        try:
            await service.tables.store.probe()
            await service.tables.check()
        except StoreError as error:
            if service.tables.store.is_lost:  # another server may be able to save these tables
                _hang_up(service, cannot_save(error))


async def _keep_beating(service: Service) -> None:
    """aiohttp's own heartbeat works only with its own pongs, which no limit counts."""
    while True:
        await asyncio.sleep(limits.HEARTBEAT_S / 2)
        for client in service.clients:
            client.beat()


async def _shut_down(app: web.Application) -> None:
    _hang_up(app[SERVICE])


def _hang_up(service: Service, why: Refusal | None = None) -> None:
    for client in service.clients:  # some have yet to say hello
        client.hang_up(why)
    for runner in service.tables.running.values():
        runner.close()


def _without_address(record: logging.LogRecord) -> bool:
    """The libraries name the peer, and log its mistakes. Keep only the tracebacks of our own."""
    record.msg, record.args = "Something went wrong.", ()
    error = record.exc_info and record.exc_info[1]
    peers = HttpProcessingError | web.RequestPayloadError | ConnectionError
    return bool(error) and not isinstance(error, peers)
