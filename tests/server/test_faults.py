"""The quick run of benchmarks/faults.py, and that it would notice a loss."""

import json
import subprocess
import sys

import pytest
from msgspec.structs import replace

from benchmarks import faults
from harness.player import DECODER


@pytest.mark.slow
def test_kills_lose_no_move_and_nonsense_harms_no_table():
    command = [sys.executable, faults.__file__, "--quick", "--json"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr

    figures = json.loads(result.stdout)
    assert (figures["kills"], figures["bad_messages"]) == (2, 4_000)
    assert figures["moves_seen"] >= figures["tables"]


async def test_a_witness_notices_a_move_that_was_seen_and_is_not_stored(site):
    host, witness, store = await site.game(), faults.Witness(), site.service.tables.store
    witness.look(DECODER.decode(json.dumps(await host.plays_on())))
    stored = await store.load(host.code)

    assert witness.missing(stored) == 0
    assert witness.missing(replace(stored, entries=())) == 1
