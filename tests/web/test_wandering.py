"""Nothing kept is lost, nothing is done twice, and no screen is a dead end, whatever is tapped."""

import os

import pytest

from harness.launch import in_thread
from harness.proxy import Proxy
from tests.wanderer import Wanderer, prepare
from tests.web.sandbox import PHONE

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", os.environ.get("WANDER_SEEDS", "1").split())
def test_on_a_slow_line_that_drops(sandbox, server, seed):
    with in_thread(Proxy(server.port, 300)) as proxy:
        ann = sandbox.open(url=proxy.url, size=PHONE)
        prepare(ann.page.context)
        ann.page.reload()

        wanderer = Wanderer(ann.page, seed, upsets=[proxy.drop])
        wanderer.wander(steps=20)
        wanderer.go_home_and_check()

        ann.button("Invite friends").dblclick()
        ann.sees("Scan to join")
        wanderer.wander(steps=30)
        wanderer.go_home_and_check()

    ann.faults = [fault for fault in ann.faults if "status of 4" not in fault]  # refusals
