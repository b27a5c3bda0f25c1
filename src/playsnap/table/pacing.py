"""How long each card shows. It never depends on whether there is a match."""

from playsnap.game.position import Position
from playsnap.game.race import Verdict
from playsnap.table.holds import CARD_READINGS, Holds
from playsnap.table.room import Room
from playsnap.table.views import Event

QUICKENING = 0.85
MOST_QUICKENINGS = 8


class Pacing:
    """For one game. It sees each move once made."""

    def __init__(self, position: Position, room: Room, holds: Holds) -> None:
        self._position = position
        self._room = room
        self._holds = holds
        self._had_match = False
        self._quickenings = 0  # against the clock: one more for a snap, one fewer for a match lost

    def see(self, verdict: Verdict | None) -> None:
        has_match = bool(self._position.matches)
        if verdict and verdict.snaps:
            self._quickenings = min(self._quickenings + 1, MOST_QUICKENINGS)
        elif self._had_match and not has_match:
            self._quickenings -= 1
        self._had_match = has_match

    def least_ms(self, event: Event) -> int:
        rules, holds = self._position.rules, self._holds
        ms = holds.after(event, bool(rules.lively))
        if self._position.piles.showing() or not rules.lively:
            ms = max(ms, self._card_ms())
        return ms + holds.count_in_ms if rules.flips == "together" else ms

    def _card_ms(self) -> int:
        room, choices = self._room, self._room.choices
        if choices.kind == "take_time":
            return choices.pace_ms

        still_in = [room.seating.players[seat] for seat in self._position.playing]
        seeing_ms = choices.pace_ms + max(player.handicap_ms for player in still_in)
        if choices.even_up:
            seeing_ms = max(seeing_ms, room.patience.needed_ms(still_in))
        if choices.kind == "beat_clock":
            seeing_ms = round(seeing_ms * QUICKENING**self._quickenings)

        ms = seeing_ms + CARD_READINGS * choices.reading_ms
        if choices.kind == "journey":
            ms = max(ms, room.reflexes.card_ms(choices.slower_ms))
        return ms
