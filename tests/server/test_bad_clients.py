"""Slow, silent, flooding and malformed clients, and failing tables, beside a game that goes on."""

import socket

import pytest
from aiohttp import WSMsgType

from playsnap.server import limits
from tests.server.client import until

UPGRADE = (
    b"GET /v1/tables/1/socket HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n"
    b"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
)


def narrow(client):
    """The system's own buffers would take megabytes before the outbox held any."""
    client.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4_096)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "null",
        "[" * 4_000,
        '{"type": "sit", "x": ' + "[" * 2_000 + "]" * 2_000 + ', "bot": 9}',
        '{"type": "welcome"}',
        '{"type": "flip", "seat": -1, "showing": 1}',
        '{"type": "flip", "seat": 0, "showing": 1e999}',
        '{"type": "call", "seat": 0, "ms": {}}',
        '{"type": "sit", "name": "\\ud800"}',
        '{"type": "sit", "animal": "dragon"}',
        '{"type": "configure", "pace_ms": 0}',
    ],
    ids=lambda text: text[:40],
)
async def test_a_malformed_message_is_refused_and_the_game_goes_on(site, text):
    host = await site.game()
    await host.socket.send_str(text)
    assert "final" not in await host.hear("refusal")
    assert await host.plays_on()


async def test_a_binary_message_is_refused(site):
    host = await site.host()
    await host.socket.send_bytes(b'{"type": "sit"}')
    assert (await host.hear("refusal"))["reason"] == "A message must be JSON text."


async def test_text_that_is_not_utf8_ends_only_its_own_socket(site):
    host = await site.game()
    guest = await site.join(host.code)
    await guest.socket.send_frame(b"\xff\xfe", WSMsgType.TEXT)
    await guest.last_words()
    assert await host.plays_on()


@pytest.mark.parametrize("first", [{"type": "sit"}, {"type": "hello", "token": "short"}, []])
async def test_the_first_message_must_be_a_good_hello(site, first):
    device = await site.connect(await site.new_table())
    await device.socket.send_json(first)
    assert (await device.last_words())["final"]


@pytest.mark.parametrize(
    "sent",
    [
        b"\x16\x03\x01 not http\r\n\r\n",
        b"GET /" + b"a" * 10_000 + b" HTTP/1.1\r\n\r\n",
        b"GET /\xff\xfe/\x00 HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"GET / HTTP/1.1\r\nHost: \xff\r\n\r\n",
        b"GET / HTTP/1.1\r\nHost: localhost\r\nOrigin: http://\xff\r\n\r\n",
        b"GET http://[ HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"GET /web/%00 HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"GET /web/" + b"a" * 300 + b" HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"GET /page/qr/123456?%ff=%ff HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"GET /v1/tables/%ff%00%C2%BD/record HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"GET /v1/tables/1/record HTTP/1.1\r\nHost: localhost\r\nAuthorization: \xff\r\n\r\n",
        b"GET /v1/tables/1/socket HTTP/1.1\r\nHost: localhost\r\n\r\n",
        b"POST /v1/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: -1\r\n\r\n",
        UPGRADE + b"\xff\xfe\r\n\r\n",
        UPGRADE + b"short\r\n\r\n",
    ],
    ids=lambda sent: repr(sent[:40]),
)
async def test_a_malformed_request_is_refused_and_not_logged(site, caplog, sent):
    async with site.tcp() as (reader, writer):
        writer.write(sent)
        assert (await reader.readline()).split()[1].startswith(b"4")
    assert not caplog.text


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHost: loc"])
async def test_a_connection_that_never_finishes_asking_is_closed(site, monkeypatch, sent):
    monkeypatch.setattr(limits, "IDLE_S", 0.05)
    async with site.tcp() as (reader, writer):
        writer.write(sent)
        await until(reader.at_eof)
    assert await site.health()


async def test_a_socket_that_never_says_hello_is_closed(site, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_S", 0.05)
    device = await site.connect(await site.new_table())
    assert "too long" in (await device.last_words())["reason"]


@pytest.mark.slow
async def test_a_socket_that_answers_no_ping_is_closed(serve, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_S", 1)
    site = await serve()
    host = await site.game()
    silent = await site.knock(host.code)
    name = (await silent.hear("welcome"))["device"]

    await host.hear("setup", present=[host.name, name])
    assert await host.hear("setup", present=[host.name])


@pytest.mark.parametrize("size", [0, 126, 65_535, 65_536, 1_000_000])
async def test_a_frame_of_any_size_arrives_whole(site, size):
    host = await site.host()
    client = site.service.tables.running[host.code].clients[host.name].line
    client.send_frame(WSMsgType.TEXT, b"x" * size)

    assert await host.socket.receive_str() == "x" * size


async def test_frames_that_wait_for_a_slow_reader_keep_their_order(site, monkeypatch):
    monkeypatch.setattr(limits, "OUTBOX_BYTES", 2_000_000)
    host = await site.host()
    client = site.service.tables.running[host.code].clients[host.name].line
    narrow(client)
    texts = [letter * size for letter in "abcdefgh" for size in (200_000, 1)]
    for text in texts:
        client.send_frame(WSMsgType.TEXT, text.encode())

    assert [await host.socket.receive_str() for _ in texts] == texts


async def test_a_ping_is_answered_with_its_own_words(site):
    device = await site.connect(await site.new_table(), autoping=False)
    await device.socket.ping(b"anyone there?")

    assert (await device.socket.receive())[:2] == (WSMsgType.PONG, b"anyone there?")


@pytest.mark.slow
async def test_a_seated_device_that_answers_no_roll_holds_nobody_up(site):
    host = await site.host()
    silent = await site.join(host.code)
    await silent.send("sit", auto_flip=True)
    await silent.sync()
    await host.send("sit", auto_flip=True)
    await host.send("host", do="deal")

    for _ in range(3):
        assert await host.plays_on()


@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize("kind", [WSMsgType.TEXT, WSMsgType.PING, WSMsgType.PONG])
async def test_a_flooding_device_is_cut_off(site, kind):
    host = await site.game()
    flooder = await site.join(host.code, autoping=False)
    for _ in range(1_000):
        await flooder.socket.send_frame(b"", kind)

    await until(lambda: flooder.name not in site.service.tables.running[host.code].clients)
    assert await host.plays_on()


@pytest.mark.slow
async def test_a_device_that_does_not_read_is_cut_off(site, clock):
    host = await site.game()
    slow = await site.join(host.code)
    clients = site.service.tables.running[host.code].clients
    narrow(clients[slow.name].line)

    for number in range(10_000):
        if slow.name not in clients:
            break
        clock.s += 1
        await host.send("configure", even_up=bool(number % 2))
        await host.sync()

    assert list(clients) == [host.name]
    assert await host.plays_on()


@pytest.mark.parametrize("step", ["receive", "tick"])
async def test_an_error_in_one_table_stops_no_other_and_loses_nothing(site, caplog, step):
    unlucky, other = await site.game(), await site.game()
    await unlucky.plays_on()
    setattr(site.service.tables.running[unlucky.code].table, step, lambda *_: 1 / 0)

    await unlucky.send("visible", visible=True)
    await unlucky.last_words()
    assert await other.plays_on()
    assert "ZeroDivisionError" in caplog.text
    assert "127.0.0.1" not in caplog.text
    caplog.clear()

    back = await site.join(unlucky.code, unlucky.token)
    assert back.last("view")["face_up"] == unlucky.last("view")["face_up"]
    await back.send("host", do="resume")
    assert await back.plays_on()


async def test_an_error_in_a_route_is_logged_without_the_address(site, caplog, monkeypatch):
    monkeypatch.setattr(site.service.tables, "create", lambda _: 1 / 0)
    assert (await site.post("v1/tables")).status == 500
    assert "ZeroDivisionError" in caplog.text
    assert "127.0.0.1" not in caplog.text
    caplog.clear()


async def test_a_rule_nested_to_any_depth_is_refused_and_the_table_goes_on(site):
    host = await site.host()
    for depth in range(850, 1_000):
        rules = '{"mercy": ' + "[" * depth + "]" * depth + "}"
        await host.socket.send_str('{"type": "configure", "rules": ' + rules + "}")
        assert not (await host.hear("refusal")).get("final")


async def test_the_longest_setups_do_not_cut_off_a_narrow_line(site):
    host = await site.host()
    client = site.service.tables.running[host.code].clients[host.name].line
    narrow(client)
    texts = ["x" * limits.MESSAGE_BYTES, "y" * limits.MESSAGE_BYTES, "z"]
    for text in texts:
        client.send_frame(WSMsgType.TEXT, text.encode())

    assert [await host.socket.receive_str() for _ in texts] == texts
