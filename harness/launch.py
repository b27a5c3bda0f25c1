"""Starting what a measurement needs: a server in a process, or an asyncio part in a thread."""

import asyncio
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, contextmanager, suppress
from pathlib import Path
from typing import Self, TypeVar

SNAP = ("-m", "playsnap", "serve", "--no-browser")
HURRIED = (str(Path(__file__).with_name("hurried.py")),)
PATIENCE_S = 120

Part = TypeVar("Part")


class Server:
    """`with Server(folder) as server`. After `kill`, `start` brings it back on the same port."""

    def __init__(
        self,
        data: Path,
        port: int = 0,
        flags: Sequence[str] = (),
        program: Sequence[str] = SNAP,
        python: str = sys.executable,
    ) -> None:
        self.data = data
        self.port = port
        self.url = ""  # it ends with a slash
        self._command = [python, *program, "--data", str(data), *flags]
        self._log = data / "server.log"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def output(self) -> str:
        """All that it has printed, over every start."""
        return self._log.read_text(errors="replace")

    def start(self) -> None:
        """Returns once it says that it is ready."""
        self.data.mkdir(parents=True, exist_ok=True)
        with self._log.open("a") as log:
            earlier = len(self.output)
            command = [*self._command, "--port", str(self.port)]
            self.process = subprocess.Popen(command, stdout=log, stderr=log)

        deadline = time.monotonic() + PATIENCE_S
        while not (ready := re.search(r"ready at (\S+:(\d+))\D", self.output[earlier:])):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output[earlier:]}")
            time.sleep(0.005)
        self.url, self.port = f"{ready[1]}/", int(ready[2])

    def kill(self) -> None:
        """As kill -9 does."""
        self.process.kill()
        self.process.wait()

    def stop(self) -> None:
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(10)
        self.kill()


def free_port() -> int:
    """For a program that cannot choose its own."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def in_thread(part: AbstractAsyncContextManager[Part]) -> Iterator[Part]:
    """For synchronous tests: `with in_thread(Proxy(server.port, 300)) as proxy`."""
    entered: Future[Part] = Future()
    finished: Future[None] = Future()

    async def hold() -> None:
        try:
            async with part as value:
                entered.set_result(value)
                await asyncio.wrap_future(finished)
        except Exception as error:
            if entered.done():
                raise
            entered.set_exception(error)

    with ThreadPoolExecutor(1) as thread:
        holding = thread.submit(asyncio.run, hold())
        try:
            yield entered.result(PATIENCE_S)
        finally:
            finished.set_result(None)
            holding.result(PATIENCE_S)
