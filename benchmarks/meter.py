"""Reading a server's CPU, memory and delay while a crowd plays on it."""

import asyncio
import os
import time
from contextlib import suppress
from statistics import median, quantiles
from typing import TypeAlias

import psutil

from harness.cluster import Cluster
from harness.crowd import Crowd, Tally
from harness.launch import Server

Reading: TypeAlias = dict[str, float]


class Meter:
    """Make it while the server is idle."""

    def __init__(self, server: Server | Cluster) -> None:
        self._server = server
        self._helpers: dict[str, psutil.Process] = {}  # whose CPU is told apart from Snap's
        if isinstance(server, Cluster):
            self._processes = [psutil.Process(s.process.pid) for s in server.servers.values()]
            self._helpers["postgres"] = psutil.Process(server.postgres.process.pid)
            self._helpers["haproxy"] = psutil.Process(server.haproxy.pid)
        else:
            self._processes = [psutil.Process(server.process.pid)]
        self.idle_mib = self.mib()

    def mib(self) -> float:
        return sum(process.memory_info().rss for process in self._processes) / 2**20

    def cpu_s(self) -> float:
        return sum(map(family_cpu_s, self._processes))

    async def read(self, crowd: Crowd, seconds: float) -> Reading:
        players = crowd.players
        tally = crowd.tally = Tally()
        sent_before = sum(player.sent for player in players)
        began, cpu_before, own_before = time.monotonic(), self.cpu_s(), time.process_time()
        helpers_before = {name: family_cpu_s(each) for name, each in self._helpers.items()}
        stolen_share()

        await asyncio.sleep(seconds)

        seconds, cpu_s = time.monotonic() - began, self.cpu_s() - cpu_before
        sent = sum(player.sent for player in players) - sent_before
        helpers_us = {
            f"{name}_us_per_flip": (family_cpu_s(each) - helpers_before[name]) * 1e6 / tally.flips
            for name, each in self._helpers.items()
        }
        return helpers_us | {
            "tables": len(crowd.tables),
            "flips_per_s": tally.flips / seconds,
            "races_per_flip": tally.races / tally.flips,
            "messages_in_per_flip": sent / tally.flips,
            "messages_out_per_flip": tally.heard / tally.flips,
            "cpu_us_per_flip": cpu_s * 1e6 / tally.flips,
            "kib_per_connection": (self.mib() - self.idle_mib) * 1_024 / len(players),
            "server_cores": cpu_s / seconds,
            # Near a whole core, the delays are the crowd's own and not the server's.
            "crowd_cores": (time.process_time() - own_before) / seconds,
            "load_average": os.getloadavg()[0],
            "stolen": stolen_share(),
            "errors": crowd.errors() + self._server.output.count("Traceback"),
            "p50_ms": median(tally.waits_ms),
            "p99_ms": quantiles(tally.waits_ms, n=100, method="inclusive")[98],
        }


def family_cpu_s(process: psutil.Process) -> float:
    """With its children's, whether they are running or have ended."""
    seconds = 0.0
    for each in (process, *process.children()):
        with suppress(psutil.NoSuchProcess):
            times = each.cpu_times()
            seconds += times.user + times.system + times.children_user + times.children_system
    return seconds


def stolen_share() -> float:
    """Since the last call: the time for which a virtual machine's host ran something else."""
    return psutil.cpu_times_percent().steal / 100


def typical(readings: list[Reading]) -> Reading:
    """The median of each figure, but every error."""
    medians = {name: median(reading[name] for reading in readings) for name in readings[0]}
    return medians | {"errors": sum(reading["errors"] for reading in readings)}
