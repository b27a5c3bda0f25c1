"""How long a card must show for the slowest person to call, learnt from their own times."""

from collections import defaultdict, deque
from collections.abc import Iterable
from statistics import median

from playsnap.table.seating import Player

UNTIMED_MS = 1_500  # until they have called, anyone may be four years old
SLOWEST_MS = 2_000  # a longer time is a glance away
TIMES_KEPT = 7
MARGIN = 2.5  # times have a long tail, which grows with their middle


class Patience:
    """It keeps each player's latest times, without handicap, from one game to the next."""

    def __init__(self) -> None:
        self._times: dict[int, deque[int]] = defaultdict(lambda: deque([UNTIMED_MS], TIMES_KEPT))

    def note(self, player: Player, ms: int) -> None:
        self._times[player.id].append(min(ms, SLOWEST_MS))

    def needed_ms(self, players: Iterable[Player]) -> int:
        typical = [median(self._times[player.id]) for player in players if not player.bot]
        return round(MARGIN * max(typical, default=0))
