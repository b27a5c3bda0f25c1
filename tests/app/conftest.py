import pytest

from appbuild.site import release
from harness.file_host import FileHost


@pytest.fixture(scope="session")
def files():
    return release()


@pytest.fixture
def host(files):
    with FileHost(files) as host:
        yield host
