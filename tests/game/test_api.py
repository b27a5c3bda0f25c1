"""The names that are kept for good."""

import json
from functools import reduce

import pytest

import playsnap
from playsnap import Call, SnapError
from playsnap.game.rules import PRESETS

PLAYERS = ["Ada", "Ben"]


def test_the_public_names():
    assert playsnap.__all__ == ["Call", "Game", "SnapError", "deal", "replay"]
    assert isinstance(playsnap.deal(PLAYERS), playsnap.Game)


def test_a_seed_repeats_a_deal():
    first, again, other = (playsnap.deal(PLAYERS, seed=seed).record() for seed in (1, 1, 2))

    assert first == again != other


def test_the_only_caller_wins_every_card():
    game = playsnap.deal(PLAYERS, seed=1)
    while not game.winners:
        if game.matches:
            game.call(Call(seat=1, ms=400))
        else:
            game.flip()

    assert game.winners == [1]
    assert [len(stock.split()) for stock in game.position()["stocks"]] == [0, 52]
    assert playsnap.replay(game.record()).position() == game.position()


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_written_into_the_record(preset):
    rules = json.loads(playsnap.deal(PLAYERS, preset, mercy=True).record())["rules"]

    assert rules.items() >= (PRESETS[preset] | {"mercy": True}).items()


def test_an_unknown_preset_is_refused_with_the_known_ones():
    with pytest.raises(SnapError, match="the presets are classic, forfeit"):
        playsnap.deal(PLAYERS, "clasic")


def test_flip_makes_the_shuffle_and_the_count_of_a_stall():
    game = playsnap.deal(PLAYERS, seed=1, stall_flips=1)
    while not game.winners:
        game.flip()

    first, shuffle, second, last = json.loads(game.record())["moves"]
    assert (first, list(shuffle), second, last) == ("flip", ["shuffle"], "flip", "count")


def test_players_that_are_not_text_still_give_a_record_that_replays():
    assert json.loads(playsnap.replay(playsnap.deal([1, 2]).record()).record())["players"] == [
        "1",
        "2",
    ]


def test_a_count_straight_after_the_deal_is_shared():
    game = playsnap.deal(PLAYERS)
    game.count()

    assert game.winners == [0, 1]


@pytest.mark.parametrize("calls", [[], [Call(2, 400)], [Call(0, -1)], [Call(0, 400, say="hi")]])
def test_a_refused_call_is_not_recorded(calls):
    game = playsnap.deal(PLAYERS)
    before = game.record()

    with pytest.raises(SnapError):
        game.call(*calls)
    assert game.record() == before


def test_a_record_is_read_as_people_write_it():
    game = playsnap.replay(
        json.dumps(
            {
                "format": 1.0,
                "players": PLAYERS,
                "rules": {"False Snap": "Pay-Each", "call": "slap"},
                "deck": "10h  10♠\ufe0f\n2♣ 2d",
                "moves": ["Flip", "flip", {"calls": [{"seat": "1", "ms": 400.0, "slap": "10♥"}]}],
            }
        )
    )

    assert game.position()["stocks"] == ["2C", "2D TH TS"]


def nested(depth):
    return reduce(lambda inner, _: [inner], range(depth), [])


ODD = [object(), 1j, [object()], {1: 2}, nested(100_000), -(10**5_000)]
USES = {
    "preset": lambda odd: playsnap.deal(PLAYERS, odd),
    "tie_ms": lambda odd: playsnap.deal(PLAYERS, tie_ms=odd),
    "record": playsnap.replay,
    "deal or replay": lambda odd: playsnap.Game(odd, odd),
    "card": lambda odd: Call(0, 400, slap=odd),
    "call|seat": lambda odd: playsnap.deal(PLAYERS).call(Call(odd, 400)),
    "call": lambda odd: playsnap.deal(PLAYERS).call(odd),
}


@pytest.mark.parametrize("cause", USES)
def test_an_odd_value_is_refused_in_a_line_that_names_the_cause(cause):
    for odd in ODD:
        with pytest.raises(SnapError, match=cause) as refusal:
            USES[cause](odd)
        assert len(str(refusal.value)) < 200


@pytest.mark.parametrize("players", ["Ada", b"Ada", 2, None, ["Ada", nested(100_000)]])
def test_players_must_be_a_list(players):
    with pytest.raises(SnapError, match="players must be a list of names"):
        playsnap.deal(players)


def test_a_seed_that_cannot_be_used_is_refused():
    assert playsnap.deal(iter(PLAYERS), seed="Tuesday")
    with pytest.raises(SnapError, match="seed"):
        playsnap.deal(PLAYERS, seed=[1])


@pytest.mark.parametrize("part", ['"moves": [DEEP]', '"rules": {"mercy": DEEP}'])
def test_a_record_nested_to_any_depth_is_refused(part):
    for depth in range(850, 1_000):
        record = '{"players": ["Ada", "Ben"], "deck": "2C 3C", ' + part + "}"
        with pytest.raises(SnapError):
            playsnap.replay(record.replace("DEEP", "[" * depth + "]" * depth))
