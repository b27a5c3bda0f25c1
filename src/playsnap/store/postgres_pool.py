"""A server's connections to PostgreSQL: few of them, and none waited on for long.

They carry no settings and no prepared statements, so a pooler may stand in between.
"""

import asyncio
import logging
import os
import re
import ssl
import sys
from collections.abc import Coroutine
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import Any, Self, TypeVar

import certifi
import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import TupleRow
from psycopg_pool import AsyncConnectionPool

from playsnap.store import StoreError

CONNECTIONS = 10
PATIENCE_S = 3  # a write and a reload may both time out before a page gives up on its socket
UNLESS_THE_URL_SAYS = {
    "application_name": "playsnap",
    "client_encoding": "utf8",
    "connect_timeout": 5,  # for each host
    "target_session_attrs": "read-write",
}
DRIVER = {"autocommit": True, "prepare_threshold": None, "cursor_factory": psycopg.AsyncRawCursor}
OUT_OF_SERVICE = "the database is out of service"  # players read it, so it names no host or user
NEEDS_THREAD = sys.platform == "win32"  # psycopg cannot run on the server's loop there

Result = TypeVar("Result")

log = logging.getLogger(__name__)
logging.getLogger("psycopg.pool").setLevel(logging.ERROR)  # it would repeat itself at every try


class Pool:
    def __init__(self, url: str) -> None:
        self.options = _read(url) | DRIVER
        self._pool = AsyncConnectionPool(
            connection_class=_Connection,
            kwargs=self.options,
            min_size=1,
            max_size=CONNECTIONS,
            reconnect_timeout=1,  # the next statement tries afresh, where backing off takes minutes
            open=False,
        )

    async def open(self) -> None:
        try:
            await apart(self._pool.open(wait=True))
        except asyncio.CancelledError:
            await self.aclose()  # or its workers would hold up the end of the program
            raise

    async def ask(self, statement: str, *arguments: object) -> list[Any]:
        """A statement that takes too long is cancelled, and its connection is counted until then.

        To hang up would not do: a commit that waits for a standby does not notice.
        """
        try:
            async with asyncio.timeout(PATIENCE_S):
                return await apart(self._fetch(statement, arguments))
        except (psycopg.Error, TimeoutError) as error:
            report(describe(error))
            raise StoreError(OUT_OF_SERVICE) from None

    async def renew(self) -> None:
        await apart(self._pool.drain())

    async def aclose(self) -> None:
        await apart(self._pool.close())

    async def _fetch(self, statement: str, arguments: tuple[object, ...]) -> list[Any]:
        db = await self._pool.getconn()
        try:
            answer = await db.execute(statement, arguments, binary=True)
            return [] if answer.rownumber is None else await answer.fetchall()
        except psycopg.errors.ReadOnlySqlTransaction:
            await db.close()  # it may stay so, when a new one would not
            raise
        finally:
            await self._pool.putconn(db)


class _Connection(psycopg.AsyncConnection[TupleRow]):
    @classmethod
    async def connect(cls, *arguments: Any, **options: Any) -> Self:
        """The pool connects in the background, and tells nobody why it cannot."""
        try:
            return await super().connect(*arguments, **options)
        except psycopg.Error as error:
            report(describe(error))
            raise


async def apart(work: Coroutine[Any, Any, Result]) -> Result:
    """A caller that gives up cancels the work, but does not wait for it to wind down."""
    if NEEDS_THREAD:
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, _selector_loop()))

    task = asyncio.create_task(work)
    try:
        return await asyncio.shield(task)
    finally:
        task.cancel()


@cache
def _selector_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.SelectorEventLoop()
    Thread(target=loop.run_forever, name="postgres", daemon=True).start()
    return loop


@cache
def report(fault: str) -> None:
    """Once for each, until the cache is cleared."""
    log.error("PostgreSQL failed: %s", fault)


def describe(error: Exception) -> str:
    """Its first line alone, as the details can quote a row."""
    return str(error).partition("\n")[0] or "it did not answer in time"


def _read(url: str) -> dict[str, Any]:
    # The OpenSSL in psycopg's wheel does not know where `sslrootcert=system` should look.
    os.environ.setdefault("SSL_CERT_FILE", ssl.get_default_verify_paths().cafile or certifi.where())

    # libpq tells what is wrong with a URL by quoting it, and that part may be the password.
    with suppress(psycopg.Error, UnicodeError):
        options: dict[str, Any] = conninfo_to_dict(url)
        if re.fullmatch("[0-9,]*", options.get("port", "")):
            return UNLESS_THE_URL_SAYS | options
    raise StoreError("its URL makes no sense, or has a parameter that libpq does not know")
