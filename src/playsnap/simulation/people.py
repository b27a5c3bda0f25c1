"""Models of people. They react as bots do, but play through a device, as people must."""

from playsnap.simulation.device import Device
from playsnap.table.bots import Bot, Intent
from playsnap.table.views import View

PEOPLE = {
    "adult": Bot("Adult", slowness=1, misses=0.05, blunders=0.003),
    "age8": Bot("Age 8", slowness=2, misses=0.1, blunders=0.01),
    "age4": Bot("Age 4", slowness=3, misses=0.2, blunders=0.02),
    "slow": Bot("Needs 4 s", slowness=8, misses=0.2, blunders=0.02),
}


class Person:
    def __init__(self, device: Device, seat: int, reflexes: Bot) -> None:
        self.device = device
        self.seat = seat
        self.reflexes = reflexes
        self.outflipped = 0  # in this game
        self._intent: Intent | None = None
        device.onlookers.append(self._see)

    def _see(self, view: View) -> None:
        stage, before = self.device.stage, self._intent
        clock = stage.clock
        if view.event == "deal":
            self.outflipped = 0
        elif view.event == "flip" and before and before.rank:
            self.outflipped += all(match.rank != before.rank for match in view.matches)

        if view.paused or view.winners:
            self._intent = None
            return

        choices = stage.runner.table.room.choices
        self._intent = self.reflexes.look(
            self.seat, before, view, choices, stage.random, clock.now()
        )
        if self._intent:
            if self._intent is not before:
                # A hand that is on its way comes down, even if the match has gone.
                clock.at(self._intent.at, self._call)
        elif view.turn == self.seat and not view.roll:
            looking_ms = self.reflexes.reaction_ms(len(view.stocks), choices, stage.random)
            clock.at(clock.now() + looking_ms, lambda: self._flip(view))

    def _call(self) -> None:
        if self._intent and self._intent.at <= self.device.stage.clock.now():
            self._intent = None
        self.device.call(self.seat)

    def _flip(self, seen: View) -> None:
        if self.device.view is seen:
            self.device.flip(self.seat)
