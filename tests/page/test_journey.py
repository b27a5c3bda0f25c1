"""What the journey and the clock add to a shelf, and the map that is drawn from it."""

from msgspec import json
from msgspec.structs import replace

from playsnap.page.journey import map_of
from playsnap.page.shelf import Progress, shelve
from playsnap.table.messages import Outing
from playsnap.table.scores import Score

DAWDLE, SNOOZE, PLOD = 5, 6, 7
PLAYED = Score(3, 0, 600, 700, [], [], [], streak=1, person="zoe")


def shelved(person, **score):
    return shelve([replace(PLAYED, **score)], (person,))


def after(*games):
    person = Progress("zoe")
    for score in games:
        [person] = shelved(person, **score).people
    return person


def test_a_win_opens_the_next_place_and_keeps_its_best_stars():
    drawn = map_of(after({"stars": {DAWDLE: 3}}, {"stars": {DAWDLE: 1}}, {"stars": {SNOOZE: 0}}))

    places = [(place.stars, place.is_open) for place in drawn.places[:3]]
    assert (places, drawn.next_bot) == ([(3, True), (0, True), (0, False)], SNOOZE)
    assert map_of(Progress("zoe", stars=dict.fromkeys(range(5, 15), 1))).next_bot is None


def test_an_outing_carries_her_time_and_her_losses_at_that_place_alone():
    won, lost = {"stars": {DAWDLE: 1}, "plain_ms": 1_000}, {"stars": {SNOOZE: 0}, "plain_ms": 2_000}
    games = won, lost, {"stars": {DAWDLE: 0}}, {"stars": {SNOOZE: 0}}

    first, second, *_ = map_of(after(*games)).places
    assert first.outing == Outing("journey", "zoe", DAWDLE, 1_500, losses=0)
    assert second.outing == Outing("journey", "zoe", SNOOZE, 1_500, losses=2)
    assert after(*games, {"stars": {SNOOZE: 2}}).losses == 0


def test_a_shelf_from_before_the_journey_keeps_all_it_had():
    stored = b'{"id": "zoe", "best_ms": 612, "streak": 4, "beaten": [7], "next_bot": 9}'

    [person] = shelved(json.decode(stored, type=Progress), best_ms=700, stars={DAWDLE: 1}).people
    assert person == Progress("zoe", 612, 4, (PLOD,), 9, stars={DAWDLE: 1})


def test_each_deck_has_its_own_best_and_only_beating_it_is_a_feat():
    person = after({"clock": {"animals": 8}}, {"clock": {"sums": 3}}, {"clock": {"animals": 5}})
    assert person.clock == {"animals": 8, "sums": 3}

    tries = {"sums": 4}, {"sums": 3}, {"french": 9}
    assert [shelved(person, clock=each).feats[0].clock for each in tries] == [4, None, None]
