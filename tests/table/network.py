"""A server that can crash and pages that can lag, on the virtual clock."""

from random import Random

from msgspec import json

from playsnap.simulation.device import Device
from playsnap.simulation.room import Room
from playsnap.table.effects import Entry, Saved
from playsnap.table.messages import Request
from playsnap.table.table import Table
from playsnap.table.views import News


class Server(Room):
    """All that it stores or sends goes through JSON, as on the real one."""

    def __init__(self, random):
        super().__init__(random)
        self.stored = json.encode(self.table.saved)
        self.sent = []  # each piece of news, with its time

    def carry_out(self, effects):
        if effects.saved:
            self.stored = json.encode(self.table.saved)
        effects.entries = over_the_wire(effects.entries, list[Entry])
        effects.news = over_the_wire(effects.news, list[News])
        self.sent += [(self.now, news) for news in effects.news]
        super().carry_out(effects)

    def leave(self, device):
        del self.listeners[device]
        self.carry_out(self.table.leave(device, self.now))

    def crash(self):
        self.listeners.clear()
        self.table = Table(json.decode(self.stored, type=Saved), self.entries, self.random)

    def run(self, ms):
        until = self.now + ms
        while self.step(until):
            pass
        self.now = until


class Page(Device):
    """Its messages take `lag_ms` each way, and keep their order, as on a socket."""

    def __init__(self, room, name, lag_ms=0, jitter=0):
        super().__init__(room, name)
        self.lag_ms = lag_ms
        self.jitter = jitter
        self._random = Random(name)  # its own, so that traffic changes no bot's luck
        self._line = None  # when each direction is next clear

    @property
    def connected(self):
        return self._line is not None and self.name in self.room.listeners

    def connect(self):
        self._line = {"up": 0, "down": 0}
        self.room.join(self.name, lambda news: self._carry("down", lambda: self.hear(news)))

    def drop(self):
        self._line = None
        self.room.leave(self.name)

    def stall(self, ms):
        """Hold up whatever is sent from now on."""
        self._line.update({way: max(at, self.room.now + ms) for way, at in self._line.items()})

    def send(self, message):
        message = over_the_wire(message, Request)
        self._carry("up", lambda: self.room.receive(self.name, message))

    def _carry(self, way, deliver):
        if not self.connected:
            return

        line = self._line
        lag_ms = round(self.lag_ms * (1 + self._random.uniform(-self.jitter, self.jitter)))
        line[way] = max(line[way], self.room.now + lag_ms)
        self.room.at(line[way], lambda: self.connected and self._line is line and deliver())


def over_the_wire(value, kind):
    return json.decode(json.encode(value), type=kind)
