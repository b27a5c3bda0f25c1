import pytest
from filelock import FileLock

from appbuild import CACHE
from appbuild.site import release
from harness.file_host import FileHost


@pytest.fixture(scope="session")
def files():
    """The workers take turns, so that only one fills the cache."""
    CACHE.mkdir(exist_ok=True)
    with FileLock(CACHE / "tests.lock"):
        return release()


@pytest.fixture
def host(files):
    with FileHost(files) as host:
        yield host


@pytest.fixture
def context(browser):
    with browser.new_context() as context:
        yield context
