"""Codes, invitations, tokens, and who may do what."""

import json
import re
from unittest.mock import MagicMock

import ifaddr
import pytest
from yarl import URL

from playsnap.server import tables
from playsnap.server.settings import Settings
from playsnap.table.holds import Holds
from tests.server.client import until


async def test_a_code_is_six_digits_and_never_one_in_use(site, monkeypatch):
    assert re.fullmatch(r"[0-9]{6}", await site.new_table())

    draws = iter([42, 42, 43])
    monkeypatch.setattr(tables.secrets, "randbelow", lambda _: next(draws))
    assert [await site.new_table(), await site.new_table()] == ["000042", "000043"]


@pytest.mark.parametrize("typed", ["010 123", " 010-123 ", "OIo l23", "٠١٠١٢٣", "\uff1010123"])
async def test_a_code_is_read_forgivingly(site, monkeypatch, typed):
    monkeypatch.setattr(tables.secrets, "randbelow", lambda _: 10_123)
    host = await site.host()

    guest = await site.join(typed)
    assert guest.last("setup")["host"] == host.name
    assert (await site.get(f"{typed}?from=chat")).url == site.url / "010123" % "from=chat"


@pytest.mark.parametrize(
    ("typed", "key", "code"),
    [("123456", "", "no_table"), ("123456", "5be1", "expired"), ("12345", "5be1", "not_a_code")],
)
async def test_an_unknown_code_is_refused_for_good_and_with_its_cause(site, typed, key, code):
    refusal = await (await site.knock(typed, key=key)).last_words()
    assert (refusal["code"], refusal["final"]) == (code, True)


async def test_a_loopback_address_is_never_an_invitation(site):
    host = await site.host()
    assert host.welcome["invitation"] is None


async def test_an_invitation_carries_the_public_address(serve):
    site = await serve(public_url=URL("https://snap.test/games/snap"))
    host = await site.host()
    link = f"https://snap.test/games/snap/{host.code}#key={host.welcome['key']}"
    assert host.welcome["invitation"] == link


@pytest.mark.parametrize(
    ("addresses", "way_out", "likeliest"),
    [
        ("192.168.56.1/24 10.0.0.5/24", "10.0.0.5", "10.0.0.5"),  # a virtual machine's adapter
        ("192.168.56.1/24 192.168.1.9/24", "192.168.1.9", "192.168.1.9"),
        ("100.64.0.7/32 10.0.0.5/24", "100.64.0.7", "10.0.0.5"),  # a VPN
        ("127.0.0.1/8 172.17.0.1/16 10.0.0.5/24 192.168.1.9/24", None, "192.168.1.9"),
        ("172.17.0.1/16 10.0.0.5/24", None, "10.0.0.5"),
        ("127.0.0.1/8 169.254.3.4/16", None, None),
    ],
)
def test_the_likeliest_lan_address_is_the_invitation(
    tmp_path, monkeypatch, addresses, way_out, likeliest
):
    ips = [ifaddr.IP(ip, int(bits), "") for ip, bits in re.findall(r"(\S+)/(\d+)", addresses)]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("", "", ips)])

    probe = MagicMock(spec=["__enter__", "__exit__", "connect", "getsockname"])  # it cannot send
    probe.__enter__.return_value = probe
    probe.connect.side_effect = None if way_out else OSError("Network is unreachable")
    probe.getsockname.return_value = (way_out, 50_000)
    monkeypatch.setattr("playsnap.server.settings.socket", lambda *_: probe)

    invitation = Settings(tmp_path, "0.0.0.0", 7627).invitation("123456")
    assert invitation == (likeliest and f"http://{likeliest}:7627/123456")


@pytest.mark.parametrize("path", ["95223.", "95223", "95223/", "95223./x", "%23deck=1" + "a" * 999])
async def test_a_link_that_was_cut_or_escaped_gets_the_page_and_its_files(site, path):
    response = await site.get(path)
    assert (response.content_type, response.url.parent) == ("text/html", site.url)


@pytest.mark.parametrize("tail", ["/", ".", ")", "!", ",", "/).", "…", "”", "_", "//", ".See you"])
async def test_an_invitation_survives_what_a_chat_leaves_on_it(site, tail):
    response = await site.get(f"123456{tail}")
    assert (response.url, response.content_type) == (site.url / "123456", "text/html")

    shared, redirect = URL(f"https://snap.test/games/123456{tail}"), response.history[0]
    assert shared.join(URL(redirect.headers["Location"])).path == "/games/123456"


async def test_a_token_brings_a_device_back_to_its_seat(site):
    host = await site.game()
    watcher = await site.join(host.code)
    await host.socket.close()
    await watcher.hear("view", paused="away")

    back = await site.join(host.code, host.token)
    assert back.last("setup")["players"][0]["device"] == back.name == host.name
    await back.send("host", do="resume")
    assert await back.plays_on()


async def test_a_token_is_never_sent_or_stored(site, tmp_path):
    host = await site.game()
    guest = await site.join(host.code)
    await host.plays_on()

    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert host.name.encode() in stored
    assert host.token.encode() not in stored
    assert host.token not in json.dumps(host.heard + guest.heard)


async def test_a_public_name_is_no_token(site):
    host = await site.host()
    impostor = await site.join(host.code, token=host.name)
    assert await impostor.refused("host", do="deal") == "Only the host can do that."


async def test_a_duplicated_tab_takes_over_and_both_are_told(site):
    old = await site.game()
    new = await site.join(old.code, old.token)

    assert await old.last_words() == {
        "type": "refusal",
        "reason": "This table is now open in another tab.",
        "final": True,
        "code": "open_elsewhere",
    }
    assert "taken over" in new.last("refusal")["reason"]
    assert await new.plays_on()
    assert new.last("setup")["present"] == [new.name]


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("flip", {"seat": 0, "showing": 1}),
        ("call", {"seat": 0, "ms": {"1": 300}}),
        ("call", {"seat": 1, "ms": {"1": 300}}),
        ("sit", {"id": 1, "name": "Mine"}),
        ("sit", {"bot": 4}),
        ("unseat", {"id": 1}),
        ("configure", {"locked": True}),
        ("host", {"do": "count"}),
    ],
)
async def test_a_guest_acts_for_no_other_seat_and_not_as_host(site, kind, fields):
    host = await site.game()
    guest = await site.join(host.code)
    reason = await guest.refused(kind, **fields)
    assert reason in ("That seat is not yours.", "Only the host can do that.")


async def test_a_locked_table_lets_in_only_its_own_and_not_one_who_is_removed(site):
    host = await site.host()
    guest = await site.join(host.code)
    await guest.send("sit")
    await guest.sync()
    await host.send("configure", locked=True)
    await host.sync()

    stranger = await site.knock(host.code)
    assert "locked" in (await stranger.last_words())["reason"]
    guest = await site.join(host.code, guest.token)

    await host.send("unseat", id=1)
    assert (await guest.last_words())[
        "reason"
    ] == "The host has removed you. Ask them to let you back in."
    again = await site.knock(host.code, guest.token)
    assert (await again.last_words())["final"]


async def test_a_seated_guest_takes_over_from_a_host_who_leaves(serve):
    site = await serve(Holds(host_grace_ms=20))
    host = await site.host()
    guest = await site.join(host.code)
    await guest.send("sit")
    await guest.sync()

    await host.socket.close()
    assert await guest.hear("setup", host=guest.name)


async def test_a_ping_is_answered_after_all_that_came_before_it(site):
    host = await site.host()
    await host.send("sit", name="Ada")
    await host.send("ping")

    await host.hear("pong")
    assert host.last("setup")["players"][0]["name"] == "Ada"


async def test_a_table_leaves_memory_with_its_last_device(site):
    host = await site.game()
    assert await site.health() == {"tables": 1, "sockets": 1}

    await host.socket.close()
    await until(lambda: not site.service.tables.running)
    assert await site.health() == {"tables": 0, "sockets": 0}
