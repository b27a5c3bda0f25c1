import pytest

from harness.launch import HURRIED, Server
from tests.web.club import Club


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    folder, flags = tmp_path_factory.mktemp("snap"), ["--public-url", "http://snap.test"]
    with Server(folder, flags=flags, program=HURRIED) as server:
        yield server


@pytest.fixture
def club(browser, server):
    """Every test also checks for console errors, and for requests to any other origin."""
    club, logged = Club(browser, server), len(server.output)
    yield club
    club.close()
    assert [fault for device in club.devices for fault in device.faults] == []
    assert "Traceback" not in server.output[logged:]
