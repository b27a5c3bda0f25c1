import os
import shutil
import sys

import pytest

from pagebuild import build_if_stale

NAMES = ["chromium", "chromium-browser", "google-chrome"]
WHOLE_CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
# The shell builds no window around each page, so it costs far less.
CHROMIUM = shutil.which("chromium-headless-shell") or WHOLE_CHROMIUM
FLAGS = [
    # snap.test stands for a family's http://192.168.x.x, which is no secure context.
    "--host-resolver-rules=MAP snap.test 127.0.0.1",
    # No page lives for long enough to repay V8's dearest compilers.
    "--js-flags=--liftoff-only --no-turbofan",
]


def pytest_configure():
    """Some images forbid bytecode. Each Python that a test starts would then compile everything."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False


def pytest_sessionstart():
    build_if_stale()


def pytest_xdist_auto_num_workers(config):
    """Tests that are named run in this process, which starts sooner. `-n` overrides it."""
    if config.args_source is pytest.Config.ArgsSource.ARGS:
        return 0

    # The slow tests spend half their time waiting.
    cores = os.cpu_count()
    return min(cores if config.option.markexpr == "not slow" else 2 * cores, 8)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_collection_modifyitems(items):
    """Playwright holds the thread's event loop from its start to the end, so its tests go last.

    The sheet's are the shortest of those, so they come last of all, and no worker ends alone.
    """
    yield
    items.sort(key=lambda item: item.path.parent.name == "sheet")
    items.sort(key=lambda item: "playwright" in item.fixturenames)


@pytest.fixture(scope="session")
def postgres():
    from harness.postgres import Postgres

    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def database(postgres):
    """The URL of an empty one."""
    return postgres.new_database()


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def launch(playwright):
    """Starts a Chromium, with any further flags. Use it in a `with`."""

    def launch(*flags, program=CHROMIUM):
        return playwright.chromium.launch(executable_path=program, args=[*FLAGS, *flags])

    return launch


@pytest.fixture(scope="session")
def browser(launch):
    with launch() as browser:
        yield browser
