"""Real games of any length, played in advance on a virtual clock."""

from contextlib import closing
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random

from playsnap.server.house import device_of
from playsnap.store import Store
from playsnap.table.effects import Effects, Entry, Saved
from playsnap.table.messages import Answer, Call, Configure, Flip, Host, Request, Sit
from playsnap.table.seating import Seating
from playsnap.table.table import Table
from playsnap.table.views import Roll, Setup, View

SEATS = 4
TOKENS = [f"the token of seat {seat}" for seat in range(SEATS)]
DEVICES = [device_of(token) for token in TOKENS]
PACE_MS = 1_000
STORED_GAMES = 50  # different ones, which the tables share


@dataclass
class Tape:
    saved: Saved
    entries: list[Entry]
    views: list[View]
    setup: Setup


def record(moves: int, random: Random) -> Tape:
    """A game that four people are still in after this many moves."""
    for _ in range(1_000):
        if tape := _try_to_record(moves, random):
            return tape
    raise RuntimeError(f"No game lasted {moves} moves.")


def store(folder: Path, tables: int, moves: int) -> list[str]:
    """Leave games under way where a server will find them. Gives their codes."""
    games = [record(moves, Random(seed)) for seed in range(min(tables, STORED_GAMES))]
    codes = [f"{number:06}" for number in range(tables)]

    with closing(Store(folder / "snap.sqlite")) as kept:
        for code, game in zip(codes, cycle(games)):
            kept.create(code, game.saved)
            kept.write(code, game.saved, Effects(entries=game.entries), 0)
    return codes


def _try_to_record(moves: int, random: Random) -> Tape | None:
    table = Table(Saved(Seating()), [], random)
    entries: list[Entry] = []
    views: list[View] = []
    rolls: list[Roll] = []
    now = 0

    def say(seat: int, message: Request) -> None:
        effects = table.receive(DEVICES[seat], message, now)
        entries.extend(effects.entries)
        views.extend(news for news in effects.news if isinstance(news, View))
        rolls.extend(news for news in effects.news if isinstance(news, Roll))

    for seat in range(SEATS):
        table.join(DEVICES[seat], True, now)
        say(seat, Sit())
    say(0, Configure(pace_ms=PACE_MS))
    say(0, Host("deal"))

    for _ in range(moves):
        view = views[-1]
        if view.out or view.turn is None or view.roll:
            return None

        now += PACE_MS
        if view.matches:  # the poorest player wins, which keeps everyone in
            poorest = view.stocks.index(min(view.stocks))
            say(poorest, Call(poorest, dict.fromkeys(range(view.since, view.showing + 1), 400)))
        else:
            say(view.turn, Flip(view.turn, view.showing))

        now += PACE_MS * 2
        for seat in range(SEATS):
            say(seat, Answer(rolls[-1].number))

    setup = table.greeting()[0]
    assert isinstance(setup, Setup)
    return Tape(table.saved, entries, views, setup)
