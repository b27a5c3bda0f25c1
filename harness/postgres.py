"""A PostgreSQL of our own, on loopback, with its default settings."""

import os
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

from harness.launch import PATIENCE_S, free_port

MANUAL = Path(__file__).parents[1] / "docs/several-servers.md"
PASSWORD = "a-long-secret"
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 "
    "-subj /CN=127.0.0.1 -out - -keyout -"
)
USER = "nobody" if os.geteuid() == 0 else None  # it will not run as root


def program(name: str) -> str:
    """Debian keeps the server's programs off the path."""
    found = [*Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), *Path("/usr/sbin").glob(name)]
    return str(max(found, default=name))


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
        earlier = len(self._log)
        flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = self._run("postgres", *flags)
        self._wait_for(self.process, "ready to accept connections", earlier)

    def crash(self) -> None:
        """It writes nothing more, and must recover when it next starts."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def new_database(self) -> str:
        """An empty one, made as the manual says. Gives its URL."""
        name = f"snap_{next(self._numbers)}"
        (statements,) = re.findall(r"```sql\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
        self.administer(statements.replace("snap", name))
        return self._url(name)

    def administer(self, statements: str) -> str:
        return self.execute(self._url("postgres"), statements)

    def configure(self, **settings: str) -> None:
        orders = [f"ALTER SYSTEM SET {name} = '{value}';" for name, value in settings.items()]
        before = self.administer("SELECT pg_conf_load_time()")
        self.administer("".join(orders) + "SELECT pg_reload_conf()")
        while self.administer("SELECT pg_conf_load_time()") == before:
            time.sleep(0.01)

    def offer_tls(self) -> Path:
        """Gives its certificate, which nobody has signed."""
        pair = self._folder / "pair.pem"
        pair.write_bytes(subprocess.run(CERTIFY.split(), check=True, capture_output=True).stdout)
        pair.chmod(0o600)
        if USER:
            shutil.chown(pair, USER)
        self.configure(ssl="on", ssl_cert_file=str(pair), ssl_key_file=str(pair))
        return pair

    @contextmanager
    def pooler(self, url: str) -> Iterator[str]:
        """PgBouncer, which passes two connections round between transactions. Gives its URL."""
        name, port = url.rpartition("/")[2], free_port()
        (self._folder / "users").write_text(f'"{name}" "{PASSWORD}"')
        (self._folder / "pooler.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = scram-sha-256\nauth_file = users\n"
            "pool_mode = transaction\ndefault_pool_size = 2\n"
        )
        with self._run("pgbouncer", "pooler.ini") as process:
            try:
                self._wait_for(process, f"listening on 127.0.0.1:{port}")
                yield url.replace(f":{self.port}/", f":{port}/")
            finally:
                process.kill()

    def execute(self, url: str, statements: str) -> str:
        command = [program("psql"), "-XAtq", "-v", "ON_ERROR_STOP=1", url]
        return subprocess.check_output(command, input=statements, text=True).strip()

    @property
    def _log(self) -> str:
        return (self._folder / "log").read_text()

    def _wait_for(self, process: subprocess.Popen[bytes], words: str, earlier: int = 0) -> None:
        deadline = time.monotonic() + 2 * PATIENCE_S
        while words not in self._log[earlier:]:
            if process.poll() is not None or time.monotonic() > deadline:
                process.send_signal(signal.SIGQUIT)
                raise RuntimeError(f"It did not start:\n{self._log[earlier:]}")
            time.sleep(0.01)

    def _url(self, name: str) -> str:
        return f"postgresql://{name}:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def _run(self, name: str, *flags: str) -> subprocess.Popen[bytes]:
        with (self._folder / "log").open("a") as log:
            command = [program(name), *flags]
            return subprocess.Popen(command, cwd=self._folder, user=USER, stdout=log, stderr=log)
