"""What the page's worker calls. It runs one table at a time, for its one page."""

from random import Random, SystemRandom

from playsnap import page
from playsnap.app.worker import BrowserStore, PageLine, Worker, WorkerClock, read_table, text_of
from playsnap.game.errors import IllegalError, SnapError
from playsnap.page.calls import read
from playsnap.runner import OPEN_ELSEWHERE, TAKEN_OVER, Runner
from playsnap.session import Session, read_hello
from playsnap.store import DamagedError, StaleError, StoredTable
from playsnap.table.plan import Order, table_for
from playsnap.table.scores import record_of, scores_of
from playsnap.table.views import refusal
from playsnap.words import say

DEVICE = "this device"  # the page is always the same one, so a game outlives a lost token
NOT_SAVED = say("not_saved", "That game is no longer on this device.")


class Engine:
    def __init__(self, worker: Worker, random: Random | None = None) -> None:
        self._worker = worker
        self._random = random or SystemRandom()
        self._clock = WorkerClock(worker)
        self._session: Session | None = None
        self._store = BrowserStore(worker, "", StoredTable())
        self._runner: Runner | None = None

    def call(self, name: str, arguments: str) -> str:
        """One of the page's calls, a new "table" to store, or a game's "scores" or "record"."""
        try:
            if name == "table":
                return text_of({"answer": text_of(table_for(read(arguments, Order), DEVICE))})
            if name in ("scores", "record"):
                return text_of({"answer": self._results(name)})
            return f'{{"answer":{page.answer(name, arguments).decode()}}}'
        except SnapError as error:
            return text_of({"refusal": refusal(error)})

    def join(self, code: str, rows: str, hello: str) -> None:
        """With no rows, storage has no such table."""
        line, self._session = PageLine(self._worker), None
        if not rows:
            line.hang_up(refusal(NOT_SAVED, final=True))
            return

        try:
            stored = read_table(rows)
            self._store = BrowserStore(self._worker, code, stored)
            self._runner = Runner(code, stored, self._store, self._clock, self._random)
        except SnapError:
            line.hang_up(refusal(DamagedError(), final=True))
        else:
            self._session = Session(line, self._runner, DEVICE, read_hello(hello))

    def leave(self) -> None:
        if session := self._session:
            self._session = None
            session.leave()

    def receive(self, message: str) -> None:
        if self._session:
            self._session.receive(message)

    def ring(self) -> None:
        self._clock.ring()

    def kept(self, is_stale: bool) -> None:
        """The last write is over. The worker holds on to one that storage would not take."""
        if is_stale:
            self.give_way()
        self._store.finish(StaleError() if is_stale else None)

    def give_way(self) -> None:
        """Another tab has the table. To join again, as for a server, would take it back."""
        if self._session:
            self._session.hang_up(refusal(OPEN_ELSEWHERE, final=True))
        if self._runner:
            self._runner.close()

    def took_over(self) -> None:
        if self._session:
            self._session.send(refusal(TAKEN_OVER))

    def _results(self, name: str) -> object:
        stored = self._store.load(self._store.code)
        if not (self._runner and self._runner.table.is_finished and stored and stored.state.game):
            raise IllegalError("This table has no finished game.")

        if name == "record":
            return record_of(stored.state.game, stored.entries)
        return scores_of(stored.state.game, stored.entries, stored.state)
