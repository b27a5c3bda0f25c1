"""A PostgreSQL of our own, on loopback, with its default settings."""

import os
import re
import shutil
import signal
import subprocess
import time
from itertools import count
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

from harness.launch import PATIENCE_S, free_port

MANUAL = Path(__file__).parents[1] / "docs/several-servers.md"
PASSWORD = "a-long-secret"
USER = "nobody" if os.geteuid() == 0 else None  # it will not run as root


def program(name: str) -> str:
    """Debian keeps the server's programs off the path."""
    return str(max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=name))


class Postgres:
    """`with Postgres() as postgres`. After `crash`, `start` brings it back on the same port."""

    def __enter__(self) -> Self:
        self.port = free_port()
        self._numbers = count()
        self._folder = Path(mkdtemp())
        (self._folder / "password").write_text(PASSWORD)
        if USER:
            shutil.chown(self._folder, USER)

        flags = "-D data -U postgres --pwfile password -A scram-sha-256 -E UTF8 --no-locale -N"
        made = self._run("initdb", *flags.split()).wait()
        assert made == 0, self._log
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        earlier, deadline = len(self._log), time.monotonic() + 2 * PATIENCE_S
        flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = self._run("postgres", *flags)

        while "ready to accept connections" not in self._log[earlier:]:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.crash()
                raise RuntimeError(f"PostgreSQL did not start:\n{self._log[earlier:]}")
            time.sleep(0.01)

    def crash(self) -> None:
        """It writes nothing more, and must recover when it next starts."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def new_database(self) -> str:
        """An empty one, made as the manual says. Gives its URL."""
        name = f"snap_{next(self._numbers)}"
        (statements,) = re.findall(r"```sql\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
        self.execute(self._url("postgres"), statements.replace("snap", name))
        return self._url(name)

    def execute(self, url: str, statements: str) -> str:
        command = [program("psql"), "-XAtq", "-v", "ON_ERROR_STOP=1", url]
        return subprocess.check_output(command, input=statements, text=True).strip()

    @property
    def _log(self) -> str:
        return (self._folder / "log").read_text()

    def _url(self, name: str) -> str:
        return f"postgresql://{name}:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def _run(self, name: str, *flags: str) -> subprocess.Popen[bytes]:
        with (self._folder / "log").open("a") as log:
            command = [program(name), *flags]
            return subprocess.Popen(command, cwd=self._folder, user=USER, stdout=log, stderr=log)
