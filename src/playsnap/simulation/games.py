"""Setting up a table, and playing whole games at it."""

from collections.abc import Iterator
from random import Random

import msgspec
from msgspec import Struct

from playsnap.game.rules import Rules
from playsnap.simulation.device import Device
from playsnap.simulation.outcome import Outcome, Watcher
from playsnap.simulation.people import PEOPLE, Person
from playsnap.simulation.stage import Stage
from playsnap.table.choices import PACES
from playsnap.table.messages import Configure, Host, Sit
from playsnap.table.play import MAX_MOVES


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
            host, people = set_up(lineup, random, dealer=(game - 1) % len(lineup.seats))
        yield play_out(host, people)


def set_up(lineup: Lineup, random: Random, dealer: int) -> tuple[Device, list[Person]]:
    stage = Stage(random)
    host = Device(stage, "host")
    host.connect()
    people = []

    # A new table numbers its players from 1.
    for number, seat in enumerate(lineup.seats):
        if isinstance(seat.who, int):
            host.say(Sit(bot=seat.who))
        else:
            device = Device(stage, f"seat {number}")
            device.connect()
            device.say(Sit(auto_flip=lineup.auto_flip))
            people.append(Person(device, number, PEOPLE[seat.who]))
        host.say(Sit(number + 1, handicap_ms=seat.handicap_ms))

    rules = msgspec.to_builtins(lineup.rules)
    host.say(Configure(rules, lineup.pace_ms, lineup.even_up, first_dealer=dealer + 1))
    host.say(Configure(short_pack=lineup.short_pack))
    return host, people


def play_out(host: Device, people: list[Person]) -> Outcome:
    runner = host.stage.runner
    watcher = Watcher(len(runner.table.room.seating.players))
    host.onlookers = [watcher.see]
    host.say(Host("deal"))

    outcome = watcher.outcome
    while not outcome.winners:
        if runner.is_closed:
            raise RuntimeError("The table failed.")
        if not host.stage.clock.step():
            host.say(Host("resume"))  # the table took its people for idle

    for person in people:
        outcome.outflipped[person.seat] = person.outflipped
    outcome.finished = runner.table.moves <= MAX_MOVES
    return outcome
