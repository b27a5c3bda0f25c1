"""Games for one: Take your time, Beat the clock and the journey."""

from itertools import pairwise
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from harness.outings import PLAN, go_out, travel
from playsnap.decks.built_in import built_in
from playsnap.game.errors import SnapError
from playsnap.page.standing import standing_of
from playsnap.simulation.tapper import COUNTING, RHYTHMS
from playsnap.store import StoredTable
from playsnap.table.journey import STOPS, Reflexes, stars_for
from playsnap.table.messages import Configure, Host, Outing, Sit, Unseat
from playsnap.table.plan import Order, table_for
from tests.table.network import Page, Server
from tests.table.scene import Scene

DAWDLE, SNOOZE, SWOOP = 5, 6, 14
DAY_MS = 86_400_000


class Outside(Scene):
    """The table that a page orders for an outing. It deals as soon as the page is there."""

    def __init__(self, kind, deck=None, **outing):
        state = table_for(Order(PLAN, deck, outing=Outing(kind, **outing)), "tablet")
        Server.__init__(self, Random(1), StoredTable(state))
        self.pages = [Page(self, "tablet")]
        self.pages[0].connect()

    def call(self, after_ms=1_000):
        """And wait for what follows."""
        seen = self.view
        self.press(0, after_ms)
        while self.view is seen:
            assert self.step(self.now + 60_000)

    def next(self):
        self.run(400)
        self.pages[0].flip(0)
        self.run(100)

    def next_until_match(self):
        while not self.view.matches:
            self.next()

    def finish(self):
        """Against the clock, calling every match."""
        while not self.view.winners:
            if self.view.matches:
                self.call(300)
            else:
                self.step()


def test_each_card_waits_however_long_even_the_last_and_nobody_loses():
    scene = Outside("take_time").until("flip")
    for _ in range(scene.setup.cards):
        seen = scene.view
        scene.run(DAY_MS)
        assert scene.view is seen
        scene.next()

    [score] = scene.scores
    assert (scene.view.winners, score.snaps, score.known) == ((0,), 0, 0)
    assert score.matches >= 6
    assert score.missed


def test_a_wrong_snap_moves_on_costs_nothing_and_is_never_held_against_her():
    scene = Outside("take_time").until("flip")
    while not scene.view.winners:
        scene.call(5_000)
        if scene.view.event == "race":
            scene.run(2_000)

    [score] = scene.scores
    assert {cost for _, cost in scene.faults} == {"nothing"}
    assert (score.snaps, scene.misses) == (score.matches, [])
    assert score.false_snaps == scene.setup.cards - score.matches


def test_snap_is_never_dead_after_a_match_that_was_passed_or_a_press_too_soon():
    scene = Outside("take_time").until("flip")
    scene.next_until_match()
    scene.next()
    scene.call()
    assert scene.faults == [(0, "nothing")]

    scene.next()
    scene.next_until_match()
    scene.press(0, 0)
    scene.call()
    assert (scene.misses, scene.snaps) == ([(0, "too_soon")], [[0]])


def test_against_the_clock_cards_quicken_with_each_snap_for_one_minute():
    scene = Outside("beat_clock", built_in("animals"))
    scene.finish()

    shown = [b.clock_ms - a.clock_ms for a, b in pairwise(scene.views[1:-1]) if not a.matches]
    assert shown[0] >= 2_000 > 1_000 > min(shown)
    assert (scene.view.why, round(scene.view.clock_ms, -4)) == ("time", 60_000)
    assert scene.scores[0].clock == {"animals": len(scene.snaps)}


def test_a_restart_keeps_the_pace_and_a_lost_match_slows_it():
    def card_ms():
        return scene.until("flip").view.roll.ms

    scene = Outside("beat_clock")
    while not scene.view.matches:
        scene.step()
    scene.call(300)
    scene.crash()
    scene.pages[0].connect()
    scene.host("resume")
    assert card_ms() == 1_700

    while not scene.view.matches:
        scene.step()
    assert card_ms() == 2_000


@pytest.mark.parametrize(
    "rhythm",
    [RHYTHMS["mashing"], RHYTHMS["every card"], RHYTHMS["every 5th card"], *COUNTING.values()],
)
def test_tapping_blind_does_not_beat_the_clock(rhythm):
    def snaps(rhythm):
        random = Random(1)
        return fmean(
            go_out("age4", Outing("beat_clock"), random, rhythm)[0].snaps for _ in range(6)
        )

    assert snaps(rhythm) < snaps(None)


def test_a_character_takes_its_speed_from_her_times_and_eases_after_each_loss():
    quick, slow = Reflexes(500), Reflexes(2_000)
    assert slow.slowness(SWOOP, 0) == pytest.approx(4 * quick.slowness(SWOOP, 0))
    assert quick.slowness(SWOOP, 0) < quick.slowness(SWOOP, 1) < quick.slowness(SWOOP, 2)

    for _ in range(4):
        quick.note(4_000, slower_ms=480)  # sums, which take anyone twice as long
    assert quick.slowness(SWOOP, 0) == slow.slowness(SWOOP, 0)


@pytest.mark.parametrize("who", ["slow", "adult"])
def test_anyone_reaches_the_end_one_character_after_another(who):
    games = travel(who, seed=1)

    assert [bot for bot, stars, _ in games if stars] == list(STOPS)
    assert len(STOPS) < len(games) <= 30


@pytest.mark.parametrize(
    ("has_won", "false_snaps", "streak", "stars"),
    [(False, 0, 5, 0), (True, 1, 2, 1), (True, 0, 2, 2), (True, 1, 3, 2), (True, 0, 3, 3)],
)
def test_stars(has_won, false_snaps, streak, stars):
    assert stars_for(has_won, false_snaps, streak) == stars


def test_a_game_in_which_nobody_snapped_or_that_was_ended_early_wins_no_star():
    scene = Outside("journey", typical_ms=60_000, losses=20).until("flip", 10)
    scene.host("count")
    assert scene.scores[0].stars == {}

    scene.host("deal")
    scene.until("count")
    assert (0 in scene.view.winners, scene.scores[0].stars) == (True, {DAWDLE: 0})


def test_one_table_deals_one_outing_after_another_and_keeps_its_deck():
    scene = Outside("journey", built_in("animals"))
    for outing, bots in [(Outing("journey", bot=SNOOZE), [0, SNOOZE]), (Outing("take_time"), [0])]:
        scene.host("count")
        scene.host(Host("deal", outing=outing))
        assert ([p.bot for p in scene.setup.players], scene.setup.deck.id) == (bots, "animals")

    scene.host("count")
    scene.host("lobby")
    scene.host(Configure(deck=None))
    scene.host(Sit(1, name="Zoë", animal="owl"))
    assert (scene.deal().setup.dealt, scene.setup.players[0].name) == (1, "Zoë")


@pytest.mark.parametrize(
    "change",
    [
        *(Sit(), Sit(bot=1), Sit(1, bot=4), Sit(2, bot=SWOOP), Sit(2, handicap_ms=900), Unseat(2)),
        *(Configure({"call": "slap"}), Configure(pace_ms=5_000), Configure(even_up=True)),
    ],
    ids=str,
)
def test_an_outing_keeps_its_players_and_rules(change):
    scene = Outside("journey")
    scene.host("count")
    scene.host("lobby")
    before = scene.setup

    with pytest.raises(SnapError, match="its own players and rules"):
        scene.host(change)
    assert scene.setup == before
    assert standing_of(scene.table, "tablet").rights.no_seat.code == "outing"


def test_an_outing_takes_over_no_other_table_and_invites_nobody():
    outing = Outing("take_time")
    with pytest.raises(SnapError, match="a table of its own"):
        Scene().host(Host("deal", outing=outing))

    for order in (Order(PLAN, invites=True, outing=outing), Order(replace(PLAN, kind="take_time"))):
        with pytest.raises(SnapError, match="a game for one"):
            table_for(order, "tablet")
