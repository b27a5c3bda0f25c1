"""What the page's worker calls. It runs one table at a time, for its one page."""

from random import Random, SystemRandom

from msgspec import DecodeError, json

from playsnap import page
from playsnap.app.worker import BrowserStore, PageClient, Worker, WorkerClock, read_table, text_of
from playsnap.game.errors import IllegalError, SnapError
from playsnap.runner import TAKEN_OVER, Runner, Visit
from playsnap.store import DamagedError, StaleError, StoredTable, StoreError
from playsnap.table.messages import Request
from playsnap.table.summary import record_of, scores_of
from playsnap.table.views import Refusal

DECODER: json.Decoder[Request] = json.Decoder(Request)
CANNOT_KEEP = "this browser’s storage is full or off. You can carry on, until you close the page"


class Engine:
    def __init__(self, worker: Worker, random: Random | None = None) -> None:
        self._worker = worker
        self._random = random or SystemRandom()
        self._clock = WorkerClock(worker)
        self._client = PageClient(worker)
        self._store = BrowserStore(worker, "", StoredTable(), is_kept=False)
        self._runner: Runner | None = None

    def call(self, name: str, arguments: str) -> str:
        """One of the page's calls, or a finished game's "scores" or "record"."""
        try:
            if name in ("scores", "record"):
                return text_of({"answer": self._results(name)})
            return f'{{"answer":{page.answer(name, arguments).decode()}}}'
        except SnapError as error:
            return text_of({"refusal": str(error)})

    def join(self, code: str, rows: str, visible: bool) -> None:
        """With no rows, the table is one that only this page holds."""
        self._client = PageClient(self._worker)
        if self._store.code == code and not self._store.is_kept:
            rows = ""

        try:
            stored = read_table(rows) if rows else self._store.load(code) or StoredTable()
            self._store = BrowserStore(self._worker, code, stored, is_kept=bool(rows))
            self._runner = Runner(code, stored, self._store, self._clock, self._random)
        except SnapError:
            self._client.hang_up(Refusal(str(DamagedError()), final=True))
        else:
            self._runner.join(Visit(self._client, visible))

    def receive(self, message: str) -> None:
        try:
            request = DECODER.decode(message)
        except DecodeError as error:
            self._client.send(Refusal(f"That message makes no sense: {error!s:.200}"))
        else:
            if self._runner:
                self._runner.receive(self._client, request)

    def ring(self) -> None:
        self._clock.ring()

    def kept(self, outcome: str) -> None:
        """How the last write went: "done", "stale" or "failed"."""
        if outcome == "stale":
            self.give_way()

        errors = {"done": None, "stale": StaleError(), "failed": StoreError(CANNOT_KEEP)}
        self._store.finish(errors[outcome])

    def give_way(self) -> None:
        """Another tab has the table. To join again, as for a server, would take it back."""
        self._client.give_way()
        if self._runner:
            self._runner.close()

    def took_over(self) -> None:
        self._client.send(Refusal(TAKEN_OVER))

    def _results(self, name: str) -> object:
        stored = self._store.load(self._store.code)
        if not (self._runner and self._runner.table.is_finished and stored and stored.state.game):
            raise IllegalError("This table has no finished game.")

        if name == "record":
            return record_of(stored.state.game, stored.entries)
        return scores_of(stored.state.game, stored.entries, stored.state.seating)
