"""Reading a table back, from this release or an earlier one, and telling whether it is sound."""

from msgspec import Struct, json
from msgspec.structs import replace

from playsnap.store import StoredTable
from playsnap.table.access import Access, Removed
from playsnap.table.bots import BOTS
from playsnap.table.effects import Entry, TableState
from playsnap.table.messages import MAX_HANDICAP_MS, MAX_PACE_MS
from playsnap.table.names import ANIMALS, CHARACTER_ANIMALS
from playsnap.table.player import Player


class FirstAccess(Struct):
    """Before tables had keys, their seating held this."""

    host: str = ""
    admitted: tuple[str, ...] | None = None  # if the table was locked
    removed: tuple[Removed, ...] = ()


class FirstState(Struct):
    seating: FirstAccess | None = None


def read_state(saved: bytes | str) -> TableState:
    state = json.decode(saved, type=TableState)
    if state.access != Access() or not (first := json.decode(saved, type=FirstState).seating):
        return state

    access = Access(first.host, locked=first.admitted is not None, guests=first.admitted or ())
    for removed in first.removed:
        access = access.remove(removed.device, removed.names)
    return replace(state, access=access)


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
