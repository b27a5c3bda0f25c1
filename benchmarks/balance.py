"""Are the bots, the handicaps, the lively game and the journey what they are meant to be?"""

import sys
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise, product
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import Annotated

import typer

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from benchmarks.script import Json
from benchmarks.targets import Target, judge, near
from harness.games import climb, first_share, play, shares_by_seat
from harness.outings import go_out, travel
from harness.tapping import best_guesser, equals, little_table
from playsnap.game.arranging import FEWEST_RACES, LONGEST_WAIT
from playsnap.game.rules import choose_rules
from playsnap.simulation.figures import figures_of
from playsnap.simulation.games import Seat, play_games
from playsnap.simulation.people import PEOPLE
from playsnap.simulation.tapper import COUNTING, RHYTHMS, Rhythm
from playsnap.table.bots import LEVELS
from playsnap.table.characters import CHARACTERS
from playsnap.table.choices import PACES
from playsnap.table.messages import Outing

GENTLE = PACES["gentle"]
EQUALS = {"age4": 6, "age8": 9, "adult": 13}
PLAYERS = (2, 4, 8)
LIGHTNING = 4  # the bot that calls every match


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
    lineup = little_table(Seat("age4"), Seat("adult", 1_500))
    little = figures_of(list(play_games(lineup, games, seed=1)))
    yield Target("little one: fewest races", little.fewest_races, least=2)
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


def lively(games: int) -> Iterator[Target]:
    kinds: list[int | str] = [LIGHTNING, "age4"]
    for who, players in product(kinds, PLAYERS):
        figures = play(*[who] * players, games=games, rules=choose_rules("lively"))
        name = f"lively, {players} of {who}"
        yield Target(f"{name}: races", figures.races_median)
        yield Target(f"{name}: fewest races", figures.fewest_races, FEWEST_RACES * (who != "age4"))
        yield Target(f"{name}: longest wait", figures.longest_wait, most=LONGEST_WAIT)
        yield Target(f"{name}: minutes", figures.minutes_median, 1.25, 3)


def seats(games: int) -> Iterator[Target]:
    """With no bias, a share is more than 3.5 standard errors out once in 2,000."""
    for call, players in product(["shout", "animal"], PLAYERS):
        shares = shares_by_seat(choose_rules("lively", {"call": call}), players, 20 * games)
        fair = 1 / players
        within = 3.5 * sqrt(fair * (1 - fair) / (20 * games))
        yield near(f"lively, {call}, {players}: the worst seat", min(shares), fair, within)
        yield near(f"lively, {call}, {players}: the best seat", max(shares), fair, within)


def guessers(games: int) -> Iterator[Target]:
    for players in PLAYERS:
        little = little_table(*[Seat("age4")] * players)
        for table, lineup in {"lively": equals("lively", players), "little table": little}.items():
            rhythm, wins = best_guesser(lineup, games * players // 2)
            yield Target(f"{table}, {players}: guessing {rhythm}", wins, most=1 / players)


def journey(games: int) -> Iterator[Target]:
    for who in PEOPLE:
        lengths = [len(travel(who, seed)) for seed in range(games // 4)]
        yield Target(f"{who}: games to finish the journey", median(lengths), 12, 30)
        yield Target(f"{who}: at the least", min(lengths))
        yield Target(f"{who}: at the most", max(lengths), most=35)


def clock(games: int) -> Iterator[Target]:
    def snaps(who: str, rhythm: Rhythm | None = None) -> float:
        random, outing = Random(1), Outing("beat_clock")
        return fmean(go_out(who, outing, random, rhythm)[0].snaps for _ in range(games // 4))

    looking = {who: snaps(who) for who in PEOPLE}
    yield from (Target(f"beat the clock: {who}", count) for who, count in looking.items())
    blind = max(snaps("age4", rhythm) for rhythm in (RHYTHMS | COUNTING).values())
    yield Target("beat the clock: the best guesser", blind, most=looking["age4"])


PARTS = {
    part.__name__: part
    for part in (bots, ladder, first_games, handicaps, lively, seats, guessers, journey, clock)
}
Parts = Annotated[list[str] | None, typer.Argument(help=f"Some of {', '.join(PARTS)}.")]


def measure(games: int, parts: Iterable[str] = PARTS) -> Iterator[Target]:
    return chain.from_iterable(PARTS[part](games) for part in parts)


def main(parts: Parts = None, as_json: Json = False) -> None:
    """Simulate about 100 games for each figure. It fails if a target is missed."""
    if unknown := set(parts or ()) - set(PARTS):
        raise typer.BadParameter(f"there is no part named {min(unknown)}")
    judge(measure(100, parts or PARTS), as_json)


if __name__ == "__main__":
    typer.run(main)
