"""Does looking beat tapping blind? One player taps to a rhythm, and the others look."""

import sys
from collections.abc import Iterator
from itertools import chain, product
from pathlib import Path

import typer

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from benchmarks.script import Json
from benchmarks.targets import Target, judge
from harness.tapping import equals, first_seat_wins, little_table, share_doubted
from playsnap.game.rules import PRESETS, choose_rules
from playsnap.simulation.games import Lineup, Seat
from playsnap.simulation.tapper import RHYTHMS

PLAYERS = (2, 4, 8)
CHILD, GROWN_UP = Seat("age4"), Seat("adult", 1_500)


def tappers(table: str, lineup: Lineup, looking: float, games: int) -> Iterator[Target]:
    for name, rhythm in RHYTHMS.items():
        yield Target(f"{table}: {name}", first_seat_wins(lineup, rhythm, games), most=looking)


def presets(who: str, games: int) -> Iterator[Target]:
    for preset, players in product([name for name in PRESETS if name != "lively"], PLAYERS):
        yield from tappers(f"{preset}, {players}", equals(preset, players, who), 1 / players, games)


def little_tables(games: int) -> Iterator[Target]:
    """benchmarks/balance.py has guessers among equals at lively tables."""
    for name, seats in {"child": (CHILD, GROWN_UP), "grown-up": (GROWN_UP, CHILD)}.items():
        table, lineup = f"little table, the {name}", little_table(*seats)
        looking = first_seat_wins(lineup, None, games)
        yield Target(f"{table}: looking", looking)
        yield from tappers(table, lineup, looking, games)


def honest_children(games: int) -> Iterator[Target]:
    one_pile = Lineup([CHILD] * 4, choose_rules("lively", {"piles": "shared"}))
    tables = {
        "with a grown-up": (little_table(CHILD, GROWN_UP), 50 * games),
        "eight at the little table": (little_table(*[CHILD] * 8), 10 * games),
        "four on one lively pile": (one_pile, 5 * games),
        "two at classic": (equals("classic", 2), 2 * games),
    }
    for name, (lineup, played) in tables.items():
        yield Target(f"honest but doubted: {name}", share_doubted(lineup, played), most=0.01)


def main(who: str = "age4", games: int = 20, as_json: Json = False) -> None:
    """Give the tapper's share of the games. It fails if that is more than looking would win."""
    # The little table's games are short, and luck counts for more, so it plays more of them.
    judge(chain(presets(who, games), little_tables(10 * games), honest_children(games)), as_json)


if __name__ == "__main__":
    typer.run(main)
