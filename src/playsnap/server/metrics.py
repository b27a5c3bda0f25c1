"""Prometheus metrics, on a port of their own. They are totals, and name nobody and no table."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from socket import socket

from aiohttp import web
from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from playsnap.server.service import Service
from playsnap.store import Done, StaleError, Store, StoreError
from playsnap.table.effects import Write

BUCKETS_S = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5)


class TimedStore:
    def __init__(self, store: Store, registry: CollectorRegistry) -> None:
        self.reload = store.reload
        self._store = store

        seconds = Histogram(
            "playsnap_write_seconds",
            "How long a table waited for a write.",
            ["outcome"],
            buckets=BUCKETS_S,
            registry=registry,
        )
        self._stored, self._stale, self._failed = map(seconds.labels, ("stored", "stale", "failed"))

    def write(self, code: str, version: int, write: Write, done: Done) -> None:
        began = time.monotonic()

        def note(error: StoreError | None) -> None:
            fault = self._stale if isinstance(error, StaleError) else self._failed
            (fault if error else self._stored).observe(time.monotonic() - began)
            done(error)

        self._store.write(code, version, write, note)


@asynccontextmanager
async def serving_metrics(service: Service, listener: socket) -> AsyncIterator[None]:
    registry, tables = CollectorRegistry(), service.tables
    ProcessCollector(registry=registry)
    tables.runners_store = TimedStore(tables.store, registry)

    for name, meaning, read in [
        ("sockets", "Devices connected to this server.", lambda: len(service.clients)),
        ("tables", "Tables running at this server.", lambda: len(tables.running)),
        ("stored_tables", "Tables in the database.", lambda: tables.stored),
    ]:
        Gauge(f"playsnap_{name}", meaning, registry=registry).set_function(read)

    app = web.Application()
    app.router.add_get("/metrics", make_aiohttp_handler(registry))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()
