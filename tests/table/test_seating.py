"""Who sits where, who may do what, and how one game leads to the next."""

import pytest
from msgspec import json

from playsnap.game.errors import SnapError
from playsnap.table.messages import (
    MAX_HANDICAP_MS,
    Configure,
    Flip,
    Host,
    Press,
    Sit,
    Unseat,
)
from playsnap.table.player import Player
from tests.table.scene import MATCH, Scene


def each(scene, field):
    return [getattr(player, field) for player in scene.setup.players]


@pytest.mark.parametrize(
    "message",
    [
        Press(0, {3: 400}),
        Press(2, {3: 400}),
        Press(7, {3: 400}),
        Flip(0, 3),
        Sit(1, name="Rude"),
        Sit(2, handicap_ms=0),
        Sit(3, bot=0),
        Sit(bot=1),
        Sit(2, name="New", animal="fox"),
        Sit(2, name="New", animal="dragon"),
        Sit(2, name="x" * 21, animal="owl"),
        Unseat(1),
        Unseat(99),
        Configure(locked=True),
        Host("pause"),
    ],
    ids=repr,
)
def test_a_guest_acts_only_for_their_own_seat_and_a_refusal_changes_nothing(message):
    scene = Scene(MATCH, bots=[1]).deal(2)
    before = json.encode([scene.stored.state, scene.table.greeting()])

    with pytest.raises(SnapError):
        scene.receive("page 1", message)

    assert json.encode([scene.stored.state, scene.table.greeting()]) == before
    assert not scene.play.referee.calls


def test_the_host_cannot_press_for_a_guest():
    with pytest.raises(SnapError, match="not yours"):
        Scene(MATCH).deal(2).host(Press(1, {3: 400}))


def test_names_and_animals_are_filled_in_and_told_apart():
    scene = Scene(lags=[0])
    scene.arrive(name="Fox", animal="owl")
    scene.arrive(name="Ada", animal="owl")
    scene.arrive(name="ada")

    assert each(scene, "name") == ["Fox", "Fox 2", "Ada", "ada 2"]
    assert each(scene, "animal") == ["fox", "owl", "panda", "frog"]


def test_only_a_name_that_was_never_chosen_follows_the_animal():
    scene = Scene(lags=[0])
    scene.arrive(name="Ada")
    scene.host(Sit(1, animal="pig"))
    scene.host(Sit(2, animal="owl"))
    scene.arrive(name="Fox", animal="lion")

    assert each(scene, "name") == ["Pig", "Ada", "Fox"]


def test_a_game_needs_two_players_and_seats_eight():
    with pytest.raises(SnapError, match="at least 2"):
        Scene(lags=[0]).deal()
    with pytest.raises(SnapError, match="You can watch"):
        Scene(bots=[1] * 6).arrive()


def test_a_latecomer_watches_and_is_seated_at_the_next_deal():
    scene = Scene(MATCH).deal(2)
    late = scene.arrive()

    assert (scene.setup.dealt, len(scene.setup.players)) == (2, 3)
    with pytest.raises(SnapError, match="not yours"):
        scene.receive(late.device, Press(2, {scene.view.showing: 400}))

    scene.host("count")
    assert sorted(scene.deal().view.stocks) == [17, 17, 18]


def test_a_bot_finishes_for_a_player_who_is_removed_and_then_the_seat_goes():
    scene = Scene(lags=[0, 0, 0]).deal(1)

    scene.host(Unseat(2))
    scene.until("race")
    assert (scene.setup.dealt, scene.snaps) == (3, [[1]])

    scene.host("count")
    scene.deal()
    assert each(scene, "id") == [1, 3]


def test_the_host_can_hand_a_seat_to_a_bot_and_its_owner_can_take_it_back():
    scene = Scene("8H 8S 9H 9S").deal(1)
    scene.pages[1].drop()
    scene.host(Sit(2, bot=4))
    scene.until("race")

    scene.pages[1].connect()
    scene.receive("page 1", Sit(2, bot=0))
    scene.until("flip", 2).press(1, 1_000)

    assert scene.until("race").snaps == [[1], [1]]
    assert scene.view.verdict.right[0].ms == 1_000


def test_rules_are_changed_only_in_the_lobby_and_only_to_ones_that_fit():
    scene = Scene()
    with pytest.raises(SnapError, match="does not go with"):
        scene.host(Configure({"piles": "shared", "call": "animal"}))
    with pytest.raises(SnapError, match="lobby"):
        scene.deal().host(Configure({"mercy": True}))


def test_a_series_starts_with_the_chosen_dealer_passes_left_and_counts_wins():
    scene = Scene(lags=[0, 0, 0])
    scene.host(Configure(first_dealer=2))
    dealt = []
    for _ in range(4):
        scene.deal().host("deal")  # a double tap deals once
        dealt.append((scene.setup.dealer, scene.view.turn))
        scene.host("count")  # won by the dealer's left, who has the odd card

    assert dealt == [(1, 2), (2, 0), (0, 1), (1, 2)]
    assert each(scene, "wins") == [1, 1, 2]

    scene.host("lobby")
    assert (each(scene.deal(), "wins"), scene.setup.dealer) == ([1, 1, 2], 1)


def test_the_end_can_be_skipped_to_once_only_bots_are_left():
    scene = Scene("2C 3C 4C 3S 5C", rest=[], lags=[0], bots=[4, 4]).deal(1)
    with pytest.raises(SnapError, match="still playing"):
        scene.host("skip")

    scene.host(Sit(1, bot=1))
    shown = len(scene.views)
    scene.host("skip")

    assert len(scene.views) == shown + 1
    assert scene.view.winners
    assert sum(each(scene, "wins")) == len(scene.view.winners)


@pytest.mark.parametrize(
    ("before", "calls", "after"),
    [
        ([0, 0], [0], [150, 0]),
        ([400, 0], [1], [250, 0]),
        ([500, 600], [1], [0, 250]),
        ([MAX_HANDICAP_MS, 0], [0], [MAX_HANDICAP_MS, 0]),
        ([0, 0], [0, 1], [0, 0]),
    ],
)
@pytest.mark.parametrize("rest", [["2C", "2S"], []], ids=["mid-game", "last race"])
def test_even_it_up_slows_each_winner_and_takes_off_the_smallest(before, calls, after, rest):
    scene = Scene(MATCH, rest=rest)
    scene.host(Configure(even_up=True))
    for seat, ms in enumerate(before):
        scene.handicap(seat, ms)

    scene.deal(2)
    for seat in calls:
        scene.press(seat, 400)

    assert each(scene.until("race"), "handicap_ms") == after


def test_even_it_up_takes_a_longer_step_for_a_win_after_a_win():
    scene = Scene("8H 8S 9H 9S 7H 7S 6H 6S")
    scene.host(Configure(even_up=True))
    scene.deal()

    handicaps = []
    for winner in (0, 0, 1, 0):
        scene.until("flip", 2).press(winner, 400)
        handicaps.append(each(scene.until("race"), "handicap_ms"))

    assert handicaps == [[150, 0], [750, 0], [600, 0], [750, 0]]


def test_even_it_up_keeps_the_head_start_of_a_player_who_is_out():
    scene = Scene("8H 8S 2C 9H 9S", rest=[], lags=[0, 0, 0])
    scene.host(Configure(even_up=True))
    scene.handicap(0, 1_000)
    scene.handicap(1, 1_000)
    scene.deal(2).press(0, 400)
    scene.until("race").until("flip").press(2, 400)  # a false snap, with their only card
    scene.until("race").until("flip", 2).press(1, 400)

    assert scene.until("race").snaps == [[0], [1]]
    assert each(scene, "handicap_ms") == [1_000, 1_000, 0]


def test_a_short_pack_is_dealt_from_the_next_game_and_outlasts_a_restart():
    scene = Scene().deal()
    scene.host(Configure(short_pack=True))
    scene.crash()
    scene.pages[0].connect()
    assert scene.play.view.stocks == (26, 26)

    scene.host("count")
    scene.host("deal")
    assert sorted(card[0] for card in scene.stored.state.game.deck.split()) == sorted("A23456" * 4)


def test_turning_even_it_up_off_leaves_only_the_handicaps_that_the_host_chose():
    scene = Scene(MATCH)
    scene.host(Configure(even_up=True))
    scene.handicap(0, 500)
    scene.deal(2).press(1, 400)
    assert each(scene.until("race"), "handicap_ms") == [350, 0]

    scene.crash()
    scene.pages[0].connect()
    scene.host(Configure(even_up=False))
    assert each(scene, "handicap_ms") == [500, 0]


def test_the_record_names_players_as_they_were_when_the_game_ended():
    scene = Scene().deal(1)
    scene.host(Sit(1, name="Ada"))
    scene.until("flip").host("count")
    scene.host(Sit(1, name="Later"))

    assert scene.stored.state.game.players == ("Ada", "Panda")
    assert len(scene.stored.entries) == 3


@pytest.mark.parametrize("how", [Sit(2, bot=4), Unseat(2)], ids=repr)
def test_a_bot_that_stands_in_is_marked_and_wins_nothing_in_a_persons_name(how):
    scene = Scene(MATCH, rest=[], seed=2).deal(1)
    scene.host(how)
    assert each(scene, "stood_in") == [False, True]

    scene.until("race").crash()

    assert (scene.play.view.winners, scene.play.view.stood_in) == ((1,), (1,))
    assert each(scene, "wins") == [0, 0]
    assert scene.stored.state.game.players == ("Fox", "Panda (bot)")


def test_a_host_who_makes_their_own_player_a_bot_in_the_lobby_has_an_ordinary_bot():
    scene = Scene()
    scene.host(Sit(1, bot=2))
    scene.host(Sit(2, bot=2))

    assert each(scene, "stood_in") == [False, True]


def test_a_new_character_has_none_of_the_last_ones_wins():
    plod = Player(1, "tortoise", "Plod", bot=7, wins=2)
    stand_in = Player(2, "fox", "Ann", bot=7, wins=2, stood_in=True)

    after = [each.played_by(bot, "", True) for each, bot in ((plod, 8), (plod, 7), (stand_in, 8))]
    assert [player.wins for player in after] == [0, 2, 2]
