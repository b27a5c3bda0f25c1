"""Do games take as long as the set-up screen and the rule sheet say?"""

import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import typer

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from benchmarks.script import Json
from benchmarks.targets import Target, judge, near
from harness.games import minutes_with_real_cards, play
from playsnap.game.arranging import FEWER_FLIPS, FLIPS, flips_for
from playsnap.game.rules import choose_rules
from playsnap.sheet.length import likely_minutes, lively_minutes, usual_minutes

SHARP = 3
TABLES = [  # a preset, the players, the pace, and whether the pack is short
    ("classic", 2, 1_200, False),
    ("classic", 3, 2_500, False),
    ("classic", 8, 800, False),
    ("speed", 2, 800, False),
    ("speed", 6, 1_200, False),
    ("animal", 4, 1_200, False),
    ("little-ones", 2, 2_500, False),
    ("quick", 4, 1_200, False),
    ("classic", 2, 2_500, True),
    ("classic", 4, 2_500, True),
    ("classic", 8, 2_500, True),
]
LIVELY_TABLES = [  # the same, with options in place of a preset
    ({}, 2, 1_200, False),
    ({}, 8, 800, False),
    ({}, 4, 2_500, False),
    ({"flips": "together"}, 4, 1_200, False),
    ({"piles": "shared"}, 2, 4_000, True),
    ({"piles": "shared"}, 8, 4_000, True),
]


def on_a_screen(games: int) -> Iterator[Target]:
    for preset, players, pace_ms, short_pack in TABLES:
        rules = choose_rules(preset)
        said = likely_minutes(rules, players, pace_ms, ranks=6 if short_pack else 13)
        played = play(
            *[SHARP] * players, games=games, rules=rules, pace_ms=pace_ms, short_pack=short_pack
        )

        name = f"{preset} for {players} at {pace_ms} ms{', short pack' * short_pack}"
        yield near(f"{name}: said / played", said / played.minutes_median, 1, within=0.25)


def lively_on_a_screen(games: int) -> Iterator[Target]:
    """These are short, so whole minutes can be no nearer than a half."""
    for options, players, pace_ms, short_pack in LIVELY_TABLES:
        rules = choose_rules("lively", options)
        flips = flips_for(players, rules, FEWER_FLIPS if short_pack else FLIPS)
        played = play(
            *[SHARP] * players, games=games, rules=rules, pace_ms=pace_ms, short_pack=short_pack
        )

        name = f"lively {options or ''} for {players} at {pace_ms} ms: minutes"
        yield near(name, played.minutes_median, lively_minutes(rules, flips, pace_ms), within=0.6)


def with_real_cards(games: int) -> Iterator[Target]:
    for preset in ["classic", "single-pile", "speed", "animal", "lively"]:
        rules = choose_rules(preset)

        for players, said in zip([2, 8], usual_minutes(rules), strict=True):
            played = minutes_with_real_cards(rules, players, games)
            name = f"{preset} for {players} with real cards"
            yield near(f"{name}: played / said", played / said, 1, within=0.4)


def measure(games: int) -> Iterator[Target]:
    return chain(on_a_screen(games), lively_on_a_screen(games), with_real_cards(games))


def main(as_json: Json = False) -> None:
    """Take the median of 60 games at each table. It fails if an estimate is far out."""
    judge(measure(games=60), as_json)


if __name__ == "__main__":
    typer.run(main)
