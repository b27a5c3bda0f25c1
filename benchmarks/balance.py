"""Are the bots, the handicaps and the first games what they are meant to be?"""

import sys
from collections.abc import Iterator
from itertools import chain, pairwise
from pathlib import Path

import typer

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from benchmarks.script import Json
from benchmarks.targets import Target, judge
from harness.games import climb, first_share, play
from playsnap.game.rules import choose_rules
from playsnap.simulation.games import Seat
from playsnap.table.bots import LEVELS
from playsnap.table.characters import CHARACTERS
from playsnap.table.choices import PACES

GENTLE = PACES["gentle"]
EQUALS = {"age4": 6, "age8": 9, "adult": 13}


def bots(games: int) -> Iterator[Target]:
    for weaker, stronger in pairwise(LEVELS):
        wins = first_share(play(stronger, weaker, games=games).wins)
        yield Target(f"bot {stronger} beats bot {weaker}", wins, least=0.75)

    wins = first_share(play("age4", 1, games=games, pace_ms=GENTLE).wins)
    yield Target("age4 beats the easiest bot", wins, least=0.7)

    wins = first_share(play(4, "adult", games=games).wins)
    yield Target("the hardest bot beats an adult", wins, least=0.9)


def ladder(games: int) -> Iterator[Target]:
    for person, equal in EQUALS.items():
        for bot, least, most in [(equal - 1, 0.5, 0.85), (equal, 0.4, 0.6), (equal + 1, 0.15, 0.5)]:
            wins = play(person, bot, games=2 * games).wins[0] / (2 * games)
            yield Target(f"{person} beats {CHARACTERS[bot].name}", wins, least, most)

        found = [abs(climb(person, 3, seed)[-1] - equal) <= 1 for seed in range(games)]
        yield Target(f"{person} is within a rung after three games", sum(found) / games, least=0.8)


def first_games(games: int) -> Iterator[Target]:
    little = play(
        "age4",
        Seat("adult", 1_500),
        games=games,
        rules=choose_rules("little-ones"),
        pace_ms=GENTLE,
        even_up=True,
        auto_flip=True,
        short_pack=True,
    )
    yield Target("little one: minutes", little.minutes_median, most=3)
    yield Target("little one: the child wins", first_share(little.wins), 0.65, 0.9)
    yield Target("little one: matches lost to a flip", sum(little.outflipped), most=0)


def handicaps(games: int) -> Iterator[Target]:
    gentle = play("age4", "adult", games=games, pace_ms=GENTLE)
    yield Target("no handicap: the child's snaps", first_share(gentle.snaps), most=0.05)

    child, adult = play("age4", "adult", games=games, pace_ms=PACES["brisk"]).outflipped
    least = max(games / 10, 3 * adult)
    yield Target("no handicap, brisk: the child's matches lost to a flip", child, least)

    for pace, series in [("gentle", True), ("steady", False), ("brisk", False)]:
        even = play("age4", "adult", games=games, series=series, pace_ms=PACES[pace], even_up=True)
        yield Target(f"even, {pace}: the child's snaps", first_share(even.snaps), 0.4, 0.6)
        yield Target(f"even, {pace}: matches lost to a flip", sum(even.outflipped), most=0)


def measure(games: int) -> Iterator[Target]:
    return chain(bots(games), ladder(games), first_games(games), handicaps(games))


def main(as_json: Json = False) -> None:
    """Simulate 100 games for each figure. It fails if a target is missed."""
    judge(measure(games=100), as_json)


if __name__ == "__main__":
    typer.run(main)
