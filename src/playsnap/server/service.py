"""What all the requests to one server share, and whom it lets at a table."""

import asyncio
import hashlib
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec import json

from playsnap.game.errors import IllegalError, LimitError, SnapError
from playsnap.page.invitations import Invitation, read_invitation
from playsnap.runner import Runner
from playsnap.server import limits
from playsnap.server.client import SocketClient
from playsnap.server.garbage import Collector
from playsnap.server.settings import Settings
from playsnap.server.tables import Tables
from playsnap.store import StoredTable
from playsnap.store.database import Database
from playsnap.table.scores import UNFINISHED, record_of, scores_of
from playsnap.table.views import Score
from playsnap.voice import Listener
from playsnap.words import say

WAIT_S = 0.5
EXPIRED = say("expired", "This invitation is to a table that has closed. Ask for a new one.")
NOT_LET_IN = say("not_let_in", "Only a device that has been let in at this table can see that.")
NOT_A_CODE = say(
    "not_a_code", "No table has that code, as a code has six digits. Ask for it or its link again."
)


class UnknownCodeError(SnapError):
    pass


class Results(NamedTuple):
    """Of a finished game, as JSON."""

    record: bytes
    scores: bytes


def device_of(token: str) -> str:
    """A device's public name. The token cannot be had from it."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:24]


class Service:
    def __init__(self, settings: Settings, store: Database) -> None:
        self.settings = settings
        self.tables = Tables(store, settings)
        self.usage = limits.Usage()
        self.collector = Collector()
        self.listener = Listener()
        self.clients: set[SocketClient] = set()
        self._results = WeakKeyDictionary[Runner, tuple[int, asyncio.Task[Results | None]]]()

    async def runner_for(self, invitation: Invitation, device: str, address: str) -> Runner:
        """The table's runner. A neighbour's guesses bar no device that it knows."""
        code = invitation.code
        if not self.tables.find(code):
            await self._wait_to_replay(address)  # in which time someone else may open it
        load = partial(self._load, code, address)
        try:
            runner = self.tables.find(code) or await self.tables.open(code, load)
        except UnknownCodeError:
            if not invitation.is_whole:
                raise UnknownCodeError(NOT_A_CODE) from None
            if invitation.key:
                raise UnknownCodeError(EXPIRED) from None
            raise

        if not (runner.table.room.knows(device) or runner.table.room.access.is_key(invitation.key)):
            self.usage.wrong_codes.check(address)
        return runner

    async def runner_to_read(self, typed: str, device: str, address: str) -> Runner:
        """The table's runner, if this device would be let in."""
        invitation = read_invitation(typed)
        runner = await self.runner_for(invitation, device, address)
        try:
            if runner.table.room.lets_in(device, invitation.key):
                return runner
        except LimitError:
            pass  # trying again soon will not help, as it may for a socket
        raise IllegalError(NOT_LET_IN)

    async def record_for(self, typed: str, device: str, address: str) -> bytes:
        await self._wait_to_replay(address)
        runner = await self.runner_to_read(typed, device, address)
        return (await self._results_at(runner, address)).record

    async def scores_for(self, typed: str, device: str, address: str) -> bytes:
        """The table keeps those of any device that does not ask."""
        await self._wait_to_replay(address)
        runner = await self.runner_to_read(typed, device, address)
        table, round = runner.table, runner.table.round
        scores = (await self._results_at(runner, address)).scores

        if table.round == round:
            table.note_fetch(device, json.decode(scores, type=list[Score]))
        return scores

    async def tidy(self) -> None:
        self.usage.forget_rested()
        self.collector.tidy(len(self.clients))
        await self.tables.forget()

    async def _results_at(self, runner: Runner, address: str) -> Results:
        if not (runner.table.is_finished and (results := await self._look_back(runner, address))):
            raise IllegalError(UNFINISHED)
        return results

    async def _look_back(self, runner: Runner, address: str) -> Results | None:
        """They are worked out once for each ending, however many devices ask."""
        known = self._results.get(runner)
        if not known or known[0] != runner.changes:
            load = partial(self._load, runner.code, address)
            known = runner.changes, asyncio.create_task(self.tables.replayer.run(_results, load))
            self._results[runner] = known

        try:
            return await asyncio.shield(known[1])
        except Exception:
            self._results.pop(runner, None)  # the database may be back for the next who asks
            raise

    async def _wait_to_replay(self, address: str) -> None:
        while self.usage.replays.is_spent(address):  # noqa: ASYNC110
            await asyncio.sleep(WAIT_S)

    async def _load(self, code: str, address: str) -> StoredTable:
        if not (stored := await self.tables.store.load(code)):
            self.usage.wrong_codes.spend(address)
            raise UnknownCodeError(say("no_table", "No table has that code."))

        self.usage.replays.charge(address, len(stored.entries))
        return stored


def _results(stored: StoredTable) -> Results | None:
    """None unless the game is over. Since the runner said so, any server may have dealt again."""
    if not (game := stored.state.game):
        return None

    record, position = record_of(game, stored.entries), game.opening()
    for _ in record.play_on(position):
        pass
    if not position.winners:
        return None

    scores = scores_of(game, stored.entries, stored.state)
    return Results(json.encode(record), json.encode(scores))
