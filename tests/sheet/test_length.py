"""A few seeded games, which catch an estimate that is far out. benchmarks/lengths.py plays many."""

import pytest

from harness.games import minutes_with_real_cards, play
from playsnap.game.rules import Rules, choose_rules
from playsnap.sheet.length import length, likely_minutes, usual_minutes


@pytest.mark.parametrize(("preset", "games"), [("classic", 7), ("single-pile", 41), ("speed", 7)])
def test_the_usual_length_is_near_what_the_engine_plays(preset, games):
    rules = choose_rules(preset)

    played = [minutes_with_real_cards(rules, seats, games=games) for seats in (2, 8)]

    assert played == pytest.approx(usual_minutes(rules), rel=0.5)


@pytest.mark.parametrize(
    ("seconds", "written"),
    [(1, "1 second"), (90, "1 minute 30 seconds"), (180, "3 minutes"), (3660, "1 hour 1 minute")],
)
def test_a_time_limit_is_the_length(seconds, written):
    assert length(Rules(time_limit_s=seconds)) == written


@pytest.mark.parametrize(
    ("preset", "short_pack"),
    [("classic", False), ("classic", True), ("speed", False), ("little-ones", False)],
)
def test_the_likely_length_is_near_what_bots_play(preset, short_pack):
    rules = choose_rules(preset)

    played = play(3, 3, games=11, rules=rules, pace_ms=2_500, short_pack=short_pack).minutes_median

    said = likely_minutes(rules, 2, 2_500, ranks=6 if short_pack else 13)
    assert said == pytest.approx(played, rel=0.5)


@pytest.mark.parametrize("ranks", [3, 9])
def test_the_likely_length_follows_the_size_of_the_pack(ranks, monkeypatch):
    monkeypatch.setattr("playsnap.decks.dealing.SHORT_PACK_RANKS", ranks)

    played = play(3, 3, games=15, pace_ms=5_000, short_pack=True).minutes_median

    assert likely_minutes(Rules(), 2, 5_000, ranks) == pytest.approx(played, rel=0.5)


def test_the_likely_length_is_never_no_time_at_all():
    assert likely_minutes(Rules(time_limit_s=5), 2, 800) == 1
