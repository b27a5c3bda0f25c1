from random import Random
from statistics import median

import pytest

from playsnap.game.cards import PACK
from playsnap.game.claims import right_call
from playsnap.game.moves import Race
from playsnap.game.position import Position
from playsnap.game.rules import Rules, choose_rules
from playsnap.sheet.length import length, usual_minutes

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
