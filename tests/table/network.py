"""The real runner, with a disk that can fail and pages that can lag, on the virtual clock."""

from random import Random

from msgspec import json

from playsnap.game.errors import SnapError
from playsnap.runner import Visit
from playsnap.simulation.device import Device
from playsnap.simulation.stage import EMPTY, Stage
from playsnap.store import StoreError
from playsnap.store.memory import MemoryStore
from playsnap.table.effects import Write
from playsnap.table.messages import Request
from playsnap.table.views import News, Refusal


class Disk(MemoryStore):
    """All that it stores goes through JSON, as on a real one."""

    def __init__(self):
        super().__init__()
        self.clock = None
        self.delay_ms = 0
        self.is_full = False
        self.is_away = False  # it can be neither written nor read
        self.loses_answers = False  # a write lands, and is said to have failed
        self.cleared = []  # the games that have made way for others

    def write(self, code, version, write, done):
        def finish():
            if self.is_full or self.is_away:
                done(StoreError("the disk is full" if self.is_full else "it is away"))
            else:
                if write.clears and (old := self.load(code)).version == version and old.entries:
                    self.cleared.append(old)
                MemoryStore.write(self, code, version, over_the_wire(write, Write), answer)

        def answer(error):
            done(StoreError("the answer was lost") if self.loses_answers else error)

        self._in_time(finish)

    def reload(self, code, done):
        self._in_time(lambda: done(StoreError("it is away") if self.is_away else self.load(code)))

    def _in_time(self, finish):
        if self.delay_ms:
            self.clock.at(self.clock.now() + self.delay_ms, finish)
        else:
            finish()


class Server(Stage):
    """It overhears all that is sent to everyone, and can crash."""

    device = "the eavesdropper"

    def __init__(self, random, first=EMPTY):
        self.sent = []  # each piece of news, with its time
        self.lines = {}  # by device
        super().__init__(random, Disk(), first)
        self.store.clock = self.clock
        self.at, self.run, self.step = self.clock.at, self.clock.run, self.clock.step

    @property
    def now(self):
        return self.clock.now()

    @property
    def table(self):
        return self.runner.table

    @property
    def play(self):
        return self.table._play

    def start(self):
        super().start()
        self.runner.clients[self.device] = self

    def crash(self):
        self.runner.close()
        self.start()

    def check(self, runner):
        """As a server does each second."""
        if not self.store.is_away:
            runner.check(runner.version, self.stored.version)

    def receive(self, device, message):
        """With no lag. A refusal is raised."""
        line = self.lines[device]
        line.refusal = None
        line.runner.receive(line, message)
        if line.refusal:
            raise SnapError(line.refusal.reason)

    def send(self, news):
        self.sent.append((self.now, news))

    def hang_up(self, why=None):
        pass


class Line:
    """One connection. Its messages take the page's lag each way, and keep their order."""

    def __init__(self, page, runner):
        self.page, self.device, self.runner = page, page.device, runner
        self.is_open = True
        self.refusal = None  # the latest
        self.sent = []
        self.clear_at = {"up": 0, "down": 0}

    def send(self, news):
        self.sent.append(news := over_the_wire(news, News))
        if isinstance(news, Refusal):
            self.refusal = news
        self.carry("down", lambda: self.page.hear(news))

    def hang_up(self, why=None):
        self.is_open, self.refusal = False, why

    def carry(self, way, deliver):
        page, server = self.page, self.page.stage
        lag_ms = round(page.lag_ms * (1 + page.random.uniform(-page.jitter, page.jitter)))
        self.clear_at[way] = max(self.clear_at[way], server.now + lag_ms)
        server.at(self.clear_at[way], lambda: self.is_open and deliver())


class Page(Device):
    def __init__(self, server, name, lag_ms=0, jitter=0):
        super().__init__(server, name)
        self.lag_ms = lag_ms
        self.jitter = jitter
        self.random = Random(name)  # its own, so that traffic changes no bot's luck
        self.line = None

    @property
    def connected(self):
        return bool(self.line and self.line.is_open)

    def connect(self, key="", address=""):
        server = self.stage
        if server.runner.is_closed:
            server.start()
        self.line = server.lines[self.device] = Line(self, server.runner)
        server.runner.join(Visit(self.line, key=key, address=address))

    def drop(self):
        self.line.is_open = False
        self.line.runner.leave(self.line)

    def stall(self, ms):
        """Hold up whatever is sent from now on."""
        for way, at in self.line.clear_at.items():
            self.line.clear_at[way] = max(at, self.stage.now + ms)

    def say(self, message):
        line, message = self.line, over_the_wire(message, Request)
        line.carry("up", lambda: line.runner.receive(line, message))

    def hear(self, news):
        self.send(news)


def over_the_wire(value, kind):
    return json.decode(json.encode(value), type=kind)
