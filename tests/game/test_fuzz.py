"""Damaged records are played or refused, and nothing else happens."""

from random import Random

from harness.records import fuzz


def test_a_damaged_record_is_played_or_refused():
    outcomes = fuzz(2_000, Random(1))

    assert outcomes["refused"] > outcomes["played"] > 0
