"""The event loop that the server runs on: uvloop, or on Windows asyncio's own, with one mend."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from socket import socket
from typing import Any

NETNAME_DELETED = 64  # what Windows calls a connection that was reset before it was accepted


async def accept_next(accept: Callable[[socket], Awaitable[Any]], door: socket) -> Any:
    """Pass over guests who hang up in the doorway.

    Windows' proactor loop takes such an error for the listening socket's own, and closes that for
    good (CPython issue 93821). Its selector loop is no way out, as that fails at 512 sockets.
    """
    while True:
        try:
            return await accept(door)
        except OSError as error:
            is_deleted = getattr(error, "winerror", None) == NETNAME_DELETED
            if not (is_deleted or isinstance(error, ConnectionError)):
                raise


if sys.platform == "win32":

    class Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket) -> asyncio.Future[Any]:
            return asyncio.create_task(accept_next(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(Proactor())

else:
    import resource

    def new_loop() -> asyncio.AbstractEventLoop:
        import uvloop

        # The usual soft limit, 1,024 open files, would be reached long before our own.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))
        return uvloop.new_event_loop()
