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
    short_pack: bool = False


def play_games(lineup: Lineup, games: int, seed: int, series: bool = False) -> Iterator[Outcome]:
    """The deal passes left. Only in a series do the handicaps carry over from game to game."""
    random = Random(f"{seed}")  # as a number, -1 would be the same seed as 1
    for game in range(games):
        if game == 0 or not series:
            room, people = _set_up(lineup, random, dealer=(game - 1) % len(lineup.seats))
        yield _play(room, people)


def _set_up(lineup: Lineup, random: Random, dealer: int) -> tuple[Room, list[Person]]:
    room = Room(random)
    room.join(HOST, lambda news: None)
    players = room.table.seating.players
    people = []

    for number, seat in enumerate(lineup.seats):
        if isinstance(seat.who, int):
            room.receive(HOST, Sit(bot=seat.who))
        else:
            device = Device(room, f"seat {number}")
            device.connect()
            device.send(Sit(auto_flip=lineup.auto_flip))
            people.append(Person(device, number, PEOPLE[seat.who]))
        if seat.handicap_ms:
            room.receive(HOST, Sit(players[number].id, handicap_ms=seat.handicap_ms))

    rules = msgspec.to_builtins(lineup.rules)
    room.receive(HOST, Configure(rules, lineup.pace_ms, lineup.even_up, players[dealer].id))
    room.receive(HOST, Configure(short_pack=lineup.short_pack))
    return room, people


def _play(room: Room, people: list[Person]) -> Outcome:
    watcher = Watcher(len(room.table.seating.players))
    room.listeners[HOST] = watcher.hear
    room.receive(HOST, Host("deal"))

    outcome = watcher.outcome
    while not outcome.winners:
        if not room.step():
            room.receive(HOST, Host("resume"))  # the table took its people for idle

    for person in people:
        outcome.outflipped[person.seat] = person.outflipped
    outcome.finished = len(room.entries) <= MAX_MOVES
    return outcome
