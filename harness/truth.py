"""Who should have won, from the cards and the players' own notes, set against each verdict.

It takes no match, time or order from the server.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from playsnap.table.views import View

PACE_MS = 800
QUICKEST_MS = 120
SLIPS_ALLOWED = 3
TIE_MS = 10


@dataclass
class Press:
    """One that was overtaken by the verdict is noted too: it might have been the quickest."""

    showing: int  # the one that prompted it
    at: float
    arrived_at: float | None = None


@dataclass
class Notes:
    """One player's, on its own clock."""

    stamps: dict[int, float] = field(default_factory=dict)
    presses: list[Press] = field(default_factory=list)

    def ms(self, press: Press, since: int) -> int:
        return round((press.at - self.stamps[since]) * 1_000)


@dataclass
class Race:
    quickest: set[int]  # several seats, in a tie
    named: set[int]  # none, if the match was covered with no verdict
    first_to_arrive: int | None
    verdict_ms: float | None  # from that arrival
    flips: int  # made while the match stood
    began_at: float
    ended_at: float


def matched_ranks(view: View) -> set[str]:
    ranks = Counter(top[0][0] for top in (*view.face_up, *view.pools) if top)
    return set() if view.winners else {rank for rank, count in ranks.items() if count > 1}


def races(views: list[View], sent_at: dict[int, float], players: list[Notes]) -> Iterator[Race]:
    """Every showing that ended with a verdict, or that should have."""
    appeared: dict[str, int] = {}
    first = 0  # since when some match has stood

    for view, after in pairwise(views):
        if not all(after.showing in notes.stamps for notes in players):
            return  # the run ended here
        first = first if appeared else view.showing
        appeared = {rank: appeared.get(rank, view.showing) for rank in matched_ranks(view)}
        since = min(appeared.values(), default=view.showing)

        entries = [
            (notes.ms(press, since), seat, press)
            for seat, notes in enumerate(players)
            for press in notes.presses
            if appeared and first <= press.showing <= view.showing
            if notes.ms(press, since) >= QUICKEST_MS
        ]
        snaps = after.verdict.snaps if after.verdict else []
        in_time = (players[seat].ms(press, view.showing) <= PACE_MS for _, seat, press in entries)
        if not (snaps or any(in_time)):
            continue

        best_ms = min((ms for ms, _, _ in entries), default=0)
        arrivals = [(press.arrived_at, seat) for _, seat, press in entries if press.arrived_at]
        arrived_at, arriver = min(arrivals, default=(None, None))
        yield Race(
            quickest={seat for ms, seat, _ in entries if ms <= best_ms + TIE_MS},
            named={seat for snap in snaps for seat in snap.seats},
            first_to_arrive=arriver,
            verdict_ms=arrived_at and (sent_at[after.showing] - arrived_at) * 1_000,
            flips=view.showing - since,
            began_at=sent_at[since],
            ended_at=sent_at[after.showing],
        )


def guesses(views: list[View], seat: int, notes: Notes) -> Counter[str]:
    """What came of a blind player's presses. One with no match near it must be penalised."""
    tally = Counter(presses=len(notes.presses), false=0, unpunished=0)
    places = {view.showing: place for place, view in enumerate(views)}

    for press in notes.presses:
        place = places[press.showing]
        # A press that misses its roll call is judged a showing later.
        near, verdicts = views[place - 1 : place + 2], views[place + 1 : place + 3]
        if len(verdicts) == 2 and not any(matched_ranks(view) or view.winners for view in near):
            faults = [fault for view in verdicts if view.verdict for fault in view.verdict.faults]
            tally["false"] += 1
            tally["unpunished"] += all(fault.seat != seat for fault in faults)

    for verdict in (view.verdict for view in views if view.verdict):
        tally["cards_won"] += sum(snap.cards for snap in verdict.snaps if snap.seats == (seat,))
        tally["cards_won_by_rivals"] += sum(
            snap.cards for snap in verdict.snaps if len(snap.seats) == 1 and snap.seats != (seat,)
        )
        tally["cards_lost"] += sum(fault.cards for fault in verdict.faults if fault.seat == seat)
    return tally
