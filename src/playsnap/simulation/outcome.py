"""How a game went, noted by someone who watches it."""

from msgspec import Struct

from playsnap.table.views import View


class Outcome(Struct):
    snaps: list[int]  # the matches that each seat won
    outflipped: list[int]  # the matches that each person was reaching for when a flip covered them
    winners: tuple[int, ...] = ()
    finished: bool = False  # by its rules, and not by the table's limit on moves
    ms: int = 0
    flips: int = 0
    ties: int = 0
    shuffles: int = 0
    counted: bool = False
    first_out_flips: int | None = None
    first_out_ms: int | None = None
    longest_wait: int = 0  # in flips, up to and with the one that shows a match

    @property
    def races(self) -> int:
        return sum(self.snaps) + self.ties


class Watcher:
    def __init__(self, seats: int) -> None:
        self.outcome = Outcome(snaps=[0] * seats, outflipped=[0] * seats)
        self._wait = 0

    def see(self, view: View) -> None:
        outcome = self.outcome
        outcome.ms, outcome.winners = view.clock_ms, view.winners
        outcome.flips += view.event == "flip"
        outcome.shuffles += view.event == "shuffle"
        outcome.counted = view.event == "count"

        self._wait += view.event == "flip"
        outcome.longest_wait = max(outcome.longest_wait, self._wait)
        if view.matches:
            self._wait = 0

        for snap in view.verdict.snaps if view.verdict else []:
            if len(snap.seats) > 1:
                outcome.ties += 1
            else:
                outcome.snaps[snap.seats[0]] += 1

        if view.out and outcome.first_out_ms is None:
            outcome.first_out_flips, outcome.first_out_ms = outcome.flips, view.clock_ms
