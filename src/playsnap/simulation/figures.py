"""What many games add up to."""

from collections import Counter
from collections.abc import Iterable
from itertools import count
from statistics import median

from msgspec import Struct

from playsnap.simulation.outcome import Outcome

MINUTE_MS = 60_000
MOST_BARS = 12


class Figures(Struct):
    """Lists are by seat. A shared win counts for each who shares it."""

    games: int
    finished: int
    flips_median: float
    minutes_median: float
    wins: list[int]
    snaps: list[int]
    outflipped: list[int]
    ties: int
    stalls: int  # games with a shuffle
    counts: int  # games that ended in a count
    first_out_flips_median: float | None
    first_out_minutes_median: float | None
    races_median: float  # matches won or tied
    fewest_races: int
    longest_wait: int


class Bar(Struct):
    minutes: float
    up_to: float | None  # the last bar takes in every longer game
    games: int


def figures_of(outcomes: list[Outcome]) -> Figures:
    seats = range(len(outcomes[0].snaps))
    out_flips = [game.first_out_flips for game in outcomes if game.first_out_flips is not None]
    out_ms = [game.first_out_ms for game in outcomes if game.first_out_ms is not None]
    return Figures(
        games=len(outcomes),
        finished=sum(game.finished for game in outcomes),
        flips_median=median(game.flips for game in outcomes),
        minutes_median=_median_minutes(game.ms for game in outcomes),
        wins=[sum(seat in game.winners for game in outcomes) for seat in seats],
        snaps=[sum(game.snaps[seat] for game in outcomes) for seat in seats],
        outflipped=[sum(game.outflipped[seat] for game in outcomes) for seat in seats],
        ties=sum(game.ties for game in outcomes),
        stalls=sum(game.shuffles > 0 for game in outcomes),
        counts=sum(game.counted for game in outcomes),
        first_out_flips_median=median(out_flips) if out_flips else None,
        first_out_minutes_median=_median_minutes(out_ms) if out_ms else None,
        races_median=median(game.races for game in outcomes),
        fewest_races=min(game.races for game in outcomes),
        longest_wait=max(game.longest_wait for game in outcomes),
    )


def histogram(outcomes: list[Outcome]) -> list[Bar]:
    """Game lengths, in bars of a round width. A few very long games do not squash the rest."""
    lengths = sorted(game.ms / MINUTE_MS for game in outcomes)
    most = lengths[len(lengths) * 95 // 100]
    round_widths = (step * 10**power for power in count() for step in (0.5, 1, 2))
    width = next(width for width in round_widths if most < width * MOST_BARS)

    games = Counter(min(int(length / width), MOST_BARS) for length in lengths)
    return [
        Bar(bar * width, (bar + 1) * width if bar < MOST_BARS else None, games[bar])
        for bar in range(min(games), max(games) + 1)
    ]


def _median_minutes(times_ms: Iterable[int]) -> float:
    return round(median(times_ms) / MINUTE_MS, 2)
