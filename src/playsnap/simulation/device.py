"""A page, as its table knows it: it stamps showings, times presses and answers roll calls."""

from collections.abc import Callable
from typing import Any

from playsnap.simulation.room import Room
from playsnap.table.messages import Answer, Call, Flip, Request
from playsnap.table.views import News, Roll, View

FRAME_MS = 16


class Device:
    """It is on the table's own machine, with no lag."""

    def __init__(self, room: Room, name: str) -> None:
        self.room = room
        self.name = name
        self.view: View | None = None
        self.stamps: dict[int, int] = {}
        self.onlookers: list[Callable[[View], None]] = []
        self._roll: Roll | None = None

    def connect(self) -> None:
        self.room.join(self.name, self.hear)

    def send(self, message: Request) -> None:
        self.room.receive(self.name, message)

    def hear(self, news: News) -> None:
        if isinstance(news, View):
            self._show(news)
        elif isinstance(news, Roll):
            self._answer_in_time(news)

    def call(self, seat: int, **aim: Any) -> None:
        ms = {showing: self.room.now - stamp for showing, stamp in self.stamps.items()}
        self.send(Call(seat, ms, **aim))

    def flip(self, seat: int) -> None:
        self.send(Flip(seat, max(self.stamps)))

    def _show(self, view: View) -> None:
        self.view, self._roll = view, None
        self.stamps = {showing: at for showing, at in self.stamps.items() if showing >= view.since}
        self.stamps.setdefault(view.showing, self.room.now)

        if view.roll:
            self._answer_in_time(view.roll)
        for onlooker in self.onlookers:
            onlooker(view)

    def _answer_in_time(self, roll: Roll) -> None:
        def answer() -> None:
            if self._roll is roll:
                self.send(Answer(roll.number))

        self._roll = roll
        stamp = min(at for showing, at in self.stamps.items() if showing >= roll.since)
        self.room.at(max(stamp + roll.ms, self.room.now) + FRAME_MS, answer)
