"""The route that takes a clip of sound, and its limits."""

import subprocess

import pytest

from playsnap import voice
from playsnap.server import limits

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def clips(site, monkeypatch):
    """What reaches the recogniser, which here takes everything for "snap"."""
    clips = []

    async def hear(clip, animals):
        clips.append((clip, animals))
        return "snap"

    monkeypatch.setattr(voice, "installed", lambda: True)
    monkeypatch.setattr(site.service.listener, "hear", hear)
    return clips


async def seated(site):
    device = await site.host()
    await device.send("sit", animal="owl")
    await device.sync()
    return device


async def shout(site, device, clip=b"\x01\x02"):
    return await site.post(f"v1/tables/{device.code}/hear", token=device.token, data=clip)


@pytest.mark.slow
async def test_a_spoken_snap_is_heard_and_not_stored(site, tmp_path):
    speak = "espeak-ng --stdout -v en-us+f2 -s 150 Snap! | sox -t wav - -t s16 -r 16000 - pad 0.2"
    clip = subprocess.check_output(speak, shell=True)  # noqa: ASYNC221

    response = await shout(site, await seated(site), clip)
    assert await response.json() == {"word": "snap"}
    assert not any(clip[12_000:12_100] in path.read_bytes() for path in tmp_path.iterdir())


async def test_animals_are_listened_for_only_at_an_animal_table(site, clips):
    host = await seated(site)
    await shout(site, host)
    await host.send("configure", rules={"call": "animal"})
    await host.sync()
    await shout(site, host)
    assert [animals for _, animals in clips] == [[], ["owl"]]


async def test_only_a_seated_player_is_listened_to(site, clips):
    watcher = await site.join((await seated(site)).code)
    assert (await shout(site, watcher)).status == 403
    assert (await site.post(f"v1/tables/{watcher.code}/hear")).status == 403
    assert not clips


async def test_without_the_extra_it_says_so(site, monkeypatch):
    monkeypatch.setattr(voice, "installed", lambda: False)
    response = await shout(site, await seated(site))
    assert response.status == 400
    assert "cannot hear words" in await response.text()


async def test_a_clip_may_be_as_long_as_the_limit_and_no_longer(site, clips):
    host = await seated(site)
    assert (await shout(site, host, bytes(44_800))).status == 200
    assert (await shout(site, host, bytes(44_802))).status == 413
    assert len(clips) == 1


async def test_a_clip_that_never_ends_is_given_up(site, clips, monkeypatch):
    monkeypatch.setattr(limits, "CLIP_S", 0.05)
    host = await seated(site)
    async with site.tcp() as (reader, writer):
        writer.write(
            f"POST /v1/tables/{host.code}/hear HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {host.token}\r\nContent-Length: 100\r\n\r\nhalf".encode()
        )
        assert b"408" in await reader.readline()
    assert not clips


async def test_clips_are_limited_by_device_and_by_address(site, elsewhere, clips, clock):
    devices = [await seated(site) for _ in range(4)]
    heard = [sum([(await shout(site, device)).ok for _ in range(11)]) for device in devices]
    assert heard == [10, 10, 10, 0]
    assert (await shout(elsewhere, await seated(elsewhere))).ok

    clock.s += 1
    assert (await shout(site, devices[0])).ok
    assert len(clips) == 32
