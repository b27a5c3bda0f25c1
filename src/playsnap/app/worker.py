"""A clock, a line to the page and a store, made of what a browser's worker lends to Python."""

from collections.abc import Callable
from typing import Protocol

from msgspec import DecodeError, Struct, json

from playsnap.session import PageNews
from playsnap.store import DamagedError, Done, Reloaded, StaleError, StoredTable
from playsnap.store.memory import MemoryStore
from playsnap.store.reading import is_sound, read_state
from playsnap.table.effects import Entry, TableState, Write
from playsnap.table.views import Refusal


class Worker(Protocol):
    """web/app/worker.ts. Only numbers and text cross, so nothing has to be freed by hand."""

    def now(self) -> float: ...

    def alarm(self, ms: int) -> None:
        """Call `Engine.ring` after this long, and not when last asked."""

    def tell(self, news: str) -> None: ...

    def hang_up(self) -> None:
        """As a socket closes."""

    def keep(self, change: str) -> None:
        """Store a `Change`, and then call `Engine.kept`."""


class Rows(Struct):
    """A table as web/app/storage.ts keeps it, with its state and each entry as JSON text."""

    state: str | None
    entries: list[str]

    def table(self) -> StoredTable:
        state = read_state(self.state) if self.state else TableState()
        entries = tuple(json.decode(entry, type=Entry) for entry in self.entries)
        return StoredTable(state, entries)


class Change(Rows):
    position: int


def read_table(rows: str) -> StoredTable:
    try:
        table = json.decode(rows, type=Rows).table()
    except DecodeError:
        raise DamagedError from None

    if not is_sound(table):
        raise DamagedError
    return table


def text_of(value: object) -> str:
    return json.encode(value).decode()


class WorkerClock:
    """A runner has one timer at a time, so the clock is its own timer."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._action: Callable[[], None] | None = None

    def now(self) -> int:
        return int(self._worker.now())

    def call_at(self, when: int, action: Callable[[], None]) -> "WorkerClock":
        self._action = action
        self._worker.alarm(when - self.now())
        return self

    def cancel(self) -> None:
        self._action = None

    def ring(self) -> None:
        action, self._action = self._action, None
        if action:
            action()


class PageLine:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker

    def send(self, news: PageNews) -> None:
        self._worker.tell(text_of(news))

    def hang_up(self, why: Refusal | None = None) -> None:
        if why:
            self.send(why)
        self._worker.hang_up()


class BrowserStore:
    """One table. The browser cannot be read from at once, so what it has kept is mirrored."""

    def __init__(self, worker: Worker, code: str, table: StoredTable) -> None:
        self.code = code
        self._worker = worker
        self._mirror = MemoryStore()
        self._mirror.create(code, table)
        self._writing: tuple[int, Write, Done] | None = None

    def load(self, code: str) -> StoredTable | None:
        return self._mirror.load(code)

    def reload(self, code: str, done: Reloaded) -> None:
        self._mirror.reload(code, done)

    def write(self, code: str, version: int, write: Write, done: Done) -> None:
        state = text_of(write.state) if write.state else None
        entries = [text_of(entry) for entry in write.entries]
        self._writing = version, write, done
        self._worker.keep(text_of(Change(state, entries, write.position)))

    def finish(self, error: StaleError | None) -> None:
        if not self._writing:
            return

        (version, write, done), self._writing = self._writing, None
        if error:
            done(error)
        else:
            self._mirror.write(self.code, version, write, done)
