"""Putting the server together, starting it and stopping it."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing

from aiohttp import web
from aiohttp.http import HttpProcessingError

from playsnap.server import limits, page_routes
from playsnap.server.connections import Connection
from playsnap.server.guards import SERVICE, add_headers, guard
from playsnap.server.routes import routes
from playsnap.server.service import Service
from playsnap.server.settings import Settings
from playsnap.store import StoreError
from playsnap.store.folder import claim
from playsnap.store.sqlite import SqliteStore
from playsnap.voice import MAX_CLIP_BYTES

TIDY_EVERY_S = 60
LAST_RESORT_S = 10  # for a request that goes on even after its connection is cut off
BACKLOG = 1_024  # after a restart, everyone comes back at once
log = logging.getLogger(__name__)


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[Service]:
    """Serves until the block ends. A port of 0 in the settings becomes the one that was free."""
    for library in ("aiohttp.server", "aiohttp.websocket", "asyncio"):
        logging.getLogger(library).addFilter(_without_address)

    async with AsyncExitStack() as stack:
        leave_address = stack.enter_context(claim(settings.data))
        door = stack.enter_context(_bind(settings))
        settings.port = door.getsockname()[1]
        leave_address(str(settings.own_url))

        store = stack.enter_context(closing(SqliteStore(settings.data / "snap.sqlite")))
        service = Service(settings, store)
        stack.callback(service.listener.close)
        stack.callback(service.tables.replayer.close)
        stack.callback(asyncio.create_task(_keep_tidy(service)).cancel)
        stack.callback(asyncio.create_task(_keep_beating(service)).cancel)

        runner = web.AppRunner(_application(service), shutdown_timeout=LAST_RESORT_S)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)

        server = runner.server
        assert server
        listening = await asyncio.get_running_loop().create_server(
            lambda: Connection(server, service),
            sock=door,
            backlog=BACKLOG,
            ssl=settings.tls,
            ssl_handshake_timeout=limits.HELLO_S if settings.tls else None,
        )
        stack.callback(listening.close)
        yield service


def _bind(settings: Settings) -> socket.socket:
    return socket.create_server(
        (settings.host, settings.port),
        family=socket.AF_INET6 if ":" in settings.host else socket.AF_INET,
        dualstack_ipv6=settings.host == "::" and socket.has_dualstack_ipv6(),
    )


def _application(service: Service) -> web.Application:
    app = web.Application(middlewares=[guard], client_max_size=MAX_CLIP_BYTES)
    app[SERVICE] = service
    app.add_routes(routes)
    app.add_routes(page_routes.routes)
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(_hang_up)
    return app


async def _keep_tidy(service: Service) -> None:
    while True:
        try:
            service.tidy()
        except StoreError as error:
            log.error("Old tables could not be forgotten: %s", error)
        await asyncio.sleep(TIDY_EVERY_S)


async def _keep_beating(service: Service) -> None:
    """aiohttp's own heartbeat works only with its own pongs, which no limit counts."""
    while True:
        await asyncio.sleep(limits.HEARTBEAT_S / 2)
        for client in service.clients:
            client.beat()


async def _hang_up(app: web.Application) -> None:
    for runner in app[SERVICE].tables.running.values():
        runner.close()
    for client in app[SERVICE].clients:  # some have yet to say hello
        client.hang_up()


def _without_address(record: logging.LogRecord) -> bool:
    """The libraries name the peer, and log its mistakes. Keep only the tracebacks of our own."""
    record.msg, record.args = "Something went wrong.", ()
    error = record.exc_info and record.exc_info[1]
    peers = HttpProcessingError | web.RequestPayloadError | ConnectionError
    return bool(error) and not isinstance(error, peers)
