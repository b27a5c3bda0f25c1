"""Gathering many tables' writes into one commit, since a sync costs far more than a row."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeAlias, TypeVar

from playsnap.store import Done, StoreError

GATHER_S = 0.01  # from the start of one commit to the next, while several tables write

Change = TypeVar("Change")
Errors: TypeAlias = Sequence[StoreError | None]


class Batches(Generic[Change]):
    """`commit` gives the error of each change, or raises one that is everyone's."""

    def __init__(self, commit: Callable[[Sequence[Change]], Awaitable[Errors]]) -> None:
        self._commit = commit
        self._waiting: list[tuple[str, Change, Done]] = []
        self._last_codes: Sequence[str] = ()
        self._next_at = 0.0
        self._work: asyncio.Task[None] | None = None

    def add(self, code: str, change: Change, done: Done) -> None:
        self._waiting.append((code, change, done))
        if not self._work or self._work.done():
            self._work = asyncio.create_task(self._keep_committing())

    async def finish(self) -> None:
        if self._work:
            await self._work

    async def _keep_committing(self) -> None:
        while self._waiting:
            is_alone = {self._waiting[0][0]}.issuperset(self._last_codes)
            if not is_alone:
                await asyncio.sleep(self._next_at - time.monotonic())

            self._last_codes, changes, dones = zip(*self._waiting, strict=True)
            self._waiting, self._next_at = [], time.monotonic() + GATHER_S
            try:
                errors = await self._commit(changes)
            except StoreError as error:
                errors = [error] * len(changes)

            for done, outcome in zip(dones, errors, strict=True):
                done(outcome)
