"""Reading a table back, from this release or an earlier one, and telling whether it is sound."""

from msgspec import Raw, Struct, convert, json
from msgspec.structs import replace

from playsnap.decks.built_in import id_of
from playsnap.game.rules import choose_rules
from playsnap.store import StoredTable
from playsnap.table.access import Access, Removed
from playsnap.table.bots import BOTS
from playsnap.table.choices import Choices
from playsnap.table.effects import Entry, TableState
from playsnap.table.messages import MAX_HANDICAP_MS
from playsnap.table.player import ANIMALS, CHARACTER_ANIMALS, USUAL_NAMES, Player


class FirstSeating(Choices, frozen=True):
    """At first, a table's seating held its choices and who was let in."""

    host: str = ""
    admitted: tuple[str, ...] | None = None  # if the table was locked
    removed: tuple[Removed, ...] = ()


class FirstState(Struct):
    seating: FirstSeating = FirstSeating()
    choices: Raw = Raw()


def read_state(saved: bytes | str) -> TableState:
    state, first = json.decode(saved, type=TableState), json.decode(saved, type=FirstState)
    return state if first.choices else _migrated(state, first.seating)


def _migrated(state: TableState, first: FirstSeating) -> TableState:
    access = Access(first.host, locked=first.admitted is not None, guests=first.admitted or ())
    for removed in first.removed:
        access = access.remove(removed.device, removed.names)

    is_little_ones = first.rules == choose_rules("little-ones")
    choices = replace(
        convert(first, Choices, from_attributes=True),
        kind="little_one" if is_little_ones else "usual",
        deck=first.deck
        and replace(first.deck, id=id_of(first.deck) or f"own:{first.deck.name}"[:100]),
    )
    players = tuple(_migrated_player(each, is_little_ones) for each in state.seating.players)
    seating = replace(state.seating, players=players)
    return replace(state, seating=seating, access=access, choices=choices)


def _migrated_player(player: Player, is_little_ones: bool) -> Player:
    """A device knew its people by their names, which are now their ids."""
    if is_little_ones and not player.afresh().bot:
        player = replace(player, part="grown_up" if player.afresh().handicap_ms else "child")
    usual = [key for key in (player.animal, player.part) if USUAL_NAMES.get(key) == player.name]
    return replace(player, goes_by=next(iter(usual), ""), person=player.name.lower()[:100])


def is_sound(table: StoredTable) -> bool:
    """It checks what types cannot say. Whether the moves are legal shows when they are replayed."""
    seating, game, deck = table.state.seating, table.state.game, table.state.choices.deck
    seats = len(game.players) if game else 0
    ids = {player.id for player in seating.players}

    return (
        seats <= len(ids) == len(seating.players)
        and all(map(_is_sound_player, seating.players))
        and table.state.showings >= 0
        and (not deck or (len(deck.groups) > 1 and all(deck.groups)))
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
        player.animal in (*ANIMALS, *CHARACTER_ANIMALS)
        and player.bot in (0, *BOTS)
        and 0 <= player.handicap_ms <= MAX_HANDICAP_MS
    )
