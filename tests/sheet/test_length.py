from random import Random
from statistics import median

import pytest

from playsnap.game.cards import PACK
from playsnap.game.claims import right_call
from playsnap.game.moves import Race
from playsnap.game.position import Position
from playsnap.game.rules import Rules, choose_rules
from playsnap.sheet.length import length, likely_minutes, usual_minutes
from playsnap.simulation.games import Lineup, Seat, play_games

# Guesses at real hands. Flipping together waits for a count of three.
FLIP_S = {"in_turn": 1.5, "together": 2}
GATHER_S = 5


def minutes_to_play(rules, seats, random):
    """One game between equal players who never miss."""
    position = Position(seats, rules, random.sample(PACK, len(PACK)), dealer=0)
    seconds = 0
    while not position.winners:
        if position.matches:
            calls = [right_call(seat, 400, position.matches[0], rules) for seat in position.playing]
            position.play(Race([random.choice([call for call in calls if call])]))
            seconds += GATHER_S
        else:
            position.play(position.due_move(random))
            seconds += FLIP_S[rules.flips]
    return seconds / 60


@pytest.mark.parametrize("preset", ["classic", "single-pile", "speed", "animal"])
def test_the_usual_length_is_near_what_the_engine_plays(preset):
    rules, random = choose_rules(preset), Random(1)

    played = [median(minutes_to_play(rules, seats, random) for _ in range(40)) for seats in (2, 8)]

    assert played == pytest.approx(usual_minutes(rules), rel=0.4)


@pytest.mark.parametrize(
    ("seconds", "written"),
    [(1, "1 second"), (90, "1 minute 30 seconds"), (180, "3 minutes"), (3660, "1 hour 1 minute")],
)
def test_a_time_limit_is_the_length(seconds, written):
    assert length(Rules(time_limit_s=seconds)) == written


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "players", "pace_ms"),
    [
        ("classic", 2, 1_200),
        ("classic", 3, 2_500),
        ("classic", 8, 800),
        ("speed", 2, 800),
        ("speed", 6, 1_200),
        ("animal", 4, 1_200),
        ("little-ones", 2, 2_500),
        ("quick", 4, 1_200),
    ],
)
def test_the_likely_length_is_near_what_bots_play(preset, players, pace_ms):
    rules = choose_rules(preset)
    games = play_games(Lineup([Seat(3)] * players, rules, pace_ms), games=60, seed=1)

    played = median(game.ms for game in games) / 60_000

    assert likely_minutes(rules, players, pace_ms) == pytest.approx(played, rel=0.25)


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4, 8])
def test_the_likely_length_allows_for_a_short_pack(players):
    lineup = Lineup([Seat(3)] * players, pace_ms=2_500, short_pack=True)

    played = median(game.ms for game in play_games(lineup, games=60, seed=1)) / 60_000

    assert likely_minutes(Rules(), players, 2_500, True) == pytest.approx(played, rel=0.25)


def test_the_likely_length_is_never_no_time_at_all():
    assert likely_minutes(Rules(time_limit_s=5), 2, 800) == 1
