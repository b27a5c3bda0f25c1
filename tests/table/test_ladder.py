"""The characters, and a series."""

import pytest

from harness.games import climb
from playsnap.table.characters import CHARACTERS, next_opponent
from playsnap.table.messages import FIRST_CHARACTER, LAST_CHARACTER, Configure, Sit
from playsnap.table.player import CHARACTER_ANIMALS
from tests.table.scene import Scene

DAWDLE, SNOOZE, BRAMBLE, PROWL = 5, 6, 9, 13


def who(scene):
    return [(player.name, player.animal) for player in scene.setup.players]


def test_every_rung_has_a_character_with_an_animal_of_its_own():
    assert list(CHARACTERS) == list(range(FIRST_CHARACTER, LAST_CHARACTER + 1))
    assert [character.animal for character in CHARACTERS.values()] == list(CHARACTER_ANIMALS)


def test_a_character_brings_its_name_and_animal_once_and_takes_them_away():
    scene = Scene(lags=[0], bots=[DAWDLE, DAWDLE])
    assert who(scene) == [("Fox", "fox"), ("Dawdle", "snail"), ("Panda", "panda")]

    scene.host(Sit(2, name="Dawdle", animal="snail", bot=SNOOZE))
    assert who(scene)[1] == ("Snooze", "sloth")

    scene.host(Sit(2, bot=0))
    assert who(scene)[1] == ("Frog", "frog")


def test_a_character_that_stands_in_leaves_the_person_their_animal():
    scene = Scene().deal()
    scene.host(Sit(2, bot=DAWDLE))

    assert who(scene)[1] == ("Panda", "panda")


def test_a_mood_is_shown_comes_and_goes_and_is_no_hint_of_a_match():
    def moods(seed):
        scene = Scene(lags=[0], bots=[SNOOZE], seed=seed).deal(30)
        return [view.moods for view in scene.views[:30]]

    assert set(moods(1)) == {(), (None, "dozy")}
    assert moods(1) == moods(2)


@pytest.mark.parametrize(
    ("has_won", "was_routed", "typical_ms", "slower_ms", "suited"),
    [
        (True, False, 480, 0, PROWL),
        (True, False, 1_080, 600, PROWL),
        (True, False, 1_500, 0, BRAMBLE + 1),
        (False, False, 480, 0, BRAMBLE),
        (False, True, 480, 0, BRAMBLE - 1),
        (False, True, 1_450, 0, SNOOZE),
        (False, True, None, 0, BRAMBLE - 2),
    ],
)
def test_the_next_opponent_follows_the_time_and_never_goes_against_the_result(
    has_won, was_routed, typical_ms, slower_ms, suited
):
    assert next_opponent(BRAMBLE, has_won, was_routed, typical_ms, slower_ms) == suited


def test_one_quick_snap_climbs_only_one_rung():
    scene = Scene("8H 8S", rest=[], lags=[0], bots=[DAWDLE]).deal(2)
    scene.press(0, 300)

    assert scene.until("race").scores[0].next_bot == SNOOZE


def test_the_ladder_ends():
    assert next_opponent(LAST_CHARACTER, True, False, 300) == LAST_CHARACTER
    assert next_opponent(FIRST_CHARACTER, False, True, None) == FIRST_CHARACTER


@pytest.mark.parametrize(
    ("person", "equal"), [("age4", SNOOZE), ("age8", BRAMBLE), ("adult", PROWL)]
)
def test_three_games_find_a_persons_level(person, equal):
    assert abs(climb(person, games=3, seed=1)[-1] - equal) <= 1


def test_a_series_ends_with_a_champion_and_the_next_starts_from_nothing():
    def win():
        scene.deal().host("count")  # won by the dealer's left, who has the odd card
        wins = [player.wins for player in scene.setup.players]
        scene.host("lobby")
        return wins

    scene = Scene(lags=[0, 0, 0])
    win()
    scene.host(Configure(first_to=2))

    assert [win() for _ in range(3)] == [[1, 0, 0], [2, 0, 0], [1, 0, 0]]
