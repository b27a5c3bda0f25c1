"""Who is let in: keys, knocks, a guest's share of the seats, and one who holds the cards up."""

import pytest
from msgspec import json
from msgspec.structs import replace

from playsnap.decks.deck import MAX_FACE_BYTES, Deck
from playsnap.game.errors import SnapError
from playsnap.server.limits import MESSAGE_BYTES
from playsnap.store.reading import read_state
from playsnap.table.access import Access, Removed
from playsnap.table.knocks import KNOCKS_SHOWN, MOST_KNOCKS
from playsnap.table.messages import Configure, Host, Ping, Sit
from playsnap.table.roll_call import HURRIED_MS
from playsnap.table.throttle import EVERY_MS
from playsnap.table.views import Knocking, Knocks, Pong, Setup, Welcome
from tests.table.network import Page
from tests.table.scene import PACE_MS, Scene

OWNER, GUEST = "page 0", "page 1"


def from_the_page(**table):
    scene = Scene(**table)
    scene.table.room.access = replace(scene.table.room.access, by_code=False)
    scene.host(Configure())
    return scene


def visit(scene, name="friend", **how):
    page = Page(scene, name)
    page.connect(**how)
    return page


def knocks(scene):
    """As the owner last heard them."""
    scene.run(EVERY_MS)
    return [news for news in scene.lines[OWNER].sent if isinstance(news, Knocks)][-1]


@pytest.mark.parametrize("make", [Scene, from_the_page])
@pytest.mark.parametrize("key", ["", "wrong", "wröng"])
def test_with_the_owner_away_a_code_shows_nothing_and_writes_nothing(make, key):
    scene = make()
    scene.pages[0].drop()
    scene.run(60_000)
    version = scene.stored.version

    stranger = visit(scene, key=key)

    assert (stranger.connected, stranger.line.sent) == (False, [])
    assert not stranger.line.refusal.final
    assert scene.stored.version == version


def test_the_key_lets_a_guest_in_with_the_owner_away_and_they_come_back_without_it():
    scene = from_the_page()
    key = scene.pages[0].line.sent[0].key
    scene.crash()
    assert visit(scene, key=key).connected

    scene.crash()
    assert visit(scene).connected


def test_a_knock_learns_nothing_until_the_owner_lets_it_in():
    scene = from_the_page().deal(1)
    friend = visit(scene)
    for message in (Sit(), Configure(admit="friend"), Ping()):
        scene.receive("friend", message)
    scene.until("flip")

    sign, pong = friend.line.sent
    (knock,) = knocks(scene).knocks
    assert (sign, pong) == (Knocking(knock.animal, knock.number), Pong())
    assert not any(isinstance(news, Knocks) for news in scene.lines[GUEST].sent)
    assert (len(scene.setup.players), scene.setup.watchers) == (2, ())

    for _ in range(2):
        scene.host(Configure(admit=knock.device))
    assert [type(news) for news in friend.line.sent[2:4]] == [Welcome, Setup]
    assert (scene.setup.watchers, knocks(scene).knocks) == (("friend",), ())


@pytest.mark.parametrize(
    ("answer", "is_final"),
    [
        (lambda scene: scene.host(Configure(remove="friend")), True),
        (lambda scene: scene.host(Configure(locked=True)), True),
        (lambda scene: scene.pages[0].drop(), False),
    ],
)
def test_a_knock_that_will_not_be_answered_is_told_so(answer, is_final):
    scene = from_the_page()
    friend = visit(scene)
    answer(scene)

    assert (friend.connected, friend.line.refusal.final) == (False, is_final)
    assert scene.setup.removed == ()


def test_an_owner_in_a_new_tab_and_a_new_owner_hear_who_is_waiting():
    scene = from_the_page()
    visit(scene)
    scene.pages[0].connect()
    assert [knock.device for knock in knocks(scene).knocks] == ["friend"]

    scene.host(Configure(owner=GUEST))
    assert any(isinstance(news, Knocks) and news.knocks for news in scene.lines[GUEST].sent)


def test_a_flood_of_knocks_buries_no_friend_and_spoils_no_game():
    scene, numbers = from_the_page(first="2C").deal(1), iter(range(10_000))
    version, heard = scene.stored.version, len(scene.lines[OWNER].sent)
    scene.every(20, lambda: visit(scene, f"stranger {next(numbers)}", address="theirs"))
    scene.run(5_000)
    visit(scene, address="a friend's")
    scene.run(5_000)

    cards, last = len(scene.times("flip")) - 1, knocks(scene)
    assert (last.knocks[1].device, last.more) == ("friend", MOST_KNOCKS - KNOCKS_SHOWN)
    assert cards >= 10_000 // PACE_MS
    assert scene.stored.version - version <= cards + 1
    assert len(scene.lines[OWNER].sent) - heard <= cards + 2 + 10_500 // EVERY_MS


def test_a_lock_keeps_out_a_key_but_nobody_who_was_let_in():
    scene = Scene()
    visit(scene, "television").drop()
    scene.host(Configure(locked=True))

    assert not visit(scene, key=scene.table.room.access.key).connected
    assert visit(scene, "television").connected


@pytest.mark.parametrize(("bots", "share"), [(0, 4), (4, 2), (6, 1)])
def test_a_guest_takes_more_than_a_share_of_the_seats_only_from_the_host(bots, share):
    scene = Scene(lags=[0], bots=[1] * bots)
    visit(scene)
    for _ in range(share):
        scene.receive("friend", Sit())
    if scene.table.room.seating.has_free_seat():
        with pytest.raises(SnapError, match="Ask the host"):
            scene.receive("friend", Sit())
        scene.host(Sit(device="friend"))

    assert scene.table.room.seating.devices().count("friend") == share + (bots < 6)


def test_everyone_is_told_who_holds_the_cards_up_and_the_host_need_not_wait():
    scene = Scene("2C", lags=[0, 1_450, 150]).deal(3)
    assert scene.news(Setup)[-1].slow == (GUEST,)

    scene.host(Host("hurry"))
    started = scene.until("flip").now
    scene.until("flip", 5)

    assert scene.now - started <= 5 * (PACE_MS + HURRIED_MS)
    assert scene.news(Setup)[-1].slow == ()


def test_one_hiccup_names_nobody():
    scene = Scene("2C").deal(2)
    scene.pages[1].stall(2_900 + PACE_MS)
    scene.until("flip", 5)

    assert not any(setup.slow for setup in scene.news(Setup))


def test_the_largest_setup_fits_in_a_message():
    scene, family = Scene(lags=[0]), "👩‍👩‍👧‍👦"
    for guest in range(150):
        visit(scene, device := f"{guest:024}")
        for seat in range(7 if guest < 149 else 0):
            scene.host(Sit(name=f"{seat}{family * 15}", device=device))
        scene.host(Configure(remove=device))

    accents = "\u0301" * (MAX_FACE_BYTES // 2 - 5)
    groups = tuple(tuple(f"{g}x{face}{accents}" for face in range(4)) for g in range(13))
    scene.host(Configure(deck=Deck("Long", groups)))
    for seat in range(7):
        scene.host(Sit(name=f"{seat}{family * 15}"))

    assert len(json.encode(scene.deal().setup)) < MESSAGE_BYTES // 2


def test_a_table_that_was_stored_before_keys_keeps_its_owner_lock_and_removals():
    seating = {"host": "ann", "admitted": ["tv"], "removed": [{"device": "bo", "names": ["Bo"]}]}

    assert read_state(json.encode({"seating": seating})).access == Access(
        "ann", locked=True, guests=("tv",), removed=(Removed("bo", ("Bo",)),)
    )
