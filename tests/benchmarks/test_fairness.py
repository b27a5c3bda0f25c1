"""The fairness benchmark passes Snap, and fails a referee that does not wait."""

import pytest

from benchmarks import fairness
from harness import truth
from harness.launch import SNAP, Server
from playsnap.game.piles import Match
from playsnap.game.race import Snap, Verdict
from playsnap.table.views import View

HASTY = (
    "-c",
    "from playsnap.table import roll_call; roll_call.OVERDUE_MS = 0;"
    "from playsnap.__main__ import main; main()",
    *SNAP[2:],
)
SENT_AT = {1: 0.0, 2: 0.7}


def showing(number, *cards, won_by=None):
    verdict = won_by and Verdict([Snap(Match("8", []), won_by, 2)], [], [])
    face_up = [(card, 1) for card in cards]
    return View(number, number, "flip", 0, [9, 9], face_up, 0, verdict=verdict)


def near_and_far():
    """The far player sees the match later, is 100 ms quicker, and is heard second."""
    return [
        truth.Notes({1: 0.0, 2: 0.7}, [truth.Press(1, at=0.4, arrived_at=0.41)]),
        truth.Notes({1: 0.15, 2: 0.85}, [truth.Press(1, at=0.45, arrived_at=0.6)]),
    ]


def test_the_quickest_is_found_from_the_players_own_notes():
    views = [showing(1, "8H", "8S"), showing(2, won_by=[0])]
    (race,) = truth.races(views, SENT_AT, near_and_far())

    assert (race.quickest, race.named, race.first_to_arrive) == ({1}, {0}, 0)
    assert race.verdict_ms == pytest.approx(290)


def test_a_match_that_is_covered_in_spite_of_a_call_is_a_race_lost():
    views = [showing(1, "8H", "8S"), showing(2, "2C", "8S")]
    (race,) = truth.races(views, SENT_AT, near_and_far())

    assert (race.quickest, race.named) == ({1}, set())


async def race(folder, program):
    with Server(folder, program=program) as server:
        # A short pack matches twice as often.
        return await fairness.measure(server, count=25, races=20, most_s=90, short_pack=True)


@pytest.mark.slow
async def test_lag_decides_no_race(tmp_path):
    figures = await race(tmp_path, SNAP)

    assert figures["races"] >= 20
    assert figures["wrong_by_arrival"] > 0
    assert (figures["wrong"], figures["honest_penalised"], figures["errors"]) == (0, 0, 0)


@pytest.mark.slow
async def test_a_referee_that_waits_for_nobody_is_caught(tmp_path):
    assert "no wrong winner" in fairness.missed(await race(tmp_path, HASTY), races=20)
