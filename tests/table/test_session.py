"""A page's requests are each done once, through lost lines, restarts and other tabs."""

import pytest

from playsnap.session import Done
from playsnap.table.messages import Ask, Configure, Host, Sit, Visible
from tests.table.pages import Party


@pytest.fixture
def party():
    party = Party()
    party.bob = party.seat("bob", Sit(name="Bob"))
    return party


@pytest.mark.parametrize("mishap", [lambda party: party.ann.close(), Party.restart])
def test_a_request_that_is_sent_again_is_answered_and_not_done_again(party, mishap):
    party.ann.say(ask := Ask(1, 0, Sit()))
    mishap(party)
    ann = party.open("ann")
    assert ann.standing.done == 1

    ann.say(ask)
    assert (len(ann.names), ann.heard[-1]) == (3, Done(1))


def test_a_request_that_could_not_be_stored_can_be_made_again(party):
    party.store.is_full = True
    ask = Ask(1, 0, Sit())
    assert party.ann.say(ask) == "cannot_save"

    party.store.is_full = False
    party.ann.say(ask)
    assert len(party.ann.names) == 3


def test_a_refused_request_is_answered_too(party):
    assert party.bob.say(Ask(2, 0, Host("deal"))) == "hosts_only"
    assert party.bob.heard[-1] == Done(2)


def test_an_order_from_an_earlier_round_does_nothing(party):
    ann = party.ann
    ann.ask(Host("deal"))
    first = ann.standing.round
    ann.ask(Host("count"), Host("deal"))

    ann.say(Ask(9, first, Host("count")))
    assert (ann.view.event, ann.heard[-1]) == ("deal", Done(9))


def test_two_quick_changes_to_the_rules_both_hold(party):
    for number, change in enumerate([{"call": "slap"}, {"time_limit_s": 60}], 1):
        party.ann.say(Ask(number, 0, Configure(rule_changes=change)))

    rules = party.bob.setup.rules
    assert (rules.call, rules.time_limit_s) == ("slap", 60)


def test_a_guest_who_was_offline_for_the_deal_gets_its_rules_and_clock(party):
    party.bob.close()
    party.ann.ask(Configure(rule_changes={"time_limit_s": 60}), Host("deal"))
    party.clock.run(20_000)

    bob = party.open("bob")

    assert (bob.setup.rules.time_limit_s, bob.setup.dealt, bob.standing.round) == (60, 2, 1)
    assert bob.view.clock_ms == party.ann.view.clock_ms > 10_000
    assert bob.heard.index(bob.setup) < bob.heard.index(bob.view)


def test_a_hidden_tab_waits_and_takes_over_only_once_it_is_looked_at(party):
    for is_visible in (True, False):
        party.bob.say(Visible(is_visible))
        old = party.open("bob", visible=False)
        assert party.bob.is_open
        assert (old.last_words.code, old.last_words.final) == ("open_elsewhere", False)

    assert party.open("bob").is_open
    assert party.bob.last_words.final


def test_a_hidden_tab_comes_back_to_a_seat_that_no_other_has(party):
    party.bob.close()
    assert party.open("bob", visible=False).is_open


@pytest.mark.parametrize(
    ("before", "paused", "interrupted"),
    [
        (lambda party: None, "away", True),
        (lambda party: party.ann.ask(Host("pause")), "host", False),
        (lambda party: party.ann.ask(Host("pause"), Host("resume")), "away", True),
        (lambda party: (party.ann.close(), party.bob.close()), "away", False),
    ],
)
def test_after_a_restart_the_game_says_truly_why_it_is_paused(party, before, paused, interrupted):
    party.ann.ask(Host("deal"))
    before(party)

    for _ in range(2):
        party.restart()
        view = party.open("ann").view
        assert (view.paused, view.interrupted) == (paused, interrupted)
