import pytest

from harness.launch import HURRIED, Server
from tests.web.sandbox import Sandbox


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    folder, flags = tmp_path_factory.mktemp("snap"), ["--public-url", "http://snap.test"]
    with Server(folder, flags=flags, program=HURRIED) as server:
        yield server


@pytest.fixture
def sandbox(browser, server):
    """Every test also checks for console errors, and for requests to any other origin.

    With no GPU, animation costs a third of a test, so only a device that is MOVING has it.
    """
    sandbox, logged = Sandbox(browser, server, reduced_motion="reduce"), len(server.output)
    yield sandbox
    sandbox.close()
    assert [fault for device in sandbox.devices for fault in device.faults] == []
    assert "Traceback" not in server.output[logged:]
