"""Whom a request counts against. Every peer here is a mock: nothing is connected to."""

import random
from ipaddress import IPv4Address, IPv6Address
from pathlib import Path
from unittest.mock import Mock

import pytest
from aiohttp.test_utils import make_mocked_request
from yarl import URL

from playsnap.server.connections import address_of
from playsnap.server.settings import Settings

BEHIND_A_PROXY = Settings(Path(), public_url=URL("https://snap.test/"))
VISITOR = "192.0.2.1"
PROXY = "10.0.0.2"
BLANK = make_mocked_request("GET", "/", transport=Mock(get_extra_info={}.get))


def address(peer, *forwarded, settings=BEHIND_A_PROXY):
    headers = [("X-Forwarded-For", line) for line in forwarded]
    return address_of(BLANK.clone(remote=peer, headers=headers), settings)


@pytest.mark.parametrize(
    "peer",
    [
        *("127.0.0.1", "10.0.0.2", "172.18.0.3", "192.168.1.2", "::1", "fd00::3", "fe80::1%eth0"),
        *("100.64.0.0", "100.127.255.255", "::ffff:100.64.0.7"),
    ],
)
def test_a_peer_on_an_inner_network_is_believed_only_behind_a_proxy(peer):
    assert address(peer, VISITOR) == VISITOR
    assert address(peer, VISITOR, settings=Settings(Path())) == address(peer) != VISITOR


@pytest.mark.parametrize("peer", ["100.63.255.255", "100.128.0.0", "2a00::1", "64:ff9b::6480:0"])
def test_a_peer_on_the_internet_is_not_believed(peer):
    assert address(peer, VISITOR) == address(peer) != VISITOR


def test_every_spelling_of_a_visitor_is_one_address():
    dice = random.Random(0)
    for _ in range(100):
        four, six = IPv4Address(dice.getrandbits(32)), IPv6Address(dice.getrandbits(128))
        port = dice.randrange(1, 65_536)

        fours = [f"{four}", f"{four}:{port}", f"[::ffff:{four}]:{port}", f"64:ff9b::{four}"]
        assert {address(PROXY, entry) for entry in fours} == {str(four)}

        sixes = [f"{six}", f"[{six}]", f"[{six}]:{port}", f"{six.exploded.upper()}:{port}"]
        home = IPv6Address(int(six) >> 64 << 64)
        assert {address(PROXY, entry) for entry in sixes} == {f"{home}/64"}


@pytest.mark.parametrize("claim", ["192.0.2.9", "192.0.2.9:80", "[2001:db8::9]:80", "[", ""])
def test_what_the_visitor_says_of_itself_is_ignored(claim):
    assert address(PROXY, f"{claim}, {VISITOR}:50123") == VISITOR
    assert address(PROXY, claim, f"{VISITOR}:50123") == VISITOR


@pytest.mark.parametrize("entry", ["", "unknown", "unix:", ":80", "[]:80", "a.test:80", "1.2.3:4"])
def test_an_entry_that_is_no_address_counts_against_the_proxy(entry):
    assert address(PROXY, f"{VISITOR}, {entry}") == PROXY
