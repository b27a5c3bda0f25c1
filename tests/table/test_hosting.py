"""A table belongs to whoever made it: hosting, removing, locking, leaving and watching."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from playsnap.game.errors import SnapError
from playsnap.table.access import Removed
from playsnap.table.holds import HOLDS
from playsnap.table.messages import Configure, Host, Leave, Sit, Unseat, Visible
from playsnap.table.room import WATCHERS
from playsnap.table.table import SETUPS_BURST as BURST
from playsnap.table.throttle import EVERY_MS
from playsnap.table.views import Setup
from tests.table.network import Page
from tests.table.scene import PACE_MS, Scene

OWNER, GUEST = "page 0", "page 1"


def watch(scene, name="television"):
    page = Page(scene, name)
    page.connect()
    return page


def with_stand_in(**table):
    scene = Scene(**table)
    scene.pages[0].drop()
    scene.run(HOLDS.host_grace_ms)
    assert (scene.setup.host, scene.setup.owner) == (GUEST, OWNER)
    return scene


def test_hosting_is_not_lent_for_a_reload():
    scene = Scene()
    scene.pages[0].drop()
    scene.run(HOLDS.host_grace_ms - 1)
    scene.pages[0].connect()
    scene.run(60_000)

    assert {setup.host for setup in scene.news(Setup)} == {OWNER}


def test_hosting_comes_back_with_the_owner():
    scene = with_stand_in()
    scene.pages[0].connect()

    assert scene.setup.host == OWNER


@pytest.mark.parametrize("is_dealt", [False, True])
def test_a_hidden_host_is_waited_for_longer_but_not_for_ever(is_dealt):
    scene = Scene().deal() if is_dealt else Scene()
    scene.receive(OWNER, Visible(False))
    scene.run(HOLDS.hidden_host_grace_ms - 1)
    assert scene.setup.host == OWNER

    scene.run(1)
    assert scene.setup.host == GUEST
    scene.receive(OWNER, Visible(True))
    assert scene.setup.host == OWNER


def test_a_table_whose_owner_is_long_gone_is_lent_to_the_next_to_sit():
    scene = Scene(lags=[0])
    watch(scene, GUEST)
    scene.pages[0].drop()
    scene.run(60_000)
    scene.receive(GUEST, Sit())

    assert scene.setup.host == GUEST


def test_hosting_is_lent_on_a_full_disk_and_stays_lent():
    scene = Scene()
    scene.store.is_full = True
    scene.pages[0].drop()
    scene.run(HOLDS.host_grace_ms)
    with pytest.raises(SnapError, match="cannot save"):
        scene.host("deal")

    scene.store.is_full = False
    scene.receive(GUEST, Host("deal"))
    assert scene.setup.dealt


@pytest.mark.parametrize(
    "message",
    [
        Unseat(1),
        Unseat(1, may_return=True),
        Sit(1, name="Rude"),
        Sit(1, bot=1, handicap_ms=3_000),
        Sit(2, help_ms=500),
        Sit(help_ms=500),
        Configure(remove=OWNER),
        Configure(owner=GUEST),
        Configure(locked=False),
        Configure(deck=None),
        Configure(remove="page 2"),
        Configure(admit="page 2"),
        Unseat(3, may_return=True),
        Sit(3, bot=2),
        Sit(bot=2),
        Sit(device="page 2"),
        Host("count"),
    ],
    ids=repr,
)
def test_a_stand_in_changes_nothing(message):
    with pytest.raises(SnapError, match="only keep the game going"):
        with_stand_in(lags=[0, 0, 0]).receive(GUEST, message)


def test_a_stand_in_keeps_the_game_going():
    scene = with_stand_in()
    for message in (Host("deal"), Host("pause"), Sit(1, bot=2), Host("resume")):
        scene.receive(GUEST, message)

    assert scene.until("flip").setup.players[0].stood_in


def test_the_owner_can_hand_the_table_over_to_someone_with_a_seat():
    scene = Scene()
    watch(scene)
    with pytest.raises(SnapError, match="with a seat"):
        scene.host(Configure(owner="television"))

    scene.host(Configure(owner=GUEST))
    scene.crash()
    scene.pages[0].connect()
    assert (scene.setup.host, scene.setup.owner) == (GUEST, GUEST)


@pytest.mark.parametrize("is_dealt", [False, True])
@pytest.mark.parametrize("how", [Unseat(2), Configure(remove=GUEST)], ids=repr)
def test_removed_means_out_locked_or_not_until_the_host_relents(how, is_dealt):
    scene = Scene().deal() if is_dealt else Scene()
    guest = scene.pages[1]
    scene.host(how)
    assert scene.setup.removed == (Removed(GUEST, ("Panda",)),)

    for locked in (False, True):
        assert not guest.connected
        assert guest.line.refusal.final
        assert "removed" in guest.line.refusal.reason
        scene.host(Configure(locked=locked))
        guest.connect()

    scene.host(Configure(admit=GUEST))
    guest.connect()
    assert (scene.setup.watchers, scene.setup.removed) == ((GUEST,), ())


def test_a_guest_is_not_removed_with_one_seat_of_two_or_for_being_absent():
    scene = Scene()
    scene.receive(GUEST, Sit())

    scene.host(Unseat(2))
    scene.host(Unseat(3, may_return=True))

    assert (scene.setup.watchers, scene.setup.removed) == ((GUEST,), ())


def test_the_host_sees_a_watcher_and_can_remove_them():
    scene = Scene()
    television = watch(scene)
    assert scene.setup.watchers == ("television",)

    scene.host(Configure(remove="television"))
    assert (television.connected, scene.setup.watchers) == (False, ())


def test_a_lock_keeps_strangers_out_and_lets_only_the_host_add_a_seat():
    scene = Scene()
    watch(scene)
    scene.pages[1].drop()
    scene.host(Configure(locked=True))

    scene.pages[1].connect()
    assert scene.pages[1].connected
    assert "locked" in watch(scene, "stranger").line.refusal.reason
    for device in ("television", GUEST):
        with pytest.raises(SnapError, match="locked"):
            scene.receive(device, Sit())

    scene.host(Sit())
    assert len(scene.setup.players) == 3


def test_however_many_watch_a_friend_gets_a_free_seat_and_the_first_watchers_stay():
    scene = Scene()
    watchers = [watch(scene, f"watcher {number}") for number in range(100)]
    friend = watch(scene, "friend")
    watch(scene, "one more")

    scene.receive("friend", Sit())

    assert scene.setup.players[-1].device == friend.device
    assert all(watcher.connected for watcher in watchers[:WATCHERS])
    assert len(scene.setup.watchers) < WATCHERS + 8


def test_with_no_free_seat_watchers_are_limited_but_a_player_gets_back_in():
    scene = Scene(bots=[1] * 6)
    scene.pages[1].drop()
    *_, last, extra = [watch(scene, f"watcher {number}") for number in range(WATCHERS + 1)]
    scene.pages[1].connect()

    assert (last.connected, extra.connected, scene.pages[1].connected) == (True, False, True)
    assert not extra.line.refusal.final


@pytest.mark.parametrize("is_dealt", [False, True])
def test_one_who_leaves_is_not_dealt_in_again_and_an_owner_passes_the_table_on(is_dealt):
    scene = Scene(lags=[0, 0, 0])
    scene.host(Sit())
    if is_dealt:
        scene.deal().host("pause")

    scene.receive(OWNER, Leave())
    scene.receive(GUEST, Host("count"))
    scene.deal()

    assert [player.id for player in scene.setup.players] == [2, 3]
    assert (scene.setup.owner, scene.setup.removed) == (GUEST, ())


@pytest.mark.parametrize(
    "pester",
    [
        lambda scene, page, n: scene.receive(page.device, Visible(True)),
        lambda scene, page, n: scene.receive(page.device, Visible(bool(n % 2))),
        lambda scene, page, n: scene.receive(page.device, Sit(2, name=f"Name {n}")),
        lambda scene, page, n: page.drop() if page.connected else page.connect(),
        lambda scene, page, n: page.stamps and page.call(1, noise=True),
    ],
)
def test_nothing_that_a_guest_repeats_floods_the_others(pester):
    scene = Scene("2C").deal(1)
    sent, numbers = len(scene.sent), iter(range(1_000))
    scene.every(25, lambda: pester(scene, scene.pages[1], next(numbers)))

    scene.run(20_000)

    cards = 20_000 // PACE_MS + 1
    assert len(scene.sent) - sent <= BURST + 20_000 // EVERY_MS + 2 * cards
    assert len(scene.times("flip")) >= cards - 1


def test_a_setup_that_was_held_back_is_told_in_the_end():
    scene = Scene()
    for number in range(2 * BURST):
        scene.receive(GUEST, Sit(2, name=f"Name {number}"))
    assert scene.news(Setup)[-1] != scene.setup

    scene.run(EVERY_MS)
    assert scene.news(Setup)[-1] == scene.setup


@pytest.mark.parametrize("comes_again", [Page.connect, lambda page: page.say(Visible(True))])
def test_a_guest_who_never_answers_cannot_be_waited_for_at_every_card(comes_again):
    scene = Scene("2C").deal(1)
    mute = scene.pages[1]
    mute.hear = lambda news: None
    scene.until("flip")
    started = scene.now

    for _ in range(10):
        scene.run(PACE_MS // 2)
        comes_again(mute)
        scene.until("flip")

    assert scene.now - started < 10 * (PACE_MS + 200)


def any_message(scene, random):
    player = random.randint(1, scene.table.room.seating.last_id + 1)
    device = random.choice([OWNER, *scene.lines, ""])
    return random.choice(
        [
            *(Sit(), Sit(), Sit(bot=1), Sit(player, bot=random.randrange(3))),
            *(Sit(player, name="Rude"), Sit(player, handicap_ms=3_000)),
            *(Unseat(player), Unseat(player, may_return=True), Leave()),
            *(Configure(remove=device), Configure(admit=device), Configure(owner=device)),
            Configure(locked=random.random() < 0.5),
            Visible(random.random() < 0.7),
            Host(random.choice(["deal", "pause", "resume", "count", "skip", "lobby"])),
        ]
    )


def unnumbered(player):
    return replace(player, name=player.asked_name or player.name, asked_name="")


def misbehave(scene, guests, random):
    guest, luck = random.choice(guests), random.random()
    if luck < 0.01:
        scene.crash()
    elif luck < 0.15:
        scene.run(random.choice([100, HOLDS.host_grace_ms]))
    elif not guest.connected:
        guest.connect(scene.table.room.access.key)
    elif luck < 0.25:
        guest.drop()
    else:
        message, before, access = any_message(scene, random), scene.setup, scene.table.room.access
        with suppress(SnapError):
            scene.receive(guest.device, message)

        assert replace(scene.table.room.access, owed_seats=access.owed_seats) == access
        if guest.device != before.host:
            others = [p for p in before.players if p.device != guest.device]
            assert set(map(unnumbered, others)) <= set(map(unnumbered, scene.setup.players))


@pytest.mark.parametrize("seed", range(12))
def test_whatever_guests_do_the_owner_can_return_to_their_seats_and_their_table(seed, caplog):
    random, scene = Random(seed), Scene(lags=[0], seed=seed)
    (owner,) = scene.pages
    scene.host(Sit(name="Child"))
    family = [(p.id, p.name, p.handicap_ms) for p in scene.setup.players]
    guests = [Page(scene, f"guest {number}") for number in range(5)]
    hosts = set()

    for _ in range(6):
        owner.drop() if random.random() < 0.7 else scene.receive(OWNER, Visible(False))
        for _ in range(80):
            misbehave(scene, guests, random)
            hosts.add(scene.setup.host)
            barred = {removed.device for removed in scene.setup.removed}
            assert not barred & {*scene.runner.clients, *scene.table.room.members}

        owner.connect()
        assert (scene.setup.host, scene.setup.owner) == (OWNER, OWNER)
        for id, _, _ in family:
            scene.receive(OWNER, Sit(id, bot=0))
        mine = [p for p in scene.setup.players if p.device == OWNER and not p.bot]
        assert [(p.id, p.name, p.handicap_ms) for p in mine] == family

    assert len(hosts) > 1
    assert not caplog.text
