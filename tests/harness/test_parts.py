"""The launcher, the proxy and the scripted player, which other tests lean on."""

import asyncio
import time
from urllib.request import urlopen

import pytest

from harness.launch import Server, in_thread
from harness.player import Player, new_table
from harness.proxy import Proxy
from playsnap.table.messages import Configure, Host, Sit

pytestmark = pytest.mark.slow


async def test_a_player_comes_back_through_a_proxy_after_a_kill(tmp_path):
    with Server(tmp_path) as server:
        code = await new_table(server.url)
        async with Proxy(server.port, 40) as proxy:
            async with Player(proxy.url, code, Sit(auto_flip=True)) as player:
                for message in (Sit(bot=1), Configure(pace_ms=300), Host("deal")):
                    player.send(message)
                await player.until(lambda: player.view and player.view.flipped)
                server.kill()
                await player.listening
                seen = player.view

            server.start()
            async with player:
                await player.until(lambda: player.view)
                assert player.view.paused
                assert player.view.showing >= seen.showing
                assert player.seat == 0

                proxy.drop()
                with pytest.raises(ConnectionError):
                    await player.until(lambda: False)


async def test_the_proxy_keeps_order_and_holds_everything_through_a_stall():
    received = asyncio.Future()

    async def collect(reader, writer):
        received.set_result(await reader.read())
        writer.close()

    async with (
        await asyncio.start_server(collect, "127.0.0.1", 0) as server,
        Proxy(server.sockets[0].getsockname()[1], 60, jitter=1) as proxy,
    ):
        _, writer = await asyncio.open_connection("127.0.0.1", proxy.port)
        began = time.monotonic()
        proxy.stall(0.2)
        for byte in range(100):
            writer.write(bytes([byte]))
            await asyncio.sleep(0.002)
        writer.close()

        assert await received == bytes(range(100))
        assert proxy.arrival(began) >= began + 0.19


def test_a_proxy_serves_a_synchronous_test(tmp_path):
    with Server(tmp_path) as server, in_thread(Proxy(server.port, 200, jitter=0)) as proxy:
        began = time.monotonic()
        with urlopen(f"{proxy.url}health") as response:
            assert response.status == 200
        assert time.monotonic() >= began + 0.19


def test_a_server_that_does_not_start_says_why(tmp_path):
    with pytest.raises(RuntimeError, match="No such option"):
        Server(tmp_path, flags=["--nonsense"]).start()
