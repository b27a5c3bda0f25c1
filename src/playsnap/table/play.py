"""A game under way at a table: its rhythm, its races and its clock."""

from collections.abc import Mapping
from random import Random

import msgspec

from playsnap.game.moves import Move, Race, read_move
from playsnap.game.race import Verdict
from playsnap.table import bots
from playsnap.table.effects import Effects, Entry, Saved
from playsnap.table.holds import Holds
from playsnap.table.messages import Call, Flip
from playsnap.table.patience import Patience
from playsnap.table.referee import Referee
from playsnap.table.roll_call import RollCall
from playsnap.table.views import Event, Pause, View, view_of

MAX_MOVES = 50_000  # with the stall rule off, a game can circle for ever


class Play:
    """It starts paused. `effects` gathers what is to be stored and sent."""

    def __init__(
        self,
        saved: Saved,
        entries: list[Entry],
        visible: Mapping[str, bool],
        patience: Patience,
        random: Random,
        holds: Holds,
    ) -> None:
        assert saved.game
        self.position = saved.game.opening()
        for entry in entries:
            self.position.play(read_move(entry.move))

        self.saved = saved
        self.seating = saved.seating
        self.players = saved.seating.players[: self.position.seats]
        self.visible = visible
        self.patience = patience
        self.random = random
        self.holds = holds
        self.effects = Effects()
        self.moves = len(entries)
        self.idle_flips = 0
        self.referee = Referee(self.position)
        self.roll_call = RollCall()
        self.plans: dict[int, bots.Plan] = {}
        self._started = 0  # when the game would have been dealt, had it never paused
        self._handicaps: list[int] = []  # as they stood when this showing began
        self._last_winners: set[int] = set()  # of a race
        self._dwell_ms = 0
        self._flip_for_at = 0  # when a player who hovers is flipped for

        clock_ms = entries[-1].clock_ms if entries else 0
        self.view = view_of(self.position, self.showing, self.showing, "pause", clock_ms)
        self.view.paused = None if self.position.winners else "away"

    @property
    def showing(self) -> int:
        return self.saved.showings + self.moves

    @property
    def running(self) -> bool:
        return not (self.view.paused or self.position.winners)

    @property
    def wake(self) -> int:
        """When a running game next needs a tick."""
        due = self.roll_call.wake if self.roll_call.roll else self._flip_for_at
        return min(due, *(plan.at for plan in self.plans.values())) if self.plans else due

    def start(self, event: Event, now: int) -> None:
        self.saved.showings += 1
        self.effects.saved = True
        self.referee = Referee(self.position)
        self.plans = {}
        self.idle_flips = 0
        self._started = now - self.view.clock_ms
        self._show(event, now)

    def pause(self, why: Pause, now: int) -> None:
        self.roll_call.void()
        self.view = view_of(self.position, self.showing, self.showing, "pause", now - self._started)
        self.view.paused = why
        self.effects.news.append(self.view)

    def count(self, now: int) -> None:
        if self.view.paused:
            self._started = now - self.view.clock_ms
        self._play("count", now)
        self._show("count", now)

    def flip(self, flip: Flip, now: int) -> None:
        """An early flip waits for the pace, so mashing hurries nobody."""
        mine = flip.seat == self.position.turn and flip.showing == self.showing
        if mine and not self.roll_call.roll:
            self._ask_before_flip(self._dwell_ms, now)

    def call(self, call: Call, now: int) -> None:
        if miss := self.referee.hear(call, self._handicaps[call.seat], now):
            self.effects.news.append(miss)
            if miss.ms is not None:
                self._note_time(call.seat, miss.ms)
        elif (to_beat := self.referee.time_to_beat()) is not None:
            silent = [seat for seat in range(len(self.players)) if seat not in self.referee.calls]
            rivals = [seat for seat in silent if self.position.may_call(seat)]
            ms = to_beat - min((self._handicaps[seat] for seat in rivals), default=to_beat)
            start = self.referee.race_start()
            if roll := self.roll_call.ask(start, max(ms, 0), self._devices(silent), now):
                roll.race = True
                self.effects.news.append(roll)

    def tick(self, now: int) -> None:
        """Do what has fallen due."""
        for seat in [seat for seat, plan in self.plans.items() if plan.at <= now]:
            at = self.plans.pop(seat).at
            if self.players[seat].bot:  # a person may have taken the seat back
                ms = {s.number: at - s.at for s in self.referee.showings if s.at <= at}
                self.call(Call(seat, ms), now)

        if not self.roll_call.roll and now >= self._flip_for_at:
            self._ask_before_flip(0, now)
        if self.roll_call.roll and now >= self.roll_call.wake:
            self.roll_call.close()
            self._end_showing(now)

    def _ask_before_flip(self, least_ms: int, now: int) -> None:
        present = self.referee.showings[-1]
        ms = max(least_ms, now - present.at)
        if roll := self.roll_call.ask(present, ms, self._devices(), now):
            self.effects.news.append(roll)

    def _devices(self, seats: list[int] | None = None) -> set[str]:
        """The devices from which a call for these seats could come."""
        return {
            player.device
            for seat, player in enumerate(self.players)
            if (seats is None or seat in seats)
            and not player.bot
            and self.visible.get(player.device)
            and self.position.may_call(seat)
        }

    def _end_showing(self, now: int) -> None:
        position = self.position
        verdict = None
        if calls := list(self.referee.calls.values()):
            verdict = self._play(Race(calls), now)
            if (verdict and verdict.moved_cards()) or position.winners:
                self._show("race", now).verdict = verdict
                return

        is_over = self._time_left(now) <= 0 or self.moves >= MAX_MOVES
        move = "count" if is_over else position.due_move(self.random)
        flipped = position.playing if self.view.turn is None else [self.view.turn]
        turned = [seat for seat in flipped if not position.piles.stocks[seat]]
        self._play(move, now)

        view = self._show(move if isinstance(move, str) else "shuffle", now)
        view.verdict = verdict
        if move == "flip":
            view.flipped, view.turned = flipped, turned
            self.idle_flips += 1

    def _play(self, move: Move, now: int) -> Verdict | None:
        playing = self.position.playing
        verdict = self.position.play(move)
        handicaps = self._handicaps if verdict else []
        written = msgspec.to_builtins(move)
        self.effects.entries.append(Entry(written, now - self._started, handicaps))
        self.moves += 1

        for call in verdict.right if verdict else []:
            self._note_time(call.seat, call.ms)
        if verdict and verdict.snaps and self.seating.even_up:
            winners = set(verdict.winners())
            self.seating.even_it_up(winners, self._last_winners, playing, self.position.seats)
            self._last_winners = winners
            self.effects.saved = True
        for seat in self.position.winners:
            self.players[seat].wins += 1
            self.effects.saved = True
        return verdict

    def _note_time(self, seat: int, ms: int) -> None:
        if self.seating.even_up:
            self.patience.note(self.players[seat], ms - self._handicaps[seat])

    def _show(self, event: Event, now: int) -> View:
        since = self.referee.show(self.showing, event == "flip", now)
        view = self.view = view_of(self.position, self.showing, since, event, now - self._started)
        self.effects.news.append(view)
        self.roll_call.void()
        if view.winners:
            return view

        self._set_rhythm(view, now)
        rules = self.position.rules
        self.plans = {
            seat: plan
            for seat, player in enumerate(self.players)
            if (bot := bots.BOTS.get(player.bot))
            and (plan := bots.plan(bot, seat, self.plans.get(seat), view, rules, self.random, now))
        }
        return view

    def _set_rhythm(self, view: View, now: int) -> None:
        position = self.position
        self._handicaps = [player.handicap_ms for player in self.players]
        handicap_ms = max(self._handicaps[seat] for seat in position.playing)
        dwell_ms = max(self.seating.pace_ms + handicap_ms, self.holds.after(view.event))
        if self.seating.even_up:
            players = [self.players[seat] for seat in position.playing]
            dwell_ms = max(dwell_ms, self.patience.needed_ms(players))
        if view.turn is None:
            dwell_ms += self.holds.count_in_ms

        # The clock cuts a showing short, but not a match to race for, nor a verdict.
        is_kept = view.matches or view.event == "race"
        longest_ms = max(self._time_left(now), dwell_ms if is_kept else 0)
        self._dwell_ms = min(dwell_ms, longest_ms)
        self._flip_for_at = now + min(dwell_ms + self.holds.hover_ms, longest_ms)

        devices = self._devices()
        flipper = None if view.turn is None else self.players[view.turn]
        by_hand = (
            flipper is not None
            and not (flipper.bot or flipper.auto_flip)
            and flipper.device in devices - self.roll_call.left_out
            and position.due == "flip"
        )
        if not by_hand:
            view.roll = self.roll_call.ask(self.referee.showings[-1], self._dwell_ms, devices, now)

    def _time_left(self, now: int) -> int:
        limit_s = self.position.rules.time_limit_s
        return limit_s * 1_000 - (now - self._started) if limit_s else 2**53
