"""How long a card shows. It never depends on whether there is a match."""

from playsnap.game.position import Position
from playsnap.table.company import Company
from playsnap.table.holds import Holds
from playsnap.table.views import Event

CARD_READINGS = 2  # a card shows for longer by this many of an adult's, as a child reads slowly


def dwell_ms(event: Event, position: Position, company: Company, holds: Holds) -> int:
    seating = company.seating
    still_in = [seating.players[seat] for seat in position.playing]

    seeing_ms = seating.pace_ms + max(player.handicap_ms for player in still_in)
    if seating.even_up:
        seeing_ms = max(seeing_ms, company.patience.needed_ms(still_in))

    ms = max(seeing_ms + CARD_READINGS * seating.reading_ms, holds.after(event))
    return ms + holds.count_in_ms if position.rules.flips == "together" else ms
