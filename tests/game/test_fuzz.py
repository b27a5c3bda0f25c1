"""Damaged records are played or refused, and nothing else happens."""

import json
from collections import Counter
from random import Random

import playsnap
from playsnap.cli.telling import tell
from playsnap.game.record import read_record
from tests.game.test_cases import CASES

RECORDS = [json.dumps(case["record"]) for case in CASES]
ODDITIES = [
    *(None, True, -1, 0, 1, 7, 8, 10**30, 0.5, float("nan"), float("inf")),
    *("", "flip", "count", "pool", "shared", "8H", "8H 8H", "\ud800", "\0", "\x1b[2J", "1e999"),
    *([], [[]], {}, {"calls": []}, {"calls": [{"seat": 0, "ms": 0}]}, {"shuffle": ["", ""]}),
]
KEYS = ["format", "dealer", "say", "slap", "animal", "shuffle", "piles", "mercy", "\ud800"]


def damage_a_value(value, random):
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


def damaged(text, random):
    if random.random() < 0.7:
        return json.dumps(damage_a_value(json.loads(text), random))

    written = bytearray(text.encode())
    start = random.randrange(len(written))
    written[start : start + random.choice([0, 1, 8, 1000])] = random.randbytes(random.randrange(3))
    return bytes(written)


def outcome(text):
    try:
        game = playsnap.replay(text)
    except playsnap.SnapError:
        return "refused"

    assert playsnap.replay(game.record()).position() == game.position()
    assert list(tell(read_record(text)))
    return "played"


def test_a_damaged_record_is_played_or_refused():
    random = Random(1)
    outcomes = Counter(outcome(damaged(random.choice(RECORDS), random)) for _ in range(2000))

    assert outcomes["refused"] > outcomes["played"] > 0
