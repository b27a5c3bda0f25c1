"""A model of someone who taps without looking at the cards."""

from msgspec import Struct
from msgspec.structs import replace

from playsnap.simulation.clock import Appointment
from playsnap.simulation.people import Person
from playsnap.table.views import View

SOONEST_MS = 150  # just late enough to count, and so ahead of anyone who looks


class Rhythm(Struct, frozen=True):
    """A tap every so many milliseconds, or else every so many cards."""

    ms: int = 0
    cards: int = 1
    at_random: bool = False  # that often only on average
    unhurried: bool = False  # after their usual reaction time, like a real call
    wait: int = 0  # only once this many cards have come since the last match


RHYTHMS = {
    "mashing": Rhythm(ms=200),
    "every 1.2 s": Rhythm(ms=1_200),
    "every 5 s": Rhythm(ms=5_000),
    "at random, 3 s apart": Rhythm(ms=3_000, at_random=True),
    "every card": Rhythm(),
    "every card, unhurried": Rhythm(unhurried=True),
    "every 2nd card": Rhythm(cards=2),
    "every 3rd card": Rhythm(cards=3),
    "every 5th card": Rhythm(cards=5),
    "every 8th card": Rhythm(cards=8),
    "one card in 4, at random": Rhythm(cards=4, at_random=True),
}
# Only an arranged pack gives these anything to go by.
COUNTING = {f"from the {wait}th card of a wait": Rhythm(wait=wait) for wait in (4, 6, 8, 10)}


class Tapper:
    """It takes over a person's calls. They see no match, and still flip as they did."""

    def __init__(self, person: Person, rhythm: Rhythm) -> None:
        self._person = person
        self._rhythm = rhythm
        self._stage = person.device.stage
        self._flips = self._stage.random.randrange(rhythm.cards)
        self._wait = 0
        self._next: Appointment | None = None
        person.reflexes = replace(person.reflexes, misses=1, blunders=0)
        person.device.onlookers.append(self._keep_time if rhythm.ms else self._count_cards)

    def _count_cards(self, view: View) -> None:
        if view.event != "flip":
            return

        rhythm, stage = self._rhythm, self._stage
        self._flips += stage.random.randrange(rhythm.cards) if rhythm.at_random else 1
        is_due = self._flips % rhythm.cards == 0 and self._wait + 1 >= rhythm.wait
        self._wait = 0 if view.matches else self._wait + 1
        if is_due:
            choices, reflexes = stage.runner.table.room.choices, self._person.reflexes
            usual_ms = reflexes.reaction_ms(len(view.stocks), choices, stage.random)
            self._tap_after(usual_ms if rhythm.unhurried else SOONEST_MS)

    def _keep_time(self, view: View) -> None:
        if self._next and (view.paused or view.winners):
            self._next.cancel()
        elif view.event in ("deal", "resume"):
            self._tap_after(self._stage.random.uniform(0, self._rhythm.ms))

    def _tap_after(self, ms: float) -> None:
        clock = self._stage.clock
        self._next = clock.at(clock.now() + round(ms), self._tap)

    def _tap(self) -> None:
        rhythm, random = self._rhythm, self._stage.random
        if rhythm.ms:
            # No hand keeps perfect time, so it never locks on to the table's pace.
            beats = random.expovariate(1) if rhythm.at_random else random.uniform(0.9, 1.1)
            self._tap_after(beats * rhythm.ms)
        self._person.device.call(self._person.seat)
