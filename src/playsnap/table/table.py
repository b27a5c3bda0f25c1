"""A table: it takes a message and the time, and says what to store, send and when to wake it."""

from collections.abc import Sequence
from random import Random

import msgspec
from msgspec.structs import replace

from playsnap.game.cards import PACK, SHORT_PACK, shuffled
from playsnap.game.errors import IllegalError
from playsnap.game.record import Record
from playsnap.game.rules import MIN_PLAYERS
from playsnap.table import messages
from playsnap.table.company import Company
from playsnap.table.effects import Effects, Entry, TableState, Write
from playsnap.table.holds import HOLDS, Holds
from playsnap.table.play import Play
from playsnap.table.seating import Seating
from playsnap.table.views import News, Pause, Setup, setup_of

IDLE_FLIPS = 120  # more than a stall, in which there is nothing to press for
SKIP_TICKS = 3_000


class Table:
    """A message that is refused raises SnapError, and changes nothing."""

    def __init__(
        self, state: TableState, entries: Sequence[Entry], random: Random, holds: Holds = HOLDS
    ) -> None:
        self._random = random
        self._holds = holds
        self._company = Company(state.seating, holds)
        self._load(state, entries, "away")

    @property
    def seating(self) -> Seating:
        return self._company.seating

    @property
    def moves(self) -> int:
        return self._play.moves if self._play else 0

    @property
    def is_finished(self) -> bool:
        return bool(self._play and self._play.position.winners)

    def greeting(self) -> tuple[News, ...]:
        """All that a device needs in order to draw the table."""
        return (self._setup, self._play.view) if self._play else (self._setup,)

    def join(self, device: str, visible: bool, now: int) -> Effects:
        self.seating.check_admits(device)
        self._company.arrive(device, visible)
        self._see_who_is_here(device, now)

        # Even a write of nothing shows that the greeting is not from a stale copy of the table.
        effects = self._settle(now)
        write = effects.write or Write(position=self.moves)
        return replace(effects, write=write, reply=self.greeting())

    def leave(self, device: str, now: int) -> Effects:
        self._company.depart(device)
        self._see_who_is_here(device, now)
        return self._settle(now)

    def receive(self, device: str, message: messages.Request, now: int) -> Effects:
        match message:
            case messages.Answer():
                if self._play:
                    self._play.roll_call.answer(device, message.roll, now)
                return self.tick(now)
            case messages.Flip() | messages.Press():
                self._press(device, message, now)
                return self.tick(now)
            case messages.Host():
                self.seating.check_host(device)
                self._obey(message, now)
                return self._settle(now)
            case messages.Hello():
                raise IllegalError("This device has said hello already.")

        before = self._setup
        self._arrange(device, message, now)
        effects = self._settle(now)
        # If nothing changed, only the device that asked needs to hear how things stand.
        return replace(effects, reply=(before,)) if self._setup == before else effects

    def tick(self, now: int) -> Effects:
        wake = self._wake()
        if (wake is None or now < wake) and not (self._play and self._play.news):
            return Effects(wake=wake)
        return self._settle(now)

    def fall_back(self, state: TableState, entries: Sequence[Entry]) -> Effects:
        """A write failed, so go back to what is stored, which is all that anyone has seen."""
        self._company.seating = replace(state.seating, host=state.seating.host or self.seating.host)
        self._load(state, entries, "disk")
        return Effects(news=self.greeting(), wake=self._wake())

    def _load(self, state: TableState, entries: Sequence[Entry], paused: Pause) -> None:
        self._stored = state
        self._showings = state.showings
        self._play = self._open(state.game, entries, paused) if state.game else None
        self._setup = self._setup_now()

    def _open(self, game: Record, entries: Sequence[Entry] = (), paused: Pause = "away") -> Play:
        return Play(game, entries, self._showings, self._company, self._random, self._holds, paused)

    def _setup_now(self) -> Setup:
        position = self._play.position if self._play else None
        return setup_of(self.seating, position, self._company.present)

    def _wake(self) -> int | None:
        play, new_host_at = self._play, self._company.new_host_at
        if not (play and play.running):
            return new_host_at
        return play.wake if new_host_at is None else min(play.wake, new_host_at)

    def _settle(self, now: int) -> Effects:
        """Do what has fallen due, and give all that has changed since the last effects."""
        company, play = self._company, self._play
        company.tick(now)
        if play and play.running and now >= play.wake:
            play.tick(now)
            if play.idle_flips >= IDLE_FLIPS and play.running and play.people_are_in:
                play.pause("idle", now)

        removed = tuple(device for device in company.connected if not self.seating.admits(device))
        for device in removed:
            company.depart(device)
            self._see_who_is_here(device, now)
        return Effects(self._take_write(), (), self._take_news(), removed, self._wake())

    def _take_write(self) -> Write | None:
        play, before = self._play, self._stored
        if play:
            state = TableState(self.seating, play.game, play.showings)
            entries, play.entries = tuple(play.entries), []
        else:
            state, entries = TableState(self.seating, None, self._showings), ()

        if state == before and not entries:
            return None
        self._stored = state
        clears = state.game is not before.game
        return Write(None if state == before else state, entries, self.moves - len(entries), clears)

    def _take_news(self) -> tuple[News, ...]:
        before, self._setup = self._setup, self._setup_now()
        news: tuple[News, ...] = () if self._setup == before else (self._setup,)
        if play := self._play:
            news, play.news = (*news, *play.news), []
        return news

    def _press(self, device: str, press: messages.Flip | messages.Press, now: int) -> None:
        if not (play := self._play) or not play.running:
            return

        player = play.players[press.seat] if press.seat < play.position.seats else None
        if not player or player.device != device or player.bot:
            raise IllegalError("That seat is not yours.")

        if isinstance(press, messages.Flip):
            play.flip(press, now)
        else:
            play.call(press, now)
        play.idle_flips = 0

    def _arrange(self, device: str, message: messages.Request, now: int) -> None:
        company, seating = self._company, self.seating
        match message:
            case messages.Visible():
                company.arrive(device, message.visible)
            case messages.Sit():
                company.seating = seating.sit(device, message)
            case messages.Unseat():
                company.seating = seating.unseat(device, message.id, self._setup.dealt)
            case messages.Configure():
                seating.check_host(device)
                if message.rules is not None and self._play:
                    raise IllegalError("The rules can only be changed in the lobby.")
                company.seating = seating.configure(message, company.connected)
        self._see_who_is_here(device if isinstance(message, messages.Visible) else None, now)

    def _obey(self, order: messages.Host, now: int) -> None:
        """An order that no longer fits is a double tap, and does nothing."""
        play = self._play
        if not play or play.position.winners:
            if order.do == "deal":
                self._deal(now)
            elif order.do == "lobby":
                self._clear()
        elif order.do == "pause" and play.running:
            play.pause("host", now)
        elif order.do == "resume" and not play.running:
            play.start("resume", now)
        elif order.do == "count":
            play.count(now)
        elif order.do == "skip" and play.running:
            self._skip(play, now)

    def _deal(self, now: int) -> None:
        """From the lobby the chosen player deals; after a game, the deal passes left."""
        seating = self.seating
        players = seating.staying()
        if len(players) < MIN_PLAYERS:
            raise IllegalError(f"Snap needs at least {MIN_PLAYERS} players.")

        dealer = seating.first_to_deal()
        if self._play:
            left = self._play.position.dealer + 1
            dealer = next(p for p in seating.players[left:] + seating.players if not p.leaving)

        self._clear()
        game = Record(
            players=tuple(player.name for player in players),
            rules=msgspec.to_builtins(seating.rules),
            dealer=players.index(dealer),
            deck=shuffled(SHORT_PACK if seating.short_pack else PACK, self._random),
        )
        self._play = self._open(game)
        self._play.start("deal", now)

    def _clear(self) -> None:
        if self._play:
            self._showings, self._play = self._play.showing, None
        self._company.seating = replace(self.seating, players=self.seating.staying())

    def _skip(self, play: Play, now: int) -> None:
        """Let the bots finish on a clock of their own, and show only the end."""
        if play.people_are_in:
            raise IllegalError("Someone is still playing.")

        for _ in range(SKIP_TICKS):
            if play.running:
                now = max(now, play.wake)
                play.tick(now)
        if play.running:
            play.count(now)
        play.news = [play.view]

    def _see_who_is_here(self, changed: str | None, now: int) -> None:
        company, play = self._company, self._play
        company.watch_host(changed, play is not None, now)
        if not play:
            return
        if changed:
            play.roll_call.excuse(changed)

        # A television must not keep a game going for players who have all looked away.
        audience = self.seating.members() if play.people_are_in else company.connected
        if play.running and not set(audience).intersection(company.present):
            play.pause("away", now)
