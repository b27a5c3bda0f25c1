"""Who is in charge and who has a seat, as each page is told."""

import pytest

from playsnap.page.planning import first_plan
from playsnap.page.standing import Standing
from playsnap.table.holds import HOLDS
from playsnap.table.knocks import Queue
from playsnap.table.messages import Configure, Host, Leave, Sit, Unseat
from playsnap.table.permissions import Rights
from playsnap.table.plan import Order
from playsnap.table.room import WATCHERS
from playsnap.table.views import Score
from tests.table.pages import Party

ANN, BOB, CAT = 1, 3, 4  # their players' ids


@pytest.fixture
def party():
    party = Party()
    party.bob, party.cat = party.seat("bob", Sit(name="Bob")), party.seat("cat", Sit(name="Cat"))
    return party


def test_the_owner_may_change_anyone_a_guest_their_own_and_a_watcher_nobody(party):
    everyone = (ANN, BOB, CAT)
    assert party.ann.rights == Rights(True, True, everyone, everyone, (), None, is_missed=True)
    assert party.bob.rights == Rights(False, False, (BOB,), (), (), None, is_missed=True)
    assert party.open("tv").rights == Rights(False, False, (), (), (), None, is_missed=False)
    assert party.bob.standing.plan is None


def test_an_acting_host_deals_with_a_bot_for_the_absent_and_the_owner_without_them(party):
    party.ann.close()
    party.clock.run(HOLDS.host_grace_ms)
    bob = party.bob
    assert bob.rights == Rights(True, False, (BOB,), (ANN, BOB), (), None, is_missed=True)
    assert (bob.standing.relieved, bob.standing.left_out) == ((ANN,), ())

    bob.ask(Host("deal", without_absent=True))
    party.cat.close()
    ann = party.open("ann")
    assert (ann.rights.reclaims, ann.standing.left_out) == ((ANN,), (CAT,))


def test_a_guest_is_told_why_there_is_no_seat(party):
    tv = party.open("tv")
    party.ann.ask(Configure(locked=True))
    assert tv.rights.no_seat.code == tv.say(Sit()) == "seats_locked"

    party.ann.ask(*[Sit()] * 5)
    assert tv.rights.no_seat.code == tv.say(Sit()) == "no_seat"
    assert "ask the host" in tv.rights.no_seat.reason


def test_the_table_passes_to_someone_who_is_playing_and_present(party):
    dan = party.seat("dan", Sit())
    party.ann.ask(Host("deal"), Sit(BOB, bot=2))
    party.cat.close()
    assert party.ann.say(Configure(owner="bob")) == "host_needs_seat"

    party.ann.ask(Leave())
    assert dan.rights.owns


def test_hosting_is_lent_to_someone_who_is_playing(party):
    party.ann.ask(Host("deal"), Sit(BOB, bot=2))
    party.ann.close()
    party.clock.run(HOLDS.host_grace_ms)

    assert party.cat.rights.hosts


def test_with_bots_in_every_seat_the_table_waits_for_whoever_takes_theirs_back(party):
    party.ann.ask(Host("deal"), Sit(BOB, bot=2), Sit(CAT, bot=2), Leave())
    assert party.cat.setup.owner == "ann"

    party.cat.ask(Sit(CAT, bot=0))
    assert party.cat.rights.owns


def test_a_lone_host_who_leaves_gives_up_the_seat_and_the_next_to_sit_has_the_table():
    assert not Party(Order(first_plan().plan)).ann.rights.is_missed, "a game alone is kept"

    party = Party()
    assert party.ann.rights.is_missed
    party.ann.ask(Leave())
    party.restart()

    bob = party.seat("bob", Sit(name="Bob"))
    assert (bob.names, bob.rights.owns) == (["Bob"], True)


def test_a_host_who_invited_friends_but_plays_only_bots_keeps_the_game_on_leaving():
    party = Party()
    party.open("tv")
    party.ann.ask(Sit(bot=2), Host("deal"))
    assert not party.ann.rights.is_missed

    party.seat("bob", Sit())
    assert party.ann.rights.is_missed


def test_a_whiteboard_hosts_with_no_seat_and_keeps_its_plan(party):
    party.ann.ask(Sit())
    told = len(party.ann.all(Standing))
    party.ann.ask(Leave(keeps_table=True), Sit(CAT, bot=2), Host("deal"), Host("pause"))

    assert (party.ann.names, party.ann.view.paused) == (["Bob", "Cat"], "host")
    assert party.ann.rights.owns
    assert party.bob.rights.is_missed
    assert {standing.plan for standing in party.ann.all(Standing)[told:]} == {None}


def test_past_its_watchers_a_table_with_no_free_seat_says_that_it_is_full(party):
    party.ann.ask(*[Sit()] * 5)
    watchers = [party.open(f"watcher {number}") for number in range(WATCHERS + 1)]

    assert [tab.is_open for tab in watchers] == [True] * WATCHERS + [False]
    assert watchers[-1].last_words.code == "full"


def test_a_score_outlasts_the_next_deal_for_a_device_that_has_not_fetched_it(party):
    party.ann.ask(Host("deal"), Host("count"))
    showing = party.ann.view.showing
    scores = [Score(1, 0, 400, 400, [9, 8], [], [], 1, person=person) for person in "abc"]
    party.bob.close()
    for device in ("ann", "cat"):
        party.runner.table.note_fetch(device, scores)
    assert party.open("bob").standing.unfetched == (), "it can still fetch them"

    party.ann.ask(Host("deal"), Host("count"))
    party.restart()
    (kept,) = party.open("bob").standing.unfetched
    assert (kept.game, kept.player.name, kept.score.person) == ((showing, 17, 17, 17), "Bob", "b")
    assert party.open("cat").standing.unfetched == ()

    party.runner.table.note_fetch("bob", scores)
    assert party.open("bob").standing.unfetched == ()


def test_a_lone_host_who_comes_back_first_keeps_the_table():
    party = Party()
    party.ann.ask(Leave(), Configure(pace_ms=800))
    assert not party.seat("bob", Sit()).rights.owns


def test_a_host_who_gave_their_only_seat_to_a_bot_is_offered_it_back():
    ann = Party().ann
    ann.ask(Sit(), Sit(3, bot=8))
    assert ann.rights.reclaims == ()

    ann.ask(Sit(ANN, name="Ann"), Sit(ANN, bot=7))
    assert ann.rights.reclaims == (ANN, 3)
    ann.ask(Host("deal"), Host("count"), Host("deal"))
    assert ann.rights.reclaims == (ANN, 3)

    ann.ask(Sit(ANN, bot=0))
    assert (ann.names[0], ann.rights.reclaims) == ("Ann", ())


@pytest.mark.parametrize("then", ["deal", "lobby"])
def test_one_who_leaves_and_rejoins_has_their_own_name_after_that_game(party, then):
    party.ann.ask(Host("deal"))
    party.bob.ask(Leave(), Sit(name="Bob"))
    assert party.bob.names == ["Fox", "Bob", "Cat", "Bob 2"]

    party.ann.ask(Host("count"), Host(then))
    assert party.bob.names == ["Fox", "Cat", "Bob"]
    assert then == "lobby" or party.stored.state.game.players == ("Fox", "Cat", "Bob")


def test_one_who_rejoins_from_another_device_has_their_name_once_the_old_seat_goes(party):
    party.seat("phone", Sit(name="Bob"))
    party.ann.ask(Unseat(BOB, may_return=True))

    assert party.ann.names == ["Fox", "Cat", "Bob"]


@pytest.mark.parametrize(
    "going",
    [
        lambda party: party.ann.ask(Configure(remove="bob"), Configure(admit="bob")),
        lambda party: (party.bob.close(), party.ann.ask(Host("deal", without_absent=True))),
        lambda party: party.bob.ask(Leave()),
    ],
    ids=["let back in", "dealt without", "left"],
)
def test_a_lock_does_not_keep_a_guest_from_the_seats_that_they_had(party, going):
    party.bob.ask(Sit())
    party.ann.ask(Configure(locked=True))
    going(party)
    party.restart()

    bob = party.open("bob")
    assert bob.rights.no_seat is None
    assert [bob.say(Sit()) for _ in range(3)] == [None, None, "seats_locked"]


def test_the_owner_alone_is_told_each_watchers_sign_which_is_that_of_its_knock(party):
    tv, phone = party.open("tv"), party.open("phone")
    party.ann.ask(Configure(remove="phone"))
    door = Queue()
    door.add("tv", "")

    assert party.ann.standing.signs == (tv.standing.sign, phone.standing.sign)
    assert door.shown(party.stored.state.access.key).knocks == (tv.standing.sign,)
    assert party.bob.standing.signs == ()
