"""The set-up of docs/several-servers.md on loopback: HAProxy, and servers that share a database."""

import csv
import re
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self

from yarl import URL

from harness.launch import PATIENCE_S, SNAP, Server, free_port
from harness.postgres import CERTIFY, PASSWORD, Postgres

CONFIG = Path(__file__).parents[1] / "deploy/haproxy.cfg"


class Cluster:
    """Its `url` is https, with a certificate that nobody has signed."""

    def __init__(
        self, folder: Path, postgres: Postgres, program: Sequence[str] = SNAP, check_ms: int = 0
    ) -> None:
        """Given `check_ms`, HAProxy checks health that often, and not as its file says."""
        self.postgres = postgres
        self.database = postgres.new_database()
        self.servers: dict[str, Server] = {}  # by HAProxy's name for each
        self.port = free_port()
        self.url = f"https://127.0.0.1:{self.port}/"
        self._folder = folder
        self._program = program
        self._check_ms = check_ms

    def __enter__(self) -> Self:
        with ExitStack() as self._stack:
            with ThreadPoolExecutor() as together:
                list(together.map(self._start_server, ["snap1", "snap2"]))
            self._start_haproxy()
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @property
    def output(self) -> str:
        """All that the servers and HAProxy have printed."""
        logs = [server.output for server in self.servers.values()]
        return "".join([*logs, (self._folder / "haproxy.log").read_text()])

    def add_server(self) -> None:
        """Give it a line in the file, and reload HAProxy as systemd does."""
        self._start_server(name := f"snap{len(self.servers) + 1}")
        self._write_config()
        self.haproxy.send_signal(signal.SIGUSR2)
        self._wait(lambda: name in self.states())

    @contextmanager
    def shutting_out(self, name: str) -> Iterator[None]:
        """That server alone loses the database."""
        role = self._role(name)
        self.postgres.administer(
            f"ALTER ROLE {role} NOLOGIN;"
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = '{role}'"
        )
        yield
        self.postgres.administer(f"ALTER ROLE {role} LOGIN")

    def states(self) -> dict[str, str]:
        """Such as UP, DOWN or DRAIN, by name."""
        with suppress(OSError):  # it is starting, or reloading
            rows = csv.DictReader(self.tell("show stat -1 4 -1").splitlines())
            return {row["svname"]: row["status"] for row in rows if row["# pxname"] == "snap"}
        return {}

    def tell(self, command: str) -> str:
        with socket.socket(socket.AF_UNIX) as admin:
            admin.settimeout(PATIENCE_S)
            admin.connect(str(self._folder / "admin.sock"))
            admin.sendall(f"{command}\n".encode())
            with admin.makefile() as answer:
                return answer.read()

    def _role(self, name: str) -> str:
        return f"{URL(self.database).user}_{name}"

    def _start_server(self, name: str) -> None:
        url, role = URL(self.database), self._role(name)
        self.postgres.administer(
            f"CREATE ROLE {role} LOGIN PASSWORD '{PASSWORD}' IN ROLE {url.user};"
            f"ALTER ROLE {role} SET role = {url.user}"
        )
        flags = ["--database", str(url.with_user(role)), "--public-url", "https://snap.test/"]
        server = Server(self._folder / name, flags=flags, program=self._program)
        self.servers[name] = self._stack.enter_context(server)

    def _start_haproxy(self) -> None:
        pair = subprocess.run(CERTIFY.split(), check=True, capture_output=True).stdout
        (self._folder / "snap.pem").write_bytes(pair)
        self._write_config()

        command = [shutil.which("haproxy") or "/usr/sbin/haproxy", "-W", "-f", "haproxy.cfg"]
        with (self._folder / "haproxy.log").open("w") as log:
            self.haproxy = subprocess.Popen(command, cwd=self._folder, stdout=log, stderr=log)
        self._stack.enter_context(self.haproxy)
        self._stack.callback(self.haproxy.terminate)
        self._wait(self.states)

    def _write_config(self) -> None:
        """Only its addresses, its paths and its user differ from the manual's."""
        config = re.sub(r"/(etc|run)/haproxy", str(self._folder), CONFIG.read_text())
        config = re.sub(r"bind :443", f"bind 127.0.0.1:{self.port}", config)
        config = re.sub(r"\s+user haproxy|\n +server snap.*", "", config)
        if self._check_ms:
            config = re.sub(r"inter \w+", f"inter {self._check_ms}ms", config)

        lines = "".join(
            f"\n    server {name} 127.0.0.1:{server.port} id {name[-1]}"
            for name, server in sorted(self.servers.items())
        )
        config = re.sub(r"http-check send .*", rf"\g<0>{lines}", config)
        (self._folder / "haproxy.cfg").write_text(config)

    def _wait(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            if self.haproxy.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"HAProxy is not ready:\n{self.output}")
            time.sleep(0.01)


@contextmanager
def whole_cluster(folder: Path) -> Iterator[Cluster]:
    with Postgres() as postgres, Cluster(folder, postgres) as cluster:
        yield cluster
