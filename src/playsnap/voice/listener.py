"""The recogniser in a process of its own, so that its work and its memory are not the server's."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playsnap.voice.recogniser import Recogniser

MAX_WAITING = 8  # With more clips ahead of it, an answer would miss its roll call anyway.


class Listener:
    """Hears one clip at a time, and starts nothing until the first."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    async def hear(self, pcm: bytes, animals: Sequence[str]) -> str | None:
        """As `Recogniser.hear`, but gives None if the queue is full or the process dies."""
        if self._waiting >= MAX_WAITING:
            return None

        pool = self._pool = self._pool or ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), initializer=_follow_server
        )
        self._waiting += 1

        try:
            return await asyncio.wrap_future(pool.submit(_hear, pcm, animals))
        except BrokenExecutor:
            if pool is self._pool:
                self.close()
            return None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


@cache
def _recogniser() -> "Recogniser":
    from playsnap.voice.recogniser import Recogniser

    return Recogniser()


def _hear(pcm: bytes, animals: Sequence[str]) -> str | None:
    return _recogniser().hear(pcm, animals)


def _follow_server() -> None:
    """Leaves Ctrl-C to the server, and ends when the server does, even if that is killed."""

    def wait() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
