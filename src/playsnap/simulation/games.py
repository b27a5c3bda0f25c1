"""Setting up a table, and playing whole games at it."""

from collections.abc import Iterator
from random import Random

import msgspec
from msgspec import Struct

from playsnap.game.rules import Rules
from playsnap.simulation.device import Device
from playsnap.simulation.outcome import Outcome, Watcher
from playsnap.simulation.people import PEOPLE, Person
from playsnap.simulation.room import Room
from playsnap.table.messages import Configure, Host, Sit
from playsnap.table.play import MAX_MOVES
from playsnap.table.seating import PACES

HOST = "host"


class Seat(Struct, frozen=True):
    who: int | str  # a bot's level, or one of PEOPLE
    handicap_ms: int = 0


class Lineup(Struct, frozen=True):
    """A table as its host sets it up."""

    seats: list[Seat]
    rules: Rules = Rules()
    pace_ms: int = PACES["steady"]
    even_up: bool = False
    auto_flip: bool = False


def play_games(lineup: Lineup, games: int, seed: int, series: bool = False) -> Iterator[Outcome]:
    """The deal passes left. Only in a series do the handicaps carry over from game to game."""
    random = Random(f"{seed}")  # as a number, -1 would be the same seed as 1
    room = None
    for game in range(games):
        if not (room and series):
            room = _set_up(lineup, random, dealer=(game - 1) % len(lineup.seats))
        yield _play(room)


def _set_up(lineup: Lineup, random: Random, dealer: int) -> Room:
    room = Room(random)
    room.join(HOST, lambda news: None)
    players = room.table.seating.players

    for number, seat in enumerate(lineup.seats):
        if isinstance(seat.who, int):
            room.receive(HOST, Sit(bot=seat.who))
        else:
            device = Device(room, f"seat {number}")
            device.connect()
            device.send(Sit(auto_flip=lineup.auto_flip))
            Person(device, number, PEOPLE[seat.who])
        if seat.handicap_ms:
            room.receive(HOST, Sit(players[number].id, handicap_ms=seat.handicap_ms))

    rules = msgspec.to_builtins(lineup.rules)
    room.receive(HOST, Configure(rules, lineup.pace_ms, lineup.even_up, players[dealer].id))
    return room


def _play(room: Room) -> Outcome:
    watcher = Watcher(len(room.table.seating.players))
    room.listeners[HOST] = watcher.hear
    room.receive(HOST, Host("deal"))

    outcome = watcher.outcome
    while not outcome.winners:
        if not room.step():
            room.receive(HOST, Host("resume"))  # the table took its people for idle

    outcome.finished = len(room.entries) <= MAX_MOVES
    return outcome
