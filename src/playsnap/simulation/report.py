"""The figures, laid out for a terminal."""

from rich.console import Group
from rich.progress_bar import ProgressBar
from rich.table import Column, Table

from playsnap.simulation.figures import Figures, figures_of, histogram
from playsnap.simulation.games import Lineup
from playsnap.simulation.outcome import Outcome
from playsnap.simulation.people import PEOPLE
from playsnap.table.bots import BOTS

BAR_WIDTH = 40


def report(lineup: Lineup, outcomes: list[Outcome]) -> Group:
    figures = figures_of(outcomes)
    return Group(_lengths(outcomes), "", _seats(lineup, figures), "", _totals(figures))


def _lengths(outcomes: list[Outcome]) -> Table:
    table = Table(_numbers("Minutes"), _numbers("Games"), "", box=None)
    bars = histogram(outcomes)
    tallest = max(bar.games for bar in bars)
    for bar in bars:
        span = f"{bar.minutes:g} to {bar.up_to:g}" if bar.up_to else f"{bar.minutes:g} or more"
        drawn = ProgressBar(
            tallest, bar.games, BAR_WIDTH, complete_style="cyan", finished_style="cyan"
        )
        table.add_row(span, f"{bar.games:,}", drawn)
    return table


def _seats(lineup: Lineup, figures: Figures) -> Table:
    table = Table(_numbers("Seat"), "Player", _numbers("Wins"), _numbers("Snaps"), box=None)
    for number, seat in enumerate(lineup.seats):
        who = seat.who
        name = f"{BOTS[who].name} (bot {who})" if isinstance(who, int) else PEOPLE[who].name
        table.add_row(
            str(number),
            f"{name} +{seat.handicap_ms} ms" if seat.handicap_ms else name,
            _share(figures.wins[number], figures.games),
            _share(figures.snaps[number], sum(figures.snaps)),
        )
    return table


def _totals(figures: Figures) -> Table:
    first_out = "never"
    if (minutes := figures.first_out_minutes_median) is not None:
        first_out = f"{minutes:.1f} minutes, {figures.first_out_flips_median:,.0f} flips"
    length = f"{figures.minutes_median:.1f} minutes, {figures.flips_median:,.0f} flips"

    table = Table(box=None, show_header=False)
    table.add_row("Games finished", f"{figures.finished:,} of {figures.games:,}")
    table.add_row("Median game", length)
    table.add_row("Races a game", f"median {figures.races_median:g}, fewest {figures.fewest_races}")
    table.add_row("Longest wait for a match", f"{figures.longest_wait:,} flips")
    table.add_row("Median to the first player out", first_out)
    table.add_row("Ties per game", f"{figures.ties / figures.games:.1f}")
    table.add_row("Games with a stall's shuffle", _share(figures.stalls, figures.games))
    table.add_row("Games ended by a count", _share(figures.counts, figures.games))
    return table


def _numbers(heading: str) -> Column:
    return Column(heading, justify="right")


def _share(part: int, whole: int) -> str:
    return f"{part:,} ({part / max(whole, 1):.0%})"
