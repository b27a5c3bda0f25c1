"""The first screen's plan is edited by the table's own seating."""

import pytest

from playsnap.decks.built_in import built_in
from playsnap.decks.deck import Deck
from playsnap.game.errors import IllegalError
from playsnap.game.rules import choose_rules
from playsnap.page import catalogue_of
from playsnap.page.planning import edit_plan
from playsnap.page.shelf import Progress
from playsnap.table.holds import HOLDS, Holds
from playsnap.table.messages import Configure, Sit, Unseat
from playsnap.table.plan import Order, plan_to_keep, table_for
from playsnap.table.room import Room

CATALOGUE = catalogue_of(HOLDS, words=False)
PLOD, DABBLE = 7, 8


def after(*edits, deck=None, people=()):
    planned = CATALOGUE.first_plan
    for edit in edits:
        planned = edit_plan(planned.plan, deck, people, edit)
    return planned


def names(planned):
    return [player.name for player in planned.plan.players]


def test_the_first_plan_is_a_person_against_the_ladders_first_opponent():
    plan = after().plan
    assert [(player.name, player.bot) for player in plan.players] == [("Fox", 0), ("Plod", PLOD)]
    assert plan.rules == CATALOGUE.presets["lively"]


def test_the_little_ones_plan_slows_the_grown_up():
    little = CATALOGUE.little_ones_plan.plan
    assert [(p.name, p.handicap_ms, p.auto_flip) for p in little.players] == [
        ("Little one", 0, True),
        ("Grown-up", 1_500, True),
    ]
    assert (little.rules, little.pace_ms) == (choose_rules("little-ones", {"lively": True}), 2_500)
    assert (little.even_up, little.short_pack, little.deck) == (True, True, "everyday-things")


def test_names_are_cleaned_and_kept_apart_as_at_a_table():
    edits = Sit(name="  fox\u202e "), Sit()
    assert names(after(*edits)) == ["Fox", "fox 2", "Frog"]
    assert names(after(*edits, Unseat(1))) == ["fox", "Frog"]


def test_a_name_follows_the_animal_unless_it_was_chosen():
    assert names(after(Sit(1, animal="owl")))[0] == "Owl"
    assert names(after(Sit(1, name="Mo"), Sit(1, animal="owl")))[0] == "Mo"


def test_a_second_person_replaces_a_lone_bot_unless_they_are_being_put_back():
    assert names(after(Sit(name="Mo"))) == ["Fox", "Mo"]
    assert names(after(Sit(name="Mo", bot=0))) == ["Fox", "Plod", "Mo"]
    assert names(after(Sit(bot=DABBLE), Sit(name="Mo"))) == ["Fox", "Plod", "Dabble", "Mo"]


def test_help_slows_everyone_else_newcomers_too_and_goes_with_its_player():
    def handicaps(*edits):
        return [player.handicap_ms for player in after(*edits).plan.players]

    edits = Sit(1, help_ms=1_500), Sit(help_ms=0), Sit(help_ms=500)
    assert after(*edits).advice.help_ms == {1: 1_500, 3: 0, 4: 500}
    assert handicaps(*edits) == [0, 1_500, 1_000]
    assert handicaps(*edits, Sit(1, help_ms=0)) == [500, 500, 0]
    assert handicaps(*edits, Unseat(1)) == [500, 0]


def test_help_outlasts_the_bot_that_makes_way_for_invited_friends():
    order = Order(after(Sit(1, help_ms=500)).plan, invites=True)
    room = Room(table_for(order, "host"), HOLDS)
    assert [player.handicap_ms for player in plan_to_keep(room).players] == [0, 500]

    room.sit("guest", Sit(help_ms=0), dealt=0)
    assert [player.handicap_ms for player in room.seating.players] == [0, 500]


def test_a_newcomer_shares_an_id_with_nobody():
    assert [player.id for player in after(Unseat(1), Sit()).plan.players] == [2, 3]


def test_a_ninth_player_is_refused():
    assert after(*[Sit()] * 7).rights.no_seat.code == "no_room"
    with pytest.raises(IllegalError, match="Remove a player"):
        after(*[Sit()] * 8)


def test_the_last_seat_deals_unless_another_who_is_still_there_was_chosen():
    chosen = Configure(first_dealer=1)
    assert after(Sit()).advice.dealer == 3
    assert after(chosen, Sit(bot=0)).advice.dealer == 1
    assert after(chosen, Unseat(1)).advice.dealer == 2
    assert after(Unseat(1), Unseat(2)).advice.dealer is None


@pytest.mark.parametrize(
    "edit", [Configure({"piles": "shared"}), Configure(rule_changes={"piles": "shared"})]
)
def test_a_penalty_that_is_left_out_follows_the_piles(edit):
    assert after(edit).plan.rules.false_snap == "pay_each"


def test_a_plan_names_its_deck_and_one_that_was_deleted_gives_way_to_playing_cards():
    animals = built_in("animals")
    planned = after(Configure(deck=animals))

    assert (planned.plan.deck, planned.cover) == ("animals", animals.cover)
    assert edit_plan(planned.plan, animals, (), Sit()).plan.deck == "animals"
    assert edit_plan(planned.plan, None, ()).plan.deck == "playing-cards"


@pytest.mark.parametrize(
    ("edits", "opponent"),
    [
        ([], "Dabble"),
        ([Sit(2, bot=PLOD)], "Plod"),
        ([Sit(2, bot=PLOD), Configure(pace_ms=800)], "Plod"),
        ([Sit(2, bot=PLOD), Configure(picks_opponent=True)], "Dabble"),
        ([Sit(2, name="Grandpa")], "Grandpa"),
        ([Sit(1, person="ben")], "Plod"),
    ],
)
def test_the_ladder_picks_the_opponent_unless_one_was_chosen_or_named(edits, opponent):
    people = (Progress("ada", next_bot=DABBLE),)
    assert names(after(Sit(1, person="ada"), *edits, people=people))[1] == opponent


@pytest.mark.parametrize(
    ("edits", "minutes"),
    [
        ([], 6),
        ([Sit(1, handicap_ms=1_500)], 12),
        ([Configure(short_pack=True)], 2),
        ([Configure(deck=built_in("animals"))], 6),
        ([Configure(deck=Deck("Few", tuple((face,) for face in "abcd")))], 1),
        ([Configure(deck=built_in("times-tables"))], 11),
        ([Configure(deck=built_in("times-tables"), short_pack=True)], 4),
        ([Unseat(1), Unseat(2)], 6),
    ],
)
def test_the_likely_length_allows_for_handicaps_the_packs_size_and_reading(edits, minutes):
    assert after(Configure({"preset": "classic"}), *edits).advice.minutes == minutes


def test_a_lively_game_is_said_to_take_about_two_minutes_unless_its_cards_are_slow():
    assert after().advice.minutes == CATALOGUE.little_ones_plan.advice.minutes == 2
    assert after(Configure(pace_ms=2_500)).advice.minutes == 3


def test_the_catalogue_follows_the_tables_holds():
    assert catalogue_of(Holds(last_look_ms=7), words=False).last_look_ms == 7
