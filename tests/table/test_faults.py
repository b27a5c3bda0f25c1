"""Whole games through lag, stalls, drops and crashes. A seed gives the same storm every time."""

import pytest
from msgspec import json

from playsnap.game.cards import PACK
from playsnap.table.holds import HOLDS
from playsnap.table.roll_call import OVERDUE_MS
from playsnap.table.summary import record_of
from playsnap.table.views import view_of
from tests.table.storm import MISHAPS, Storm

LONGEST_DWELL_MS = 5_000 + HOLDS.count_in_ms  # Even it up, waiting for the slowest of players
LONGEST_SHOWING_MS = LONGEST_DWELL_MS + HOLDS.hover_ms + 2 * OVERDUE_MS
LONGEST_HALT_MS = 90_000
GAMES = 2


def weather(seed):
    """Play some games, checking each step. Gives the verdicts that their records hold."""
    storm = Storm(seed)
    verdicts, games = [], 0
    moves, moved_at, view, shown_at = 0, 0, None, 0

    while games < GAMES:
        assert storm.step()
        play = storm.table.play
        if play.view is not view:
            view, shown_at = play.view, storm.now
        if play.moves != moves:
            moves, moved_at = play.moves, storm.now
            check_cards(play)
            if view.winners:
                verdicts += replayed(storm)
                games += 1

        assert json.encode(storm.table.saved) == storm.stored
        assert not play.running or storm.now - shown_at <= LONGEST_SHOWING_MS
        assert storm.now - moved_at <= LONGEST_HALT_MS

    return storm, verdicts


def check_cards(play):
    piles, view = play.position.piles, play.view
    held = [card for pile in (*piles.stocks, *piles.showing()) for card in pile]
    tops = [top for top in (*view.face_up, *view.pools, view.shared) if top]

    assert sorted(held) == sorted(PACK)
    assert sum(view.stocks) + sum(size for _, size in tops) == 52


def replayed(storm):
    """Check that the stored record ends where the live game does, and give its verdicts."""
    record = record_of(storm.table.saved.game, storm.entries)
    position = record.opening()
    verdicts = [verdict for _, verdict in record.play_on(position) if verdict]

    live = storm.table.play.position
    assert position.piles == live.piles
    assert view_of(position, 0, 0, "count", 0) == view_of(live, 0, 0, "count", 0)
    return verdicts


def is_drawn_from(some, whole):
    rest = iter(whole)
    return all(item in rest for item in some)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(16))
def test_no_card_move_or_verdict_is_lost_and_play_always_resumes(seed):
    storm, verdicts = weather(seed)

    cards_at = {}
    for page in storm.pages:
        told = {view.showing: view.verdict for view in page.seen if view.verdict}
        assert is_drawn_from(told.values(), verdicts)

        numbers = [view.showing for view in page.seen]
        assert numbers == sorted(numbers)
        for view in page.seen:
            cards = view.stocks, view.face_up, view.pools, view.shared
            assert cards_at.setdefault(view.showing, cards) == cards


def test_a_storm_holds_every_mishap_and_comes_again_from_its_seed():
    (storm, verdicts), (again, _) = weather(0), weather(0)

    assert storm.sent == again.sent
    assert set(storm.mishaps) == set(MISHAPS)
    assert any(len(verdict.right) == 8 for verdict in verdicts)
