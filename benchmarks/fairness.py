"""Does lag ever decide a race? Players with known reaction times play through delaying proxies."""

import asyncio
import random
import sys
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import typer
import uvloop

sys.path.insert(0, str(Path(__file__).parents[1]))  # to import the harness as tests do

from benchmarks.script import Json, Quick, Several, allow_many_sockets, report
from harness import truth
from harness.cluster import Cluster, whole_cluster
from harness.launch import Server
from harness.player import Player, home, new_table
from harness.proxy import Proxy
from playsnap.table.messages import Configure, Host, Sit
from playsnap.table.views import News, View

ROUND_TRIPS_MS = (10, 60, 150, 300)
VERDICT_TARGET_MS = max(ROUND_TRIPS_MS) + 100
LONGEST_STALL_S = 2.4  # with its round trip, under the three seconds that the referee waits
TOO_LATE_TO_STOP_S = 0.25


class Racer:
    """An honest player: it presses once for a match, when its reaction time is up."""

    def __init__(self, player: Player, proxy: Proxy, hesitation_s: dict[int, float]) -> None:
        self.player = player
        self.proxy = proxy
        self.notes = truth.Notes()
        self._hesitation_s = hesitation_s
        self._made: list[tuple[truth.Press, float]] = []
        self._hand: tuple[float, asyncio.TimerHandle] | None = None
        player.onlookers.append(self._look)

    def note_arrivals(self) -> None:
        for press, sent_at in self._made:
            press.arrived_at = self.proxy.arrival(sent_at)

    def react(self, view: View, now: float) -> None:
        if not truth.matched_ranks(view):
            if self._hand and self._hand[0] > now + TOO_LATE_TO_STOP_S:
                self._hand[1].cancel()
            self._hand = None
        elif not self._hand and self.player.seat not in view.out:
            at = now + self._hesitation_s[view.showing] + random.uniform(0.25, 0.55)
            self._hand = at, self.press(view, at)

    def press(self, view: View, at: float) -> asyncio.TimerHandle:
        def land() -> None:
            self._made.append((press, time.monotonic()))
            self.player.call(at)

        self.notes.presses.append(press := truth.Press(view.showing, at))
        return self.player.later(at, land)

    def _look(self, view: News) -> None:
        if isinstance(view, View):
            now = self.notes.stamps[view.showing] = self.player.stamps[view.showing]
            self.react(view, now)
            if view.turn == self.player.seat and not view.roll:
                self.player.later(now + random.uniform(0.3, 1.2), self.player.flip)


class Guesser(Racer):
    """It presses without looking, even after its answer, in the hope of the next card."""

    _pressed_in = 0
    _slips = 0  # in this game. One too many, and even its quickest call would rightly lose

    def react(self, view: View, now: float) -> None:
        seat = self.player.seat or 0
        faults = view.verdict.faults if view.verdict else ()
        slipped = any(fault.seat == seat for fault in faults)
        self._slips = 0 if view.event == "deal" else self._slips + slipped

        is_benched = view.bench and view.bench[seat]
        may_call = seat not in view.out and not is_benched and self._slips <= truth.SLIPS_ALLOWED
        # It rests between presses, so that each penalty can be put down to one of them.
        is_rested = view.showing >= self._pressed_in + 3
        if view.event == "flip" and may_call and is_rested and random.random() < 0.5:
            at = now + random.uniform(0, truth.PACE_MS + max(ROUND_TRIPS_MS)) / 1_000
            self.player.later(at, lambda: self._guess(view, at))

    def _guess(self, view: View, at: float) -> None:
        if self.player.view is view:
            self._pressed_in = view.showing
            self.press(view, time.monotonic())


class Table:
    """Four racers, perhaps a guesser, and a host with no lag who notes when each view is sent."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.racers: list[Racer] = []
        self.views: list[View] = []
        self.sent_at: dict[int, float] = {}
        self.stalls: list[tuple[float, float]] = []
        self.verdicts = 0

    async def gather(
        self, server: Server | Cluster, stack: AsyncExitStack, short_pack: bool
    ) -> None:
        address = home(self.number)
        code = await new_table(server.url, address)
        self.host = await stack.enter_async_context(Player(server.url, code, address=address))
        self.host.onlookers.append(self._look)

        # For one match in three everyone is slow, so that it stands over several flips.
        hesitation_s: dict[int, float] = defaultdict(
            lambda: random.choice([0, 0, random.uniform(0.3, 2.5)])
        )
        seats: list[tuple[type[Racer], int]] = [(Racer, ms) for ms in ROUND_TRIPS_MS]
        random.shuffle(seats)
        if self.number % 2:
            seats.append((Guesser, ROUND_TRIPS_MS[self.number // 2 % 4]))

        sit = Sit(auto_flip=self.number % 3 > 0)
        for kind, round_trip_ms in seats:
            proxy = Proxy(server.port, 0, seed=random.getrandbits(32))
            await stack.enter_async_context(proxy)
            url = server.url.replace(str(server.port), str(proxy.port))
            player = await stack.enter_async_context(Player(url, code, sit, address))
            proxy.round_trip_ms = round_trip_ms  # only now, so that sitting down is quick
            self.racers.append(kind(player, proxy, hesitation_s))

        self.host.send(Configure(pace_ms=truth.PACE_MS, short_pack=short_pack))
        self.host.send(Host("deal"))
        self._stall_later(stack)

    def races(self) -> list[truth.Race]:
        for racer in self.racers:
            racer.note_arrivals()
        return list(truth.races(self.views, self.sent_at, [racer.notes for racer in self.racers]))

    def honest_penalised(self) -> int:
        faults = [fault for view in self.views if view.verdict for fault in view.verdict.faults]
        return sum(not isinstance(self.racers[fault.seat], Guesser) for fault in faults)

    def stalled(self, race: truth.Race) -> bool:
        return any(began < race.ended_at and race.began_at < ended for began, ended in self.stalls)

    def _stall_later(self, stack: AsyncExitStack) -> None:
        def stall() -> None:
            seconds = random.uniform(0.3, LONGEST_STALL_S)
            random.choice(self.racers).proxy.stall(seconds)
            self.stalls.append((time.monotonic(), time.monotonic() + seconds))
            self._stall_later(stack)

        stack.callback(self.host.later(time.monotonic() + random.uniform(6, 16), stall).cancel)

    def _look(self, view: News) -> None:
        if isinstance(view, View):
            self.views.append(view)
            self.sent_at[view.showing] = time.monotonic()
            self.verdicts += bool(view.verdict and view.verdict.snaps)
            if view.winners:
                self.host.later(time.monotonic() + 1, lambda: self.host.send(Host("deal")))


async def measure(
    server: Server | Cluster, count: int, races: int, most_s: float, short_pack: bool = False
) -> dict[str, Any]:
    """Play at `count` tables until there have been enough races, or the time is up."""
    tables = [Table(number) for number in range(count)]
    deadline = time.monotonic() + most_s

    async with AsyncExitStack() as stack:
        for batch in range(0, count, 25):
            some = tables[batch : batch + 25]
            await asyncio.gather(*(table.gather(server, stack, short_pack) for table in some))
        # The latest verdict at each table may not have reached its players yet.
        for _ in range(int(deadline - time.monotonic())):
            if sum(table.verdicts for table in tables) >= races + count:
                break
            await asyncio.sleep(1)
        return figures_of(tables)


def figures_of(tables: list[Table]) -> dict[str, Any]:
    judged = [(table, race) for table in tables for race in table.races()]
    races = [race for _, race in judged]
    waits_ms = [race.verdict_ms for race in races if race.verdict_ms]

    blind: dict[float, Counter[str]] = defaultdict(Counter)
    for table in tables:
        if isinstance(last := table.racers[-1], Guesser):
            guesses = truth.guesses(table.views, len(table.racers) - 1, last.notes)
            blind[last.proxy.round_trip_ms].update(guesses)

    players = [racer.player for table in tables for racer in table.racers]
    return {
        "races": len(races),
        "wrong": sum(race.named != race.quickest for race in races),
        "wrong_by_arrival": sum(race.first_to_arrive not in race.quickest for race in races),
        "honest_penalised": sum(table.honest_penalised() for table in tables),
        "verdict_ms_median": round(median(waits_ms)) if waits_ms else None,
        "races_tied": sum(len(race.quickest) > 1 for race in races),
        "races_with_a_stall": sum(table.stalled(race) for table, race in judged),
        "races_over_a_flip": sum(race.flips > 0 for race in races),
        "races_over_several_flips": sum(race.flips > 1 for race in races),
        "blind_by_round_trip_ms": blind,
        "errors": sum(len(player.refusals) + player.listening.done() for player in players),
    }


def missed(figures: dict[str, Any], races: int) -> list[str]:
    blind = figures["blind_by_round_trip_ms"].values()
    targets = {
        f"at least {races} races": figures["races"] >= races,
        "no wrong winner": not figures["wrong"],
        "no honest player penalised": not figures["honest_penalised"],
        "guessing is punished at any lag": all(g["false"] and not g["unpunished"] for g in blind),
        "a prompt verdict": (figures["verdict_ms_median"] or 0) <= VERDICT_TARGET_MS,
        "no errors": not figures["errors"],
    }
    return [target for target, is_met in targets.items() if not is_met]


def main(quick: Quick = False, as_json: Json = False, cluster: Several = False) -> None:
    """Race on round trips of 10, 60, 150 and 300 ms. It fails if a target is missed."""
    tables, races, most_s = (150, 100, 30) if quick else (200, 2_000, 600)
    allow_many_sockets()
    with (
        TemporaryDirectory() as folder,
        (whole_cluster if cluster else Server)(Path(folder)) as server,
    ):
        figures = uvloop.run(measure(server, tables, races, most_s))

    figures["missed"] = missed(figures, races)
    report(figures, as_json)
    sys.exit(bool(figures["missed"]))


if __name__ == "__main__":
    typer.run(main)
