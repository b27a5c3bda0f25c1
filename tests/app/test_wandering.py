"""The same wander as on the served page, with the engine's own storage failing too."""

import os

import pytest

from harness.file_host import FileHost
from tests.app.tab import Tab, with_faults
from tests.wanderer import Wanderer, prepare

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", os.environ.get("WANDER_SEEDS", "1").split())
def test_while_the_engine_loads_and_storage_fails(context, files, seed):
    def upset_database():
        tab.fail_storage(wanderer.random.choice(["", "QuotaExceededError", "UnknownError"]))

    with FileHost(with_faults(files)) as host:
        prepare(context)
        tab = Tab(context, host.url)
        wanderer = Wanderer(tab.page, seed, upsets=[upset_database] * 2)
        wanderer.wander(steps=10)
        wanderer.go_home_and_check()

        tab.press("Play")
        tab.sees("Snap!")
        wanderer.wander(steps=25)
        wanderer.go_home_and_check()
        assert [fault for fault in tab.faults if "integrity" not in fault] == []
