"""One request makes a table from a plan, and the table gives the plan back."""

import pytest
from msgspec.structs import replace

from playsnap.decks.built_in import built_in
from playsnap.game.errors import IllegalError
from playsnap.page.planning import edit_plan, first_plan, little_ones_plan
from playsnap.table.messages import Configure, Host, Leave, Sit, Unseat
from playsnap.table.plan import Order, plan_of
from tests.table.pages import Party

ANIMALS = built_in("animals")


def family_plan():
    plan = first_plan().plan
    for edit in (
        Unseat(1),
        Sit(name="Zoë", animal="owl", person="zoe"),
        Sit(name="Dad", bot=0, handicap_ms=500, auto_flip=True),
        Configure({"call": "slap"}, 800, first_dealer=3, first_to=3, short_pack=True),
    ):
        plan = edit_plan(plan, ANIMALS, (), edit).plan
    return plan


def far_away(part):
    plan = edit_plan(little_ones_plan().plan, None, (), Sit(1, name="Mo")).plan
    return Party(Order(plan, invites=True, away=part))


def parts(tab):
    return [(p.name, p.part, p.handicap_ms) for p in tab.setup.players if not p.leaving]


def test_an_order_is_dealt_once_when_its_owner_comes_and_gives_its_plan_back():
    party = Party(Order(plan := family_plan(), ANIMALS))
    ann = party.ann

    assert (ann.view.event, ann.names, ann.setup.dealer) == ("deal", ["Plod", "Zoë", "Dad"], 1)
    assert (ann.setup.rules.call, ann.setup.deck.id, ann.setup.locked) == ("slap", "animals", True)
    assert plan_of(party.runner.table.room) == ann.standing.plan == plan

    ann.ask(Host("count"), Host("lobby"))
    party.restart()
    assert party.open("ann").setup.dealt == 0


def test_an_order_for_one_player_is_refused():
    plan = first_plan().plan
    with pytest.raises(IllegalError, match="at least 2"):
        Party(Order(replace(plan, players=plan.players[:1])))


def test_an_invitation_leaves_the_bots_out_and_its_plan_has_no_guest():
    party = Party()
    party.seat("bob", Sit(name="Bob"))

    assert (party.ann.names, party.ann.setup.dealt) == (["Fox", "Bob"], 0)
    assert [player.name for player in party.ann.standing.plan.players] == ["Fox", "Plod"]


@pytest.mark.parametrize("change", [Sit(1, bot=7), Leave()], ids=repr)
def test_an_owner_with_no_person_at_the_table_keeps_the_plan_that_they_had(change):
    ann = Party().ann
    ann.ask(change)
    assert ann.standing.plan is None


def test_a_deal_brings_the_ladders_next_opponent_but_not_in_mid_series():
    ann = Party(Order(first_plan().plan)).ann
    ann.ask(Host("count"), Host("deal", opponent=8))
    assert ann.names == ["Fox", "Dabble"]

    ann.ask(Configure(first_to=2), Host("count"), Host("deal", opponent=9))
    assert (ann.names, ann.standing.follows_ladder) == (["Fox", "Dabble"], False)

    ann.ask(Host("count"))
    assert (ann.standing.champions, ann.standing.follows_ladder) == ((1, 2), True)


@pytest.mark.parametrize("is_dealt", [False, True])
def test_a_grandparent_who_leaves_and_comes_back_has_the_same_part_and_handicap(is_dealt):
    party = far_away("grown_up")
    gran = party.seat("gran", Sit(name="Gran", part="grown_up"))
    assert parts(gran) == [("Mo", "child", 0), ("Gran", "grown_up", 1_500)]

    party.ann.ask(Sit(3, handicap_ms=2_000), *[Host("deal")] * is_dealt)
    gran.ask(Leave())
    party.restart()
    gran = party.seat("gran", Sit(name="Gran", part="grown_up"))
    party.open("ann").ask(Host("count"), Host("deal"))

    assert parts(gran) == [("Mo", "child", 0), ("Gran", "grown_up", 2_000)]


def test_a_grandparent_who_joins_later_has_the_part_and_handicap_with_the_owner_gone():
    party = far_away("grown_up")
    party.ann.close()
    party.restart()

    gran = party.seat("gran", Sit())

    assert parts(gran)[1] == ("Grown-up", "grown_up", 1_500)
    assert gran.setup.players[1].auto_flip


def test_nobody_is_the_child_unless_they_say_so():
    party = far_away("child")
    party.seat("gran", Sit(name="Gran"))
    party.seat("pop", Sit(name="Pop", part="grown_up"))
    assert party.ann.standing.invited == "child"

    party.seat("mo", Sit(part="child"))
    party.seat("aunt", Sit(name="Aunt"))

    grown_ups = [(name, "grown_up", 1_500) for name in ("Grown-up", "Gran", "Pop", "Aunt")]
    assert parts(party.ann) == [*grown_ups[:3], ("Mo", "child", 0), grown_ups[3]]
    assert party.ann.standing.invited == ""


def test_a_little_ones_table_gives_back_its_pair_or_no_plan():
    ann = Party(Order(plan := little_ones_plan().plan, invites=True)).ann
    ann.ask(Sit(name="Dad"))
    ann.ask(Sit(bot=7))
    assert ann.standing.plan.players == plan.players

    ann.ask(Unseat(1))
    assert ann.standing.plan is None
