"""A finished game, looked back on: its record, and how each player did."""

from collections.abc import Sequence
from itertools import groupby
from statistics import median

import msgspec
from msgspec import Struct

from playsnap.game.record import Record
from playsnap.table.bots import CHOOSING_MS
from playsnap.table.characters import CHARACTERS
from playsnap.table.effects import Entry
from playsnap.table.ladder import next_opponent
from playsnap.table.review import Pair, Review
from playsnap.table.seating import Seating

CHART_POINTS = 120
FEWEST_RACES = 3  # with fewer, one lucky time could send a child to the top of the ladder


class Score(Struct):
    snaps: int
    false_snaps: int
    best_ms: int | None  # times are without handicap
    typical_ms: int | None
    held: list[int]  # through the game
    uncalled: list[Pair]  # by anyone, so the same for every seat
    mistaken: list[Pair]
    streak: int  # the most snaps in a row
    next_bot: int | None = None  # after a game against one character


def record_of(game: Record, entries: Sequence[Entry]) -> Record:
    return msgspec.structs.replace(game, moves=tuple(entry.move for entry in entries))


def scores_of(game: Record, entries: Sequence[Entry], seating: Seating) -> list[Score]:
    position = game.opening()
    seats = range(position.seats)
    held = [[position.piles.held(seat)] for seat in seats]
    times: list[list[int]] = [[] for _ in seats]
    snaps, faults, review = [], [], Review(position)

    played = record_of(game, entries).play_on(position)
    for number, (entry, (move, verdict)) in enumerate(zip(entries, played, strict=True), 1):
        is_called_late = any(following.late for following in entries[number : number + 1])
        review.see(move, verdict, is_called_late)
        for seat in seats:
            held[seat].append(position.piles.held(seat))
        for seat, ms in entry.late:
            times[seat].append(ms)
        if verdict:
            snaps += verdict.winners()
            faults += [fault.seat for fault in verdict.faults]
            for call in verdict.right:
                times[call.seat].append(call.ms - entry.handicaps[call.seat])

    step = len(entries) // CHART_POINTS + 1
    scores = [
        Score(
            snaps=snaps.count(seat),
            false_snaps=faults.count(seat),
            best_ms=min(times[seat], default=None),
            typical_ms=round(median(times[seat])) if times[seat] else None,
            held=held[seat][:-1:step] + held[seat][-1:],
            uncalled=list(review.uncalled.values()),
            mistaken=list(review.mistaken[seat].values()),
            streak=max((len(list(run)) for who, run in groupby(snaps) if who == seat), default=0),
        )
        for seat in seats
    ]
    if position.seats == 2:
        _suggest_opponent(scores, position.winners, seating)
    return scores


def _suggest_opponent(scores: list[Score], winners: tuple[int, ...], seating: Seating) -> None:
    slower_ms = seating.reading_ms + CHOOSING_MS[seating.rules.call]
    for seat, other in ((0, 1), (1, 0)):
        score, bot = scores[seat], seating.players[other].bot
        if bot in CHARACTERS and not seating.players[seat].bot:
            has_won, was_routed = winners == (seat,), 2 * score.snaps < scores[other].snaps
            suited = next_opponent(bot, has_won, was_routed, score.typical_ms, slower_ms)
            is_brief = score.snaps + scores[other].snaps < FEWEST_RACES
            score.next_bot = min(max(suited, bot - 1), bot + 1) if is_brief else suited
