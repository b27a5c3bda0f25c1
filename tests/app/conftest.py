from functools import partial

import pytest
from filelock import FileLock

from appbuild import CACHE
from appbuild.site import release
from harness.file_host import FileHost
from tests.conftest import CHROMIUM, FLAGS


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
    with browser.new_context(reduced_motion="reduce") as context:
        yield context


@pytest.fixture
def start(playwright, tmp_path):
    """Starts a Chromium that has all that its last run stored. Use it in a `with`."""
    launch = playwright.chromium.launch_persistent_context
    return partial(launch, tmp_path, executable_path=CHROMIUM, args=FLAGS, reduced_motion="reduce")
