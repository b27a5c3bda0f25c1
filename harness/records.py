"""Damaged records, each of which must be played or refused."""

import json
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

import playsnap
from playsnap.cli.telling import tell
from playsnap.game.record import read_record

CASES = Path(__file__).parents[1] / "tests" / "game" / "cases.json"
ODDITIES: list[object] = [
    *(None, True, -1, 0, 1, 7, 8, 10**30, 0.5, float("nan"), float("inf")),
    *("", "flip", "count", "pool", "shared", "8H", "8H 8H", "\ud800", "\0", "\x1b[2J", "1e999"),
    *([], [[]], {}, {"calls": []}, {"calls": [{"seat": 0, "ms": 0}]}, {"shuffle": ["", ""]}),
]
KEYS = ["format", "dealer", "say", "slap", "animal", "shuffle", "piles", "mercy", "\ud800"]


def damage_a_value(value: Any, random: Random) -> Any:
    if isinstance(value, dict) and random.random() < 0.15:
        return value | {random.choice(KEYS): random.choice(ODDITIES)}
    if not isinstance(value, dict | list) or not value or random.random() < 0.05:
        return random.choice(ODDITIES)

    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if random.random() < 0.1:
        del value[key]
    else:
        value[key] = damage_a_value(value[key], random)
    return value


def damaged(text: str, random: Random) -> str | bytes:
    if random.random() < 0.7:
        return json.dumps(damage_a_value(json.loads(text), random))

    written = bytearray(text.encode())
    start = random.randrange(len(written))
    written[start : start + random.choice([0, 1, 8, 1000])] = random.randbytes(random.randrange(3))
    return bytes(written)


def outcome(text: str | bytes) -> str:
    try:
        game = playsnap.replay(text)
    except playsnap.SnapError:
        return "refused"

    assert playsnap.replay(game.record()).position() == game.position()
    assert list(tell(read_record(text)))
    return "played"


def fuzz(records: int, random: Random) -> Counter[str]:
    """Any other outcome is raised."""
    sound = [json.dumps(case["record"]) for case in json.loads(CASES.read_bytes())]
    return Counter(outcome(damaged(random.choice(sound), random)) for _ in range(records))
