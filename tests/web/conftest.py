import pytest

from harness.launch import Server
from tests.web.club import Club


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("snap"), flags=["--public-url", "http://snap.test"]) as it:
        yield it


@pytest.fixture
def club(browser, server):
    """Every test also checks for console errors, and for requests to any other origin."""
    club = Club(browser, server)
    yield club
    club.close()
    assert [fault for device in club.devices for fault in device.faults] == []
    assert "Traceback" not in server.output
