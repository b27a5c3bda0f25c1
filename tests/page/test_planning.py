"""The first screen's plan is edited by the table's own seating."""

import json
from functools import reduce
from pathlib import Path

import msgspec
import pytest

from playsnap.decks.built_in import built_in
from playsnap.decks.deck import Deck
from playsnap.game.errors import IllegalError
from playsnap.page import catalogue_of, plan
from playsnap.page.planning import minutes_of
from playsnap.table.holds import HOLDS, Holds
from playsnap.table.messages import Configure, Sit, Unseat
from playsnap.table.views import Setup

CATALOGUE = catalogue_of(HOLDS, words=False)
STORED = Path(__file__).parents[1] / "samples/prefs-1.json"


def after(*edits):
    return reduce(plan, edits, CATALOGUE.first_plan)


def test_the_first_plan_is_a_person_against_the_ladders_first_opponent():
    assert [(player.name, player.bot) for player in after().players] == [("Fox", 0), ("Plod", 7)]
    assert after().rules == CATALOGUE.presets["classic"]


def test_the_little_ones_plan_slows_the_grown_up():
    little = CATALOGUE.little_ones_plan
    assert [(p.handicap_ms, p.auto_flip) for p in little.players] == [(0, True), (1_500, True)]
    assert (little.rules, little.pace_ms) == (CATALOGUE.presets["little-ones"], 2_500)
    assert (little.even_up, little.short_pack) == (True, True)
    assert little.deck.name == "Everyday things"


def test_names_are_cleaned_and_kept_apart_as_at_a_table():
    setup = after(Sit(name="  fox\u202e "), Sit())
    assert [player.name for player in setup.players] == ["Fox", "Plod", "fox 2", "Frog"]


def test_a_newcomer_shares_an_id_with_nobody():
    assert [player.id for player in after(Unseat(1), Sit()).players] == [2, 3]


def test_a_ninth_player_is_refused():
    with pytest.raises(IllegalError, match="All 8 seats"):
        after(*[Sit()] * 7)


def test_the_last_seat_deals_unless_another_who_is_still_there_was_chosen():
    chosen = Configure(first_dealer=1)
    assert after(Sit()).first_to_deal == 3
    assert after(chosen, Sit()).first_to_deal == 1
    assert after(chosen, Unseat(1)).first_to_deal == 2
    assert after(Unseat(1), Unseat(2)).first_to_deal is None


def test_a_penalty_that_is_left_out_follows_the_piles():
    assert after(Configure({"piles": "shared"})).rules.false_snap == "pay_each"


def test_a_plan_that_the_first_release_stored_loses_nothing():
    stored = json.loads(STORED.read_bytes())["plan"]
    setup = plan(msgspec.convert(stored, Setup), Configure())
    players = [player | {"stood_in": False, "evened_ms": 0} for player in stored["players"]]
    added = {"type": "setup", "first_to_deal": 3, "players": players}
    assert json.loads(msgspec.json.encode(setup)) == stored | added


def test_a_plan_keeps_its_deck_until_it_is_given_another():
    animals = Configure(deck=built_in("animals"))
    assert after(animals, Sit(), Unseat(1), Configure(pace_ms=800)).deck.name == "Animals"
    assert after(animals, Configure(deck=None)).deck is None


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
    assert minutes_of(after(*edits)) == minutes


def test_the_catalogue_follows_the_tables_holds():
    assert catalogue_of(Holds(last_look_ms=7), words=False).last_look_ms == 7
