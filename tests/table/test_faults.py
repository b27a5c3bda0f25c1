"""Whole games through lag, drops, crashes and a bad disk. A seed gives the same storm each time."""

import pytest

from playsnap.table.holds import HOLDS
from playsnap.table.roll_call import OVERDUE_MS
from playsnap.table.scores import record_of
from playsnap.table.views import Refusal, View, view_of
from tests.table.storm import MISHAPS, SLOWEST_WRITE_MS, Storm

LONGEST_DWELL_MS = 5_000 + HOLDS.count_in_ms  # Even it up, waiting for the slowest of players
LONGEST_SHOWING_MS = LONGEST_DWELL_MS + HOLDS.hover_ms + 2 * OVERDUE_MS + SLOWEST_WRITE_MS
LONGEST_HALT_MS = 90_000
GAMES = 2


class Audited(Storm):
    """It holds each view against the store, at the moment when it is sent."""

    def __init__(self, seed):
        self.moved_at = 0
        super().__init__(seed)

    @property
    def verdicts(self):
        """Those that the stored games hold."""
        return [each for game in (*self.store.cleared, self.stored) for each in replayed(game)[1]]

    def send(self, news):
        super().send(news)
        if not isinstance(news, View):
            return

        stored = self.stored
        assert news.showing <= stored.state.showings + len(stored.entries)
        tops = [top for top in (*news.face_up, *news.pools, news.shared) if top]
        cards = sum(news.stocks) + sum(news.won) + sum(size for _, size in tops)
        assert cards == len(stored.state.game.deck.split())

        if not news.paused and news.event != "resume":
            self.moved_at = self.now
        if news.winners:
            position, _ = replayed(stored)
            assert cards_of(view_of(position, 0, 0, "count", 0)) == cards_of(news)


def weather(seed, caplog):
    storm = Audited(seed)
    while len(storm.store.cleared) < GAMES:
        assert storm.step()
        is_running = storm.play.running and not (storm.runner.is_closed or storm.runner._outage)
        assert (
            not is_running or storm.now - storm.play.referee.showings[-1].at <= LONGEST_SHOWING_MS
        )
        assert storm.now - storm.moved_at <= LONGEST_HALT_MS

    # The runner logs an error in a step, and that takes in the audit's own.
    assert [record.exc_info for record in caplog.records if record.exc_info] == []
    return storm


def replayed(stored):
    record = record_of(stored.state.game, stored.entries)
    position = record.opening()
    verdicts = [verdict for _, verdict in record.play_on(position) if verdict]

    piles = *position.piles.stocks, *position.piles.won, *position.piles.showing()
    assert sorted(card for pile in piles for card in pile) == sorted(record.deck.split())
    return position, verdicts


def cards_of(view):
    return view.stocks, view.face_up, view.pools, view.shared, view.won, view.winners


def is_drawn_from(some, whole):
    rest = iter(whole)
    return all(item in rest for item in some)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(16))
def test_no_card_move_or_verdict_is_lost_and_play_always_resumes(seed, caplog):
    storm = weather(seed, caplog)

    cards_at, verdicts = {}, storm.verdicts
    for page in storm.pages:
        told = {view.showing: view.verdict for view in page.seen if view.verdict}
        assert is_drawn_from(told.values(), verdicts)

        numbers = [view.showing for view in page.seen]
        assert numbers == sorted(numbers)
        for view in page.seen:
            assert cards_at.setdefault(view.showing, cards_of(view)) == cards_of(view)


@pytest.mark.slow
def test_a_storm_holds_every_mishap_and_comes_again_from_its_seed(caplog):
    storm, again = weather(0, caplog), weather(0, caplog)

    assert storm.sent == again.sent
    assert set(storm.mishaps) == set(MISHAPS)
    assert any(len(verdict.right) == 8 for verdict in storm.verdicts)
    assert "could not be saved" in caplog.text
    assert "another writer" in caplog.text


def test_all_that_is_sent_is_a_value(caplog):
    """Only what is frozen all the way down has a hash. No table keeps a refusal."""
    sent = [news for _, news in weather(1, caplog).sent if not isinstance(news, Refusal)]

    assert len(set(sent)) > 100
