"""Putting the server together, starting it and stopping it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from aiohttp import web
from aiohttp.http import HttpProcessingError

from playsnap.server.guards import HOUSE, guard
from playsnap.server.house import House
from playsnap.server.routes import routes
from playsnap.server.settings import Settings
from playsnap.store import Store, StoreError
from playsnap.voice import MAX_CLIP_BYTES

TIDY_EVERY_S = 60
log = logging.getLogger(__name__)


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[House]:
    """Serves until the block ends. A port of 0 in the settings becomes the one that was free."""
    settings.data.mkdir(parents=True, exist_ok=True)
    with closing(Store(settings.data / "snap.sqlite")) as store:
        app = web.Application(middlewares=[guard], client_max_size=MAX_CLIP_BYTES + 1)
        app[HOUSE] = house = House(settings, store)
        app.add_routes(routes)
        app.on_shutdown.append(_hang_up)

        log.addFilter(_without_address)
        runner = web.AppRunner(
            app, access_log=None, logger=log, keepalive_timeout=30, shutdown_timeout=3
        )
        await runner.setup()
        tidying = asyncio.create_task(_keep_tidy(house))
        try:
            await web.TCPSite(
                runner, settings.host, settings.port, ssl_context=settings.tls
            ).start()
            settings.port = runner.addresses[0][1]
            yield house
        finally:
            tidying.cancel()
            await runner.cleanup()
            house.listener.close()


async def _keep_tidy(house: House) -> None:
    while True:
        try:
            house.tidy()
        except StoreError as error:
            logging.error("Old tables could not be forgotten: %s", error)
        await asyncio.sleep(TIDY_EVERY_S)


async def _hang_up(app: web.Application) -> None:
    for line in app[HOUSE].lines:
        line.hang_up()


def _without_address(record: logging.LogRecord) -> bool:
    """aiohttp names the peer in its errors, and counts a peer's bad HTTP as one of them."""
    record.msg, record.args = "A request failed.", ()
    error = record.exc_info and record.exc_info[1]
    return not isinstance(error, HttpProcessingError | ConnectionError)
