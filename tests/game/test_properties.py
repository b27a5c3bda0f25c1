"""What holds in any game, under every way of flipping, calling and paying."""

from copy import deepcopy
from itertools import product
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playsnap
from playsnap import Call, SnapError
from playsnap.game.cards import PACK, shuffled
from playsnap.game.moves import Race, Shuffle
from playsnap.game.record import Record
from playsnap.game.rules import SHARED_CLASHES

KINDS = {
    "piles": ["own", "shared"],
    "flips": ["in_turn", "together"],
    "call": ["shout", "slap", "animal"],
    "false_snap": ["pool", "pay_each", "pay_one", "none"],
}
TABLES = [
    table
    for table in (dict(zip(KINDS, values, strict=True)) for values in product(*KINDS.values()))
    if table["piles"] == "own" or not table.items() & SHARED_CLASHES.items()
]
HOUSE_RULES = {
    "tie_ms": st.integers(0, 200),
    "strict": st.booleans(),
    "mercy": st.booleans(),
    "bench_flips": st.integers(0, 5),
    "stall_flips": st.integers(1, 30),
    "lively": st.booleans(),
}


def for_any_deal(test):
    """Run a test at every kind of table, with drawn house rules, players and cards."""

    @pytest.mark.parametrize("table", TABLES, ids=lambda table: "-".join(table.values()))
    @settings(max_examples=5, derandomize=True, deadline=None)
    @given(house=st.fixed_dictionaries(HOUSE_RULES), seed=st.integers())
    def run(table, house, seed):
        random = Random(f"{table} {seed}")
        seats = random.randint(2, 8)
        cards = sorted(PACK)[: random.choice([8, 20, 52])]  # few ranks make many matches
        record = Record(
            players=list("ABCDEFGH"[:seats]),
            rules=table | house,
            dealer=random.randrange(seats),
            deck=shuffled(cards, random),
        )
        test(record, random)

    return run


def any_call(position, seat, random):
    """A call of the table's kind, which may be right or false."""
    tops = [pile[-1] for pile in position.piles.showing()]
    ways = {
        "shout": [{}, {"say": "pool"}],
        "slap": [{"slap": card} for card in tops or PACK],
        "animal": [{"say": "pool"}, *({"animal": other} for other in range(position.seats))],
    }
    return Call(seat, random.randint(200, 900), **random.choice(ways[position.rules.call]))


def any_race(position, random):
    seats = random.sample(range(position.seats), random.randint(1, position.seats))
    return Race([any_call(position, seat, random) for seat in seats])


def play(position, random, moves=100):
    """Play at random, giving each move once it is made."""
    for _ in range(moves):
        if position.winners:
            return
        racing = position.piles.showing() and random.random() < (0.7 if position.matches else 0.1)
        move = any_race(position, random) if racing else position.due_move(random)
        position.play(move)
        yield move


@for_any_deal
def test_no_card_is_lost_or_doubled(record, random):
    position = record.opening()
    for _ in play(position, random):
        piles = position.piles.stocks + position.piles.won + position.piles.showing()
        assert sorted(card for pile in piles for card in pile) == sorted(record.deck.split())


@for_any_deal
def test_a_refused_move_changes_nothing(record, random):
    position = record.opening()
    for _ in play(position, random, moves=random.randint(1, 60)):
        pass

    calls = any_race(position, random).calls
    refused = [
        Race([]),
        Race([*calls, calls[0]]),
        Race([*calls, Call(position.seats, 300)]),
        Shuffle(record.deck.split()[:1] * position.seats),
    ]
    if position.winners or position.due != "flip":
        refused.append("flip")

    before = deepcopy(vars(position))
    for move in refused:
        with pytest.raises(SnapError):
            position.play(move)
        assert vars(position) == before


@for_any_deal
def test_every_game_ends_with_the_stall_rule_on(record, random):
    position = record.opening()
    flips = len(PACK) if position.rules.lively else 2 * position.rules.stall_flips
    since_a_race = 0
    for move in play(position, random, moves=100_000):
        since_a_race = 0 if isinstance(move, Race) else since_a_race + 1
        assert since_a_race <= flips + 2  # with the shuffle and the count

    assert position.winners


@for_any_deal
def test_a_record_replays_to_the_same_position(record, random):
    position = record.opening()
    record = msgspec.structs.replace(record, moves=tuple(play(position, random)))

    game = playsnap.replay(msgspec.json.encode(record))
    replayed = game.position()

    assert [stock.split() for stock in replayed["stocks"]] == position.piles.stocks
    assert [pile.split() for pile in replayed["face_up"]] == position.piles.face_up
    assert (replayed["turn"], replayed["winners"]) == (position.turn, list(position.winners))
    assert playsnap.replay(game.record()).position() == replayed
