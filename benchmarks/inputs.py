"""How much longer can a hostile input take to read than the largest honest one?"""

import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import typer

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from benchmarks.script import Json, Quick
from benchmarks.targets import Target, judge
from harness.inputs import Reader, outcome, readers

MOST_TIMES = 5
FINALISTS = 3  # each is timed again, so that one hiccup of the machine does not decide


def seconds(reader: Reader, written: str, times: int = 1) -> float:
    started = time.process_time()
    outcome(reader, written)
    taken = time.process_time() - started
    return taken if times == 1 else min(taken, seconds(reader, written, times - 1))


def ratios(tries: int, random: Random) -> Iterator[Target]:
    # A call that takes no deck has no large honest input, so it is held to the largest list.
    least = seconds(readers()["list"], readers()["list"].honest, times=5)

    for name, reader in readers().items():
        slowest: list[tuple[float, str]] = []
        for _ in range(tries):
            written = reader.costly(random)
            slowest = sorted([*slowest, (seconds(reader, written), written)])[-FINALISTS:]

        worst = max(seconds(reader, written, times=3) for _, written in slowest)
        honest = max(seconds(reader, reader.honest, times=5), least)
        yield Target(f"{name}: the largest honest input, ms", 1_000 * honest)
        yield Target(f"{name}: the slowest found, to that", worst / honest, most=MOST_TIMES)


def main(quick: Quick = False, seed: int = 1, as_json: Json = False) -> None:
    """Fuzz each reader for its slowest input. A crash ends the run."""
    judge(ratios(100 if quick else 1_000, Random(seed)), as_json)


if __name__ == "__main__":
    typer.run(main)
