"""Measures the page's detector and the recogniser together, on synthetic speech."""

import json
import random
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import fmean, median
from typing import Annotated

import numpy as np
import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from benchmarks.phrases import NEAR_WORDS, REPORTED_TALK, TUNING_TALK
from benchmarks.targets import Target, missed
from harness.detector import detect
from harness.speech import RATE, Sound, in_room, say
from playsnap.table.player import ANIMALS
from playsnap.voice import model
from playsnap.voice.recogniser import Recogniser

# The recogniser's settings are fitted to the first voices and talk.
TUNING_VOICES = [
    *("espeak:en-us+f3", "espeak:en-gb-x-rp+f4", "espeak:en-gb-scotland+m3", "espeak:en-029+f1"),
    *("espeak:en-gb-x-gbclan", "espeak:en-gb-x-gbcwmd+m2", "espeak:en-gb-x-rp"),
    *("flite:slt", "flite:kal", "flite:kal16", "piper:en_US-ljspeech-medium"),
]
QUICK_VOICES = ["espeak:en-gb", "flite:awb", "flite:rms"]  # These need no download.
REPORTED_VOICES = [*QUICK_VOICES, "piper:en_US-john-medium", "piper:en_GB-cori-high"]

CENTS = [300, 500]
SEATS = 8  # A full table has the most animals to confuse.


@dataclass(frozen=True)
class Line:
    kind: str
    text: str
    call: str | None = None


@dataclass(frozen=True)
class Trial:
    voice: str
    line: Line
    noisy: bool
    heard: str | None
    onset_ms: float | None
    judge_ms: float | None


def script(talk: Sequence[str]) -> list[Line]:
    """The two cries are said in four ways each, since they are most of what is called."""
    cries = product([("Snap", "snap"), ("Snap Pool", "pool")], ["!", ".", "?", ","])

    return [
        *(Line("call", words + mark, call) for (words, call), mark in cries),
        *(Line("call", f"{animal.title()}!", animal) for animal in ANIMALS),
        *(Line("talk", text) for text in talk),
        *(Line("near", text) for text in NEAR_WORDS),
    ]


def perform(sounds: Sequence[Sound], noisy: bool, seed: int) -> Iterator[list[tuple[float, bytes]]]:
    """Plays the sounds in one room. Gives each one's clips, timed from its true start."""
    pauses = np.random.default_rng(seed).integers(RATE, 3 * RATE // 2, len(sounds))
    parts = [np.pad(sound, (0, pause)) for sound, pause in zip(sounds, pauses, strict=True)]
    found = detect(in_room(np.concatenate(parts), 2, 0, noisy, seed))
    begins = 2.0

    for part in parts:
        length = len(part) / RATE
        yield [(at - begins, clip) for at, clip in found if 0 <= at - begins + 0.5 < length]
        begins += length


def try_voice(
    recogniser: Recogniser, voice: str, cents: int, lines: Sequence[Line]
) -> Iterator[Trial]:
    sounds = [say(line.text, voice, cents) for line in lines]
    chance = random.Random(f"{voice} {cents}")

    for noisy in (False, True):
        takes = perform(sounds, noisy, chance.getrandbits(32))

        for line, clips in zip(lines, takes, strict=True):
            if not clips:
                yield Trial(voice, line, noisy, None, None, None)
                continue

            animals = chance.sample(list(ANIMALS), SEATS)
            if line.call in ANIMALS and line.call not in animals:
                animals[0] = line.call

            began = time.process_time()
            words = [recogniser.hear(clip, animals) for _, clip in clips]
            judge_ms = (time.process_time() - began) * 1000 / len(clips)

            heard = next(filter(None, words), None)
            yield Trial(voice, line, noisy, heard, abs(clips[0][0]) * 1000, judge_ms)


def figures(trials: Sequence[Trial]) -> dict[str, float]:
    calls = [trial for trial in trials if trial.line.kind == "call"]
    cries = [trial for trial in calls if trial.line.call not in ANIMALS]
    onsets = [trial.onset_ms for trial in calls if trial.onset_ms is not None]

    def hits(among: Sequence[Trial], noisy: bool) -> float:
        return fmean(trial.heard == trial.line.call for trial in among if trial.noisy == noisy)

    def accepted(kind: str) -> float:
        return fmean(trial.heard is not None for trial in trials if trial.line.kind == kind)

    measured = {
        "clips": len(trials),
        "hit_clean": hits(calls, noisy=False),
        "hit_noisy": hits(calls, noisy=True),
        "cry_clean": hits(cries, noisy=False),
        "cry_noisy": hits(cries, noisy=True),
        "false_accept": accepted("talk"),
        "near_accept": accepted("near"),
        "wrong_call": fmean(trial.heard not in (None, trial.line.call) for trial in calls),
        "detected": len(onsets) / len(calls),
        "onset_ms_median": median(onsets),
        "onset_ms_p95": float(np.percentile(onsets, 95)),
        "judge_ms_median": median(t.judge_ms for t in trials if t.judge_ms is not None),
    }
    return {name: round(value, 1 if "_ms" in name else 3) for name, value in measured.items()}


def targets(measured: Mapping[str, float]) -> list[Target]:
    return [
        Target("hit_clean", measured["hit_clean"], least=0.95),
        Target("hit_noisy", measured["hit_noisy"], least=0.85),
        Target("false_accept", measured["false_accept"], most=0.05),
        Target("onset_ms_median", measured["onset_ms_median"], most=30),
    ]


def show(trials: Sequence[Trial], voices: Sequence[str]) -> None:
    columns = [figures([trial for trial in trials if trial.voice == voice]) for voice in voices]
    table = Table("", *(voice.replace(":", "\n").replace("-", " ") for voice in voices), "all")

    for name, overall in figures(trials).items():
        table.add_row(name, *(str(column[name]) for column in columns), str(overall))
    Console().print(table)


def main(
    quick: Annotated[bool, typer.Option(help="Three voices at one pitch.")] = False,
    tuning: Annotated[bool, typer.Option(help="The voices and talk used for tuning.")] = False,
    only: Annotated[list[str] | None, typer.Option("--voice", help="ENGINE:NAME to try.")] = None,
    cents: Annotated[list[int] | None, typer.Option(help="How far to raise the pitch.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="End with a line of JSON.")] = False,
) -> None:
    voices = only or (TUNING_VOICES if tuning else QUICK_VOICES if quick else REPORTED_VOICES)
    talk = TUNING_TALK if tuning else REPORTED_TALK
    lines = script(talk[::2] if quick else talk)
    speakers = list(product(voices, cents or ([400] if quick else CENTS)))
    model.fetch()
    recogniser = Recogniser()

    trials = [
        trial
        for voice, pitch in track(speakers, "Listening", console=Console(stderr=True))
        for trial in try_voice(recogniser, voice, pitch, lines)
    ]

    show(trials, voices)
    if as_json:
        print(json.dumps(figures(trials)))

    # The targets are for the full run. A smaller one can miss them by chance.
    if not (quick or tuning or only or cents) and (misses := missed(targets(figures(trials)))):
        sys.exit("\n".join(misses))


if __name__ == "__main__":
    typer.run(main)
