"""Even it up: it slows those who win, and keeps each card on show for the slowest person."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from statistics import median

from playsnap.table.messages import MAX_HANDICAP_MS
from playsnap.table.player import Player

EVEN_UP_MS = 150
EVEN_UP_AGAIN_MS = 600  # in small steps alone, a child is out of cards before it is even

UNTIMED_MS = 1_500  # until they have called, anyone may be four years old
SLOWEST_MS = 2_000  # a longer time is a glance away
TIMES_KEPT = 7
MARGIN = 2.5  # times have a long tail, which grows with their middle


def evened(
    players: Sequence[Player], playing: Iterable[int], winners: set[int], last_winners: set[int]
) -> list[Player]:
    """Slow a race's winners, more if they won the last, and take off what all share."""
    before = [player.handicap_ms for player in players]
    after = {seat: before[seat] for seat in playing}
    for seat in winners:
        after[seat] = before[seat] + (EVEN_UP_AGAIN_MS if seat in last_winners else EVEN_UP_MS)

    # A slow player who is out keeps their head start, for the next game.
    head_start = min(before[seat] for seat in after) - min(before)
    common = min(after.values()) - head_start
    return [
        players[seat].evened_to(min(ms - common, MAX_HANDICAP_MS)) for seat, ms in after.items()
    ]


class Patience:
    """It keeps each player's latest times, without handicap, from one game to the next."""

    def __init__(self) -> None:
        self._times: dict[int, deque[int]] = defaultdict(lambda: deque([UNTIMED_MS], TIMES_KEPT))

    def note(self, player: Player, ms: int) -> None:
        self._times[player.id].append(min(ms, SLOWEST_MS))

    def needed_ms(self, players: Iterable[Player]) -> int:
        typical = [median(self._times[player.id]) for player in players if not player.bot]
        return round(MARGIN * max(typical, default=0))
