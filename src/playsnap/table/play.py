"""A game under way at a table: its showings, its races and its clock."""

from collections.abc import Iterable, Sequence
from random import Random

import msgspec
from msgspec.structs import replace

from playsnap.decks.pictures import photos_in
from playsnap.game.errors import IllegalError
from playsnap.game.moves import Move, Race, read_move
from playsnap.game.race import Verdict
from playsnap.game.record import Record
from playsnap.table import bots
from playsnap.table.effects import Entry, Log
from playsnap.table.handicaps import evened
from playsnap.table.holds import Holds
from playsnap.table.messages import Flip, Press
from playsnap.table.pacing import Pacing
from playsnap.table.player import Player
from playsnap.table.referee import QUICKEST_MS, Referee
from playsnap.table.roll_call import RollCall
from playsnap.table.room import Room
from playsnap.table.scores import Streaks
from playsnap.table.views import Event, News, Pause, Roll, View, Why, view_of
from playsnap.words import say

MAX_MOVES = 50_000  # with the stall rule off, a game can circle for ever
IDLE_FLIPS = 120  # more than a stall, in which there is nothing to press for
SKIP_TICKS = 3_000


class Play:
    """It starts paused. What it does gathers in its log and its news, for the table to take."""

    def __init__(
        self,
        game: Record,
        entries: Sequence[Entry],
        showings: int,
        room: Room,
        random: Random,
        holds: Holds,
        left_off: Pause | None = None,
        is_unsaved: bool = False,
    ) -> None:
        self.game = game
        self.photos = photos_in(game.faces or ())
        self.position = game.opening()
        self.cards = sum(map(len, self.position.piles.stocks))
        self._streaks = Streaks(self.position.seats)
        self._pacing = Pacing(self.position, room, holds)
        for entry in entries:
            self._make(read_move(entry.move))

        self.log = Log(entries)
        self.showings = showings  # those before this game, and those that began it or resumed it
        self.left_off = left_off  # the pause that is stored: none, if the game was cut off
        paused: Pause = "disk" if is_unsaved else left_off or "away"
        self.paused = None if self.position.winners else paused
        self._idle_flips = 0
        self._news: list[News] = []
        self._is_patient = room.choices.kind == "take_time"
        self.referee = Referee(self.position)
        self.roll_call = RollCall(room.delays)

        self._room = room
        self._random = random
        self._holds = holds
        self._intents: dict[int, bots.Intent] = {}
        self._started = 0  # when the game would have been dealt, had it never paused
        self._handicaps = (0,) * self.position.seats  # as they stood when this showing began
        self._last_winners: set[int] = set()  # of a race
        self._dwell_ms = 0
        self._may_be_fetching = False  # a page shows no game until it has the photos
        self._is_clock_stopped = False  # for the rest of a showing that waits for photos
        self._flip_for_at: int | None = 0  # when a player who hovers is flipped for, if ever
        self.view = self._still_view(self.log.last.clock_ms)

    @property
    def players(self) -> tuple[Player, ...]:
        return self._room.seating.players[: self.position.seats]

    @property
    def showing(self) -> int:
        return self.showings + self.log.moves

    @property
    def running(self) -> bool:
        return not (self.paused or self.position.winners)

    @property
    def people_are_in(self) -> bool:
        return any(not self.players[seat].bot for seat in self.position.playing)

    @property
    def wake(self) -> int | None:
        """When a running game next needs a tick."""
        due = self.roll_call.wake if self.roll_call.roll else self._flip_for_at
        for intent in self._intents.values():
            due = intent.at if due is None else min(due, intent.at)
        return due

    @property
    def has_news(self) -> bool:
        return bool(self._news)

    def take_news(self) -> tuple[News, ...]:
        news, self._news = tuple(self._news), []
        return news

    def start(self, event: Event, now: int) -> None:
        self._run_clock(now)
        self.showings += 1
        self.referee = Referee(self.position, self._is_patient)
        self._idle_flips = 0
        self._intents = {}
        self._may_be_fetching = bool(self.photos)
        self._show(event, now)

    def pause(self, why: Pause, now: int) -> None:
        self.roll_call.void()
        self.paused = self.left_off = why
        self.view = self._still_view(self._clock_ms(now))
        self._news.append(self.view)

    def count(self, now: int) -> None:
        self._run_clock(now)
        self._play("count", now, why="host")
        self._show("count", now)

    def follow_names(self) -> None:
        """The record names the players as they were when the game ended."""
        names = tuple(player.record_name for player in self.players)
        if not self.position.winners and names != self.game.players:
            self.game = replace(self.game, players=names)

    def skip(self, now: int) -> None:
        """Let the bots finish on a clock of their own, and show only the end."""
        if self.people_are_in:
            raise IllegalError(say("still_playing", "Someone is still playing."))

        for _ in range(SKIP_TICKS):
            if self.running:
                now = max(now, self.wake or now)
                self.tick(now)
        if self.running:
            self.count(now)
        self._news = [self.view]

    def press(self, device: str, press: Flip | Press, now: int) -> None:
        if self.paused:
            return

        player = self.players[press.seat] if press.seat < self.position.seats else None
        if not player or player.device != device or player.bot:
            if self.running:
                raise IllegalError(say("not_your_seat", "That seat is not yours."))
        elif isinstance(press, Press):
            self._call(press, now)  # even after the last verdict, a slower hand is timed
        else:
            self._flip(press, now)
        self._idle_flips = 0

    def tick(self, now: int) -> None:
        """Do what has fallen due."""
        for seat in [seat for seat, intent in self._intents.items() if intent.at <= now]:
            at = self._intents.pop(seat).at
            if self.players[seat].bot:  # a person may have taken the seat back
                ms = {s.number: at - s.at for s in self.referee.showings if s.at <= at}
                self._call(Press(seat, ms), now)

        if not self.roll_call.roll and self._flip_for_at is not None and now >= self._flip_for_at:
            self._ask_before_flip(0, now)
        if self.roll_call.roll and now >= self.roll_call.wake and not self._waits_for_photos():
            self.roll_call.close()
            self._end_showing(now)
        if self._idle_flips >= IDLE_FLIPS and self.running and self.people_are_in:
            self.pause("idle", now)

    def _waits_for_photos(self) -> bool:
        """Only the first roll after a deal or a pause is drawn out, and only once."""
        may, self._may_be_fetching = self._may_be_fetching, False
        waits = may and self._room.delays.wait_for_photos(self.roll_call.waiting)
        self._is_clock_stopped |= waits
        return waits

    def _flip(self, flip: Flip, now: int) -> None:
        """An early flip waits for the pace, so mashing hurries nobody."""
        mine = flip.seat == self.position.turn and flip.showing == self.showing
        if mine and not self.roll_call.roll:
            self._ask_before_flip(self._dwell_ms, now)

    def _call(self, press: Press, now: int) -> None:
        if miss := self.referee.hear(press, self._handicaps[press.seat], now, self._dwell_ms):
            self._news.append(miss)
            if miss.ms is not None:
                self._note_late(press.seat, miss.ms - self._handicaps[press.seat])
        elif self.running and (to_beat := self.referee.time_to_beat()) is not None:
            self._ask_for_rivals(to_beat, now)
        elif self.running and self._is_patient and self.referee.calls:
            self._ask_before_flip(0, now)

    def _run_clock(self, now: int) -> None:
        if self.paused:
            self.paused = self.left_off = None
            self._started = now - self.view.clock_ms

    def _clock_ms(self, now: int) -> int:
        return self.view.clock_ms if self._is_clock_stopped else now - self._started

    def _still_view(self, clock_ms: int) -> View:
        view = self._view(self.showing, "pause", clock_ms)
        interrupted = self.paused == "away" and not self.left_off
        return replace(view, paused=self.paused, interrupted=interrupted)

    def _view(self, since: int, event: Event, clock_ms: int) -> View:
        view = view_of(self.position, self.showing, since, event, clock_ms)
        if self.position.seats == 1:
            view = replace(view, snaps=self._streaks.snaps)
        last = self.log.last
        return replace(view, why=last.why, stood_in=last.stood_in) if view.winners else view

    def _ask_before_flip(self, least_ms: int, now: int) -> None:
        present = self.referee.showings[-1]
        ms = max(least_ms, now - present.at)
        if roll := self.roll_call.ask(present, ms, self._devices(self._seats_that_may_call()), now):
            self._news.append(roll)

    def _ask_for_rivals(self, to_beat: int, now: int) -> None:
        called = {call.seat for call in self.referee.calls}
        rivals = [seat for seat in self._seats_that_may_call() if seat not in called]
        ms = to_beat - min((self._handicaps[seat] for seat in rivals), default=to_beat)
        start = self.referee.race_start()
        if roll := self.roll_call.ask(start, max(ms, 0), self._devices(rivals), now):
            self._news.append(replace(roll, race=True))

    def _seats_that_may_call(self) -> Iterable[int]:
        return filter(self.position.may_call, range(self.position.seats))

    def _devices(self, seats: Iterable[int]) -> set[str]:
        """The devices from which a call for these seats could come."""
        players = self.players
        devices = {players[seat].device for seat in seats if not players[seat].bot}
        return devices.intersection(self._room.present)

    def _end_showing(self, now: int) -> None:
        position = self.position
        verdict = None
        if calls := self.referee.calls:
            verdict = self._play(Race(calls), now)
            if (verdict and verdict.moved_cards()) or position.winners:
                streak = self._streaks.present if verdict and verdict.winners() else 0
                self._show("race", now, verdict=verdict, streak=streak)
                return

        why = self._why_count(now)
        move = "count" if why else position.due_move(self._random)
        flipped = turned = tuple[int, ...]()
        if move == "flip":
            flipped = position.flippers
            turned = tuple(seat for seat in flipped if not position.piles.stocks[seat])
            self._idle_flips += 1

        # A flip that ends the game is swept up at once, and would otherwise never be seen.
        piles = position.piles
        last = (*piles.stocks[flipped[0]][:1], *piles.shared[-1:]) if flipped else ()

        self._play(move, now, why)
        event: Event = move if isinstance(move, str) else "shuffle"
        last = last if position.winners else ()
        self._show(event, now, verdict=verdict, flipped=flipped, turned=turned, last_cards=last)

    def _why_count(self, now: int) -> Why | None:
        position = self.position
        if self._time_left(now) <= 0:
            return "time"
        if position.due == "count" and position.rules.lively:
            return "through"
        if position.due == "count":
            return "no_match" if position.is_hopeless else "stall"
        return "too_long" if self.log.moves >= MAX_MOVES else None

    def _make(self, move: Move) -> Verdict | None:
        if verdict := self.position.play(move):
            self._streaks.see(verdict)
        self._pacing.see(verdict)
        return verdict

    def _play(self, move: Move, now: int, why: Why | None = None) -> Verdict | None:
        position, room = self.position, self._room
        playing, verdict = position.playing, self._make(move)

        if verdict:
            for call in verdict.right:
                room.note_time(call.seat, call.ms - self._handicaps[call.seat])
        if verdict and verdict.snaps and room.choices.even_up:
            winners = set(verdict.winners())
            slowed = evened(self.players, playing, winners, self._last_winners)
            room.seating = room.seating.with_players(*slowed)
            self._last_winners = winners

        handicaps = self._handicaps if verdict else ()
        entry = Entry(msgspec.to_builtins(move), self._clock_ms(now), handicaps, why=why)
        if position.winners:
            room.credit(position.winners)
            stood_in = tuple(seat for seat, player in enumerate(self.players) if player.stood_in)
            entry = replace(entry, stood_in=stood_in)

        self.log.add(entry)
        return verdict

    def _note_late(self, seat: int, ms: int) -> None:
        self._room.note_time(seat, ms)
        if ms >= QUICKEST_MS:
            self.log.add_late(seat, ms, is_over=bool(self.position.winners))

    def _show(self, event: Event, now: int, **told: object) -> None:
        position = self.position
        self._started, self._is_clock_stopped = now - self._clock_ms(now), False
        since = self.referee.show(self.showing, event == "flip", now)
        self.roll_call.void()
        roll = None if position.winners else self._set_rhythm(event, now)

        view = self._view(since, event, self._clock_ms(now))
        self.view = replace(view, roll=roll, moods=bots.moods(self.players, view), **told)
        self._news.append(self.view)
        if not position.winners:
            self._let_bots_look(now)

    def _let_bots_look(self, now: int) -> None:
        before, self._intents = self._intents, {}
        for seat in range(self.position.seats):
            if bot := self._room.bot_at(seat):
                choices, last = self._room.choices, before.get(seat)
                if intent := bot.look(seat, last, self.view, choices, self._random, now):
                    self._intents[seat] = intent

    def _set_rhythm(self, event: Event, now: int) -> Roll | None:
        """Decide how long this showing lasts. Gives its roll, if the table will flip by itself."""
        position, players, turn = self.position, self.players, self.position.turn
        self._handicaps = tuple(player.handicap_ms for player in players)
        dwell_ms = self._pacing.least_ms(event)

        # The clock cuts a showing short, but not a match to race for, nor a verdict.
        is_kept = position.matches or event == "race"
        longest_ms = max(self._time_left(now), dwell_ms if is_kept else 0)
        self._dwell_ms = min(dwell_ms, longest_ms)
        self._flip_for_at = now + min(dwell_ms + self._holds.hover_ms, longest_ms)

        if self._is_patient and not players[0].bot:
            if position.piles.shared:  # every card waits, even the last. An empty table does not
                self._flip_for_at = None
                return None
        elif turn is not None and position.due == "flip" and self._flips_by_hand(players[turn]):
            return None
        devices = self._devices(self._seats_that_may_call())
        return self.roll_call.ask(self.referee.showings[-1], self._dwell_ms, devices, now)

    def _flips_by_hand(self, player: Player) -> bool:
        if player.bot or player.auto_flip or player.device in self.roll_call.left_out:
            return False
        return player.device in self._room.present

    def _time_left(self, now: int) -> int:
        limit_s = self.position.rules.time_limit_s
        return limit_s * 1_000 - self._clock_ms(now) if limit_s else 2**53
