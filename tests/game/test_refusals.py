"""Everything that a record is refused for, and the words that say why."""

import json
from re import escape

import pytest

import playsnap
from playsnap.game.errors import IllegalError, InvalidError
from playsnap.game.record import MAX_RECORD_BYTES


def record(**changes):
    return json.dumps({"players": ["Ada", "Ben"], "deck": "8H 2S 2C 8S 5H 5S"} | changes)


def call(**fields):
    return {"calls": [{"seat": 0, "ms": 400} | fields]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a game record"),
        ("[]", "Expected `object`"),
        (b"\xff{}", "not a game record"),
        ("[" * 100_000, "nested too deeply"),
        (record() + " " * MAX_RECORD_BYTES, "at most 5 MB"),
        ('{"format": 3, "hands": []}', "reads formats 1 and 2, not format 3"),
        ('{"players": ["Ada", "Ben"]}', "missing required field `deck`"),
        (record(rule={"mercy": True}), "unknown field `rule`"),
        (record(players=["Ada"]), "2 to 8 players, not 1"),
        (record(players=["Ada"] * 9), "2 to 8 players, not 9"),
        (record(dealer=2), "a seat from 0 to 1, not 2"),
        (record(dealer=-1), "a seat from 0 to 1, not -1"),
        (record(deck="8H"), "at least one card for each player"),
        (record(deck="8H 1S"), "'1S' is not a card"),
        (record(deck="TH 10♥"), "TH appears twice"),
        (record(rules={"mersy": True}), "unknown option 'mersy': the options are piles, flips"),
        (record(rules={"call": "wink"}), "call must be one of animal, shout, slap, not 'wink'"),
        (record(rules={"tie_ms": 201}), "tie_ms must be a whole number from 0 to 200"),
        (record(rules={"bench_flips": -1}), "bench_flips must be a whole number"),
        (record(rules={"mercy": "perhaps"}), "mercy must be true or false"),
        (record(moves=["flip", "snap"]), "move 2: 'snap' is not a move"),
        (record(moves=[call(ms=-1)]), "move 1: Expected `int` >= 0"),
        (record(moves=[call(ms=400.5)]), "move 1: Expected `int`"),
        (record(moves=[call(say="hello")]), "move 1: Invalid enum value 'hello'"),
        (record(moves=[call(shout="snap")]), "move 1: Object contains unknown field `shout`"),
        (record(moves=[call(say="pool", animal=1)]), "move 1: a call is one of"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_what_makes_no_sense_is_invalid(text, cause):
    with pytest.raises(InvalidError, match=escape(cause)):
        playsnap.replay(text)


@pytest.mark.parametrize(
    ("option", "value"), [("flips", "together"), ("call", "animal"), ("false_snap", "pool")]
)
def test_a_clash_names_both_options(option, value):
    with pytest.raises(InvalidError, match=f"piles=shared does not go with {option}={value}"):
        playsnap.replay(record(rules={"piles": "shared", option: value}))


SHUFFLE = {"shuffle": ["5H 2C 8H", "5S 8S 2S"]}


@pytest.mark.parametrize(
    ("rules", "moves", "cause"),
    [
        ({}, ["count", "flip"], "the game is over"),
        ({}, ["count", call()], "the game is over"),
        ({}, [{"calls": []}], "calls is empty"),
        ({}, [call(seat=2)], "there is no seat 2"),
        ({}, [call(seat=-1)], "there is no seat -1"),
        ({}, [{"calls": call()["calls"] + call(ms=500)["calls"]}], "seat 0 calls twice"),
        ({}, ["flip", call(slap="8H")], "the wrong kind of call"),
        ({}, [call(animal=1)], "the wrong kind of call"),
        ({"call": "slap"}, [call()], "the wrong kind of call"),
        ({"call": "animal"}, [call(say="snap")], "the wrong kind of call"),
        ({"call": "animal"}, [call(animal=2)], "there is no seat 2"),
        ({"call": "slap"}, ["flip"] * 3 + [call(slap="8H")], "8H is not on top of any pile"),
        ({}, [SHUFFLE], "no shuffle is due"),
        ({"stall_flips": 1}, ["flip", "flip"], "a shuffle is due"),
        ({"stall_flips": 1}, ["flip", SHUFFLE, SHUFFLE], "no shuffle is due"),
        ({"stall_flips": 1}, ["flip", SHUFFLE, "flip", "flip"], "a count is due"),
        ({"stall_flips": 1}, ["flip", {"shuffle": ["5S 2C 8H", "5H 8S 2S"]}], "a shuffle must"),
        ({"stall_flips": 1}, ["flip", {"shuffle": ["5H 2C 8H"]}], "a shuffle must"),
    ],
)
def test_a_move_against_the_rules_is_illegal(rules, moves, cause):
    with pytest.raises(IllegalError, match=f"^move {len(moves)}: {cause}"):
        playsnap.replay(record(rules=rules, moves=moves))


def test_no_flip_is_allowed_once_no_match_can_come():
    with pytest.raises(IllegalError, match="move 1: a count is due"):
        playsnap.replay(record(deck="8H 2S 8C 2D", moves=["flip"]))
