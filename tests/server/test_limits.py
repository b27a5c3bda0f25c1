"""Each limit in docs/hosting.md: it holds, it spares others, and it lets go."""

import asyncio
import gc
import platform
import re
import weakref
from collections import Counter

import psutil
import pytest
from aiohttp import WSCloseCode, WSServerHandshakeError
from yarl import URL

from playsnap.server import limits
from playsnap.table.room import WATCHERS
from tests.server.client import Site, until

pytestmark = pytest.mark.usefixtures("clock")


async def statuses(request, times):
    return Counter([(await request()).status for _ in range(times)])


async def test_a_message_may_be_as_long_as_the_limit_and_no_longer(site):
    host = await site.host()
    await host.socket.send_str('{"type": "configure", "locked": true}'.ljust(131_072))
    await host.hear("setup", locked=True)

    await host.socket.send_str(" " * 131_073)
    await host.last_words()
    assert host.socket.close_code == WSCloseCode.MESSAGE_TOO_BIG


async def test_new_tables_are_limited_by_address(site, elsewhere, clock):
    assert await statuses(lambda: site.post("v1/tables"), 201) == {200: 200, 429: 1}
    assert await elsewhere.new_table()

    clock.s += 60
    assert await statuses(lambda: site.post("v1/tables"), 2) == {200: 1, 429: 1}


async def test_a_full_server_makes_no_table_but_serves_those_it_has(serve):
    site = await serve(max_tables=1)
    code = await site.new_table()
    assert (await site.post("v1/tables")).status == 429
    assert await site.join(code)


@pytest.mark.slow
async def test_requests_are_limited_by_address(site, elsewhere, clock):
    assert await statuses(lambda: site.get("health"), 3_001) == {200: 3_000, 429: 1}
    assert await elsewhere.health()

    clock.s += 1
    assert await statuses(lambda: site.get("health"), 51) == {200: 50, 429: 1}


async def test_a_guesser_learns_nothing_and_bars_no_player(site, elsewhere, clock):
    host = await site.game()
    assert await statuses(lambda: site.get("v1/tables/none/record"), 101) == {404: 100, 429: 1}

    right, wrong = await site.knock(host.code), await site.knock("none")
    assert await right.last_words() == await wrong.last_words()
    assert "final" not in right.last("refusal")

    assert await site.join(host.code, host.token)
    assert await elsewhere.join(host.code)
    clock.s += 10
    assert await site.join(host.code)


async def test_sockets_are_limited_by_address(site, elsewhere):
    code = await site.new_table()
    devices = [await site.connect(code) for _ in range(200)]
    with pytest.raises(WSServerHandshakeError, match="429"):
        await site.connect(code)
    assert await elsewhere.join(code)

    await devices[0].socket.close()
    await until(lambda: len(site.service.clients) == 200)
    assert await site.join(code)


async def test_sockets_are_limited_in_all(site, elsewhere, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", 1)
    host = await site.host()
    with pytest.raises(WSServerHandshakeError, match="429"):
        await elsewhere.connect(host.code)


async def test_connections_that_ask_nothing_are_limited_by_address(
    site, elsewhere, stack, monkeypatch
):
    monkeypatch.setattr(limits, "CONNECTIONS_PER_ADDRESS", 3)
    monkeypatch.setattr(limits, "IDLE_S", 3_600)
    readers = [(await stack.enter_async_context(site.tcp()))[0] for _ in range(4)]

    await until(lambda: readers[-1].at_eof())
    assert await elsewhere.health()
    assert not any(reader.at_eof() for reader in readers[:-1])


async def test_an_address_that_makes_too_much_work_waits_and_loses_nothing(site, elsewhere, clock):
    host, other = await site.host(), await elsewhere.host()
    site.service.usage.work.charge("127.0.0.1", limits.WORK.burst)
    await host.sync()  # a device is held back after the message that finds the work spent

    await host.send("configure", locked=True)
    await other.send("configure", locked=True)
    await other.hear("setup", locked=True)
    assert (await site.service.tables.store.load(host.code)).state.access.locked is False

    clock.s += 1
    assert await host.hear("setup", locked=True)


async def test_a_device_that_is_held_back_does_not_outlast_the_server(site, stack, caplog):
    host = await site.host()
    site.service.usage.work.charge("127.0.0.1", limits.WORK.burst)
    await host.sync()  # a device is held back after the message that finds the work spent
    await host.send("sit")
    assert await site.health()

    await stack.aclose()
    await until(lambda: not site.service.clients)
    assert not caplog.text


async def test_a_flooding_device_does_not_use_up_its_neighbours_work(site):
    flooder, neighbour = await site.host(), await site.host()
    watchers = [await site.join(flooder.code) for _ in range(WATCHERS)]
    for _ in range(limits.MESSAGES.burst):
        await flooder.send("visible", visible=True)
    assert "too many" in (await flooder.last_words())["reason"]

    await neighbour.send("configure", locked=True)
    assert await neighbour.hear("setup", locked=True)
    await watchers[0].sync()


async def test_a_device_that_repeats_deal_and_skip_slows_only_itself(site):
    hog, neighbour, usage = await site.host(), await site.host(), site.service.usage
    for _ in range(4):
        await hog.send("sit", bot=3)
    for _ in range(90):
        await hog.send("host", do="deal")
        await hog.send("host", do="skip")
    await until(lambda: usage.work_by_device.is_spent(f"{hog.name} at 127.0.0.1"))

    await neighbour.send("configure", locked=True)
    assert await neighbour.hear("setup", locked=True)
    assert not usage.work.is_spent("127.0.0.1")


async def test_a_class_of_35_behind_one_address_gets_in_at_once(site):
    files = re.findall(r'"(web/[^"]+)"', await (await site.get("")).text())
    assert files
    code = await site.new_table()

    async def pupil():
        for path in [code, "page/catalogue", *files]:
            assert (await site.get(path)).status == 200
        mistyped = await site.knock("none")
        await mistyped.last_words()

        device = await site.join(code)
        await device.send("sit")
        await device.sync()
        return device

    pupils = await asyncio.gather(*(pupil() for _ in range(35)))
    await pupils[0].send("visible", visible=True)
    await pupils[0].sync()
    assert len(pupils[0].last("setup")["present"]) == 35
    assert len(pupils[0].last("setup")["players"]) == 8


@pytest.mark.parametrize(
    ("public_url", "first", "second", "is_same"),
    [
        (URL("https://snap.test/"), "192.0.2.1", "192.0.2.2", False),
        (URL("https://snap.test/"), "192.0.2.7, 192.0.2.1", "192.0.2.8, 192.0.2.1", True),
        (URL("https://snap.test/"), "2001:db8::1", "2001:db8::2", True),
        (URL("https://snap.test/"), "2001:db8::1", "2001:db8:0:1::1", False),
        (URL("https://snap.test/"), "::ffff:192.0.2.1", "192.0.2.1", True),
        (None, "192.0.2.1", "192.0.2.2", True),
    ],
)
async def test_only_a_proxy_says_whose_a_request_is(
    serve, monkeypatch, public_url, first, second, is_same
):
    monkeypatch.setattr(limits, "NEW_TABLES", limits.NEW_TABLES._replace(burst=1))
    site = await serve(public_url=public_url)

    assert (await site.post("v1/tables", headers={"X-Forwarded-For": first})).ok
    assert (await site.post("v1/tables", headers={"X-Forwarded-For": second})).ok != is_same


async def test_an_address_is_forgotten_once_it_has_gone_and_rested(site, clock):
    async with Site(site.url, "127.0.0.2") as visitor:
        await visitor.host()
    await until(lambda: not site.service.clients and not site.service.usage.connections.total())

    clock.s += 3_600
    await site.service.tidy()
    kept = [
        vars(part) if hasattr(part, "spend") else part for part in vars(site.service.usage).values()
    ]
    assert "127.0.0.2" not in repr(kept)


async def test_a_socket_that_ends_badly_is_freed_without_the_collector(site):
    host = await site.host()
    (socket,) = [weakref.ref(client.socket) for client in site.service.clients]
    gc.collect()  # it is now too old for any but a full collection to find

    await host.socket.send_str("x" * (limits.MESSAGE_BYTES + 1))
    await until(lambda: socket() is None)


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc needs asking")
async def test_freed_memory_is_given_back_at_a_tidy(site):
    blocks = [b"x" * (32_768 + n % 2) for n in range(2_000)]
    blocks = blocks[::-50]  # these few pin the heap, as a server's caches do
    before = psutil.Process().memory_info().rss

    await site.service.tidy()

    assert before - psutil.Process().memory_info().rss > 40 * 2**20


async def test_garbage_is_collected_once_the_crowd_has_gone(site, monkeypatch):
    given = []
    monkeypatch.setattr(gc, "collect", lambda: given.append(len(site.service.clients)))
    async with Site(site.url) as visitor:
        await visitor.host()
        await site.service.tidy()
    await until(lambda: not site.service.clients)

    await site.service.tidy()
    await site.service.tidy()
    assert given == [0]
