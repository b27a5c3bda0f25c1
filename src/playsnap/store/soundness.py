"""Whether a table that was read back is one that could have been written."""

from playsnap.store import StoredTable
from playsnap.table.bots import BOTS
from playsnap.table.effects import Entry
from playsnap.table.messages import MAX_HANDICAP_MS, MAX_PACE_MS
from playsnap.table.names import ANIMALS, CHARACTER_ANIMALS
from playsnap.table.player import Player


def is_sound(table: StoredTable) -> bool:
    """It checks what types cannot say. Whether the moves are legal shows when they are replayed."""
    seating, game = table.state.seating, table.state.game
    seats = len(game.players) if game else 0
    ids = {player.id for player in seating.players}

    return (
        seats <= len(ids) == len(seating.players)
        and all(map(_is_sound_player, seating.players))
        and 0 <= seating.pace_ms <= MAX_PACE_MS
        and table.state.showings >= 0
        and (not seating.deck or (len(seating.deck.groups) > 1 and all(seating.deck.groups)))
        and (not game or all(_is_sound_entry(entry, seats) for entry in table.entries))
    )


def _is_sound_entry(entry: Entry, seats: int) -> bool:
    if isinstance(entry.move, dict) and "calls" in entry.move and len(entry.handicaps) < seats:
        return False
    if not (entry.late or entry.stood_in):  # as for nearly every move of a long game
        return True
    return all(0 <= seat < seats for seat in (*entry.stood_in, *dict(entry.late)))


def _is_sound_player(player: Player) -> bool:
    return (
        player.animal in ANIMALS | CHARACTER_ANIMALS
        and player.bot in (0, *BOTS)
        and 0 <= player.handicap_ms <= MAX_HANDICAP_MS
    )
