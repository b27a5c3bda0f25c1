import logging
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from playsnap.server import limits
from playsnap.server.app import serving
from playsnap.server.settings import Settings
from playsnap.table.holds import Holds
from tests.server.client import Site

NO_HOLDS = Holds(deal_ms=0, resume_ms=0, race_ms=0, shuffle_ms=0)


@pytest.fixture
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
async def serve(stack, tmp_path, caplog):
    """Starts a server in this process. A traceback that the test leaves in the log fails it."""

    async def serve(holds=NO_HOLDS, **settings):
        service = await stack.enter_async_context(
            serving(Settings(tmp_path, holds=holds, **settings))
        )
        site = await stack.enter_async_context(Site(service.settings.own_url))
        site.service = service
        return site

    yield serve
    await stack.aclose()
    records = caplog.get_records("call")
    assert not [r.exc_info for r in records if r.exc_info and r.levelno >= logging.ERROR]


@pytest.fixture
async def site(serve):
    return await serve()


@pytest.fixture
async def elsewhere(site, stack):
    """The same server, from another address."""
    return await stack.enter_async_context(Site(site.url, "127.0.0.2"))


@pytest.fixture
def clock(monkeypatch):
    """The rates' clock, which stands still unless a test adds to `s`."""
    clock = SimpleNamespace(s=1_000.0, monotonic=lambda: clock.s)
    monkeypatch.setattr(limits, "time", clock)
    return clock
