"""Worked examples: a record, and the position that it must reach."""

import json
from pathlib import Path

import pytest

import playsnap

CASES = json.loads(Path(__file__).with_name("cases.json").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_record_reaches_its_position(case):
    assert playsnap.replay(json.dumps(case["record"])).position() == case["position"]
