"""A page, as its table knows it: it stamps showings, times presses and answers roll calls."""

from collections.abc import Callable
from typing import Any

from playsnap.runner import Visit
from playsnap.simulation.stage import Stage
from playsnap.table.messages import Answer, Flip, Press, Request
from playsnap.table.views import News, Refusal, Roll, View

FRAME_MS = 16


class Device:
    """It is on the table's own machine, with no lag, and so is its own client of the runner."""

    def __init__(self, stage: Stage, name: str) -> None:
        self.stage = stage
        self.device = name
        self.view: View | None = None
        self.stamps: dict[int, int] = {}
        self.onlookers: list[Callable[[View], None]] = []
        self._roll: Roll | None = None

    def connect(self) -> None:
        self.stage.runner.join(Visit(self))

    def say(self, message: Request) -> None:
        self.stage.runner.receive(self, message)

    def call(self, seat: int, **aim: Any) -> None:
        now = self.stage.clock.now()
        self.say(Press(seat, {showing: now - at for showing, at in self.stamps.items()}, **aim))

    def flip(self, seat: int) -> None:
        self.say(Flip(seat, max(self.stamps)))

    def send(self, news: News) -> None:
        """The table sends, and this device hears."""
        if isinstance(news, View):
            self._show(news)
        elif isinstance(news, Roll):
            self._answer_in_time(news)

    def hang_up(self, why: Refusal | None = None) -> None:
        self._roll = None

    def _show(self, view: View) -> None:
        self.view, self._roll = view, None
        self.stamps = {showing: at for showing, at in self.stamps.items() if showing >= view.since}
        self.stamps.setdefault(view.showing, self.stage.clock.now())

        if view.roll:
            self._answer_in_time(view.roll)
        for onlooker in self.onlookers:
            onlooker(view)

    def _answer_in_time(self, roll: Roll) -> None:
        def answer() -> None:
            if self._roll is roll:
                self.say(Answer(roll.number))

        clock, self._roll = self.stage.clock, roll
        stamp = min(at for showing, at in self.stamps.items() if showing >= roll.since)
        clock.at(max(stamp + roll.ms, clock.now()) + FRAME_MS, answer)
