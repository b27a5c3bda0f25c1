import asyncio
import multiprocessing

import pytest

from playsnap.voice import Listener

pytestmark = pytest.mark.slow


@pytest.fixture
def listener():
    listener = Listener()
    yield listener
    listener.close()


@pytest.fixture
def workers():
    """Gives the processes that have been started during the test and still run."""
    others = set(multiprocessing.active_children())
    return lambda: set(multiprocessing.active_children()) - others


async def test_one_process_lives_from_the_first_clip_until_closing_and_a_full_queue_drops_a_clip(
    listener, workers, clip, monkeypatch
):
    monkeypatch.setattr("playsnap.voice.listener.MAX_WAITING", 2)
    snap, monkey = clip("Snap!"), clip("Monkey!")
    assert not workers()

    words = await asyncio.gather(*(listener.hear(it, ["monkey"]) for it in (snap, monkey, snap)))
    assert words == ["snap", "monkey", None]
    assert await listener.hear(snap, []) == "snap"
    assert len(workers()) == 1

    listener.close()
    assert not workers()


async def test_a_process_that_dies_costs_one_clip(listener, workers, clip):
    snap = clip("Snap!")
    await listener.hear(snap, [])

    [worker] = workers()
    worker.kill()

    assert await listener.hear(snap, []) is None
    assert await listener.hear(snap, []) == "snap"
