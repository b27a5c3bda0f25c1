"""Which games go on a shelf, and what they add to it."""

import pytest
from msgspec.structs import replace

from playsnap.page.shelf import Feats, Progress, shelve
from playsnap.table.messages import Configure, Sit
from playsnap.table.views import Score
from tests.table.scene import Scene

DAWDLE = 5
WON = Score(9, 0, 612, 700, [26, 52], [], [], streak=4, next_bot=9, person="zoe", beaten=[8])
BOTS = replace(WON, person="", beaten=[])
ZOE = Progress("zoe", best_ms=612, streak=4, beaten=(8,), next_bot=9)


def test_a_first_game_is_remembered_and_only_its_win_is_a_feat():
    shelved = shelve([BOTS, WON], (Progress("dad"), Progress("zoe")))
    assert (shelved.people, shelved.feats) == ([ZOE], [Feats(1, beaten=(8,))])


def test_nothing_is_lost_to_a_worse_game_or_gained_from_the_same_one_again():
    for score in (WON, replace(WON, best_ms=None, streak=1, next_bot=None, beaten=[])):
        shelved = shelve([score], (ZOE,))
        assert (shelved.people, shelved.feats) == ([ZOE], [Feats(0, beaten=())])


def test_what_is_better_than_before_is_a_feat():
    shelved = shelve([replace(WON, best_ms=500, streak=5, beaten=[8, 9]), BOTS], (ZOE,))

    assert shelved.people == [replace(ZOE, best_ms=500, streak=5, beaten=(8, 9))]
    assert shelved.feats == [Feats(0, beaten=(9,), best_ms=500, streak=5)]


def test_a_streak_with_no_rival_is_no_best():
    assert shelve([replace(WON, streak=9)], (ZOE,)).people == [ZOE]


def test_someone_at_another_device_or_forgotten_gets_no_shelf():
    assert shelve([WON], (Progress("dad"),)).people == []


def duel(*changes, bot=DAWDLE, rest=(), mid_game=()):
    """Zoë wins the only race."""
    scene = Scene("8H 8S", rest=list(rest), lags=[0], bots=[bot])
    for change in (Sit(1, person="zoe"), *changes):
        scene.host(change)
    scene.deal(2).press(0, 300)
    for change in mid_game:
        scene.host(change)
    scene.until("race").host("count")
    return scene.scores[0].person, scene.scores[0].beaten


def test_a_win_beats_a_character_but_not_a_plain_bot():
    assert duel() == ("zoe", [DAWDLE])
    assert duel(bot=1) == ("zoe", [])


@pytest.mark.parametrize(
    "game",
    [
        lambda: duel(Sit(2, handicap_ms=500)),
        lambda: duel(Configure(even_up=True)),
        lambda: duel(rest=["2C", "3C"]),
        lambda: duel(mid_game=[Sit(1, bot=4)]),
    ],
    ids=["with a handicap", "evened up", "ended at once", "finished by a bot"],
)
def test_some_games_never_count(game):
    assert game() == ("", [])


def test_stopping_while_ahead_keeps_the_time_and_beats_nobody():
    scene = Scene("2H 2S 3H 3S 4H 4S 5H 5S 6H 6S", lags=[0], bots=[DAWDLE])
    scene.host(Sit(1, person="zoe"))
    scene.deal()
    for _ in range(5):
        scene.until("flip", 2).press(0, 300)
        scene.until("race")
    scene.host("count")

    assert (scene.view.winners, scene.scores[0].person, scene.scores[0].beaten) == ((0,), "zoe", [])
