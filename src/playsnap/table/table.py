"""A table: it takes a message and the time, and says what to store, send and when to wake it."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from playsnap.game.errors import IllegalError
from playsnap.game.record import Record
from playsnap.table import messages
from playsnap.table.bulletin import Bulletin
from playsnap.table.company import Company
from playsnap.table.deal import next_game
from playsnap.table.effects import Effects, Entry, TableState, Write
from playsnap.table.holds import HOLDS, Holds
from playsnap.table.play import Play
from playsnap.table.seating import Seating
from playsnap.table.views import News, Pause, Pong, Setup, View, setup_of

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
        return self._play.log.moves if self._play else 0

    @property
    def is_finished(self) -> bool:
        return bool(self._play and self._play.position.winners)

    def greeting(self) -> tuple[News, ...]:
        """All that a device needs in order to draw the table."""
        setup = self._bulletin.setup
        return (setup, self._play.view) if self._play else (setup,)

    def join(self, device: str, visible: bool, now: int) -> Effects:
        self._company.check_lets_in(device)
        self._company.arrive(device, visible)
        self._excuse(device)

        # Even a write of nothing shows that the greeting is not from a stale copy of the table.
        effects = self._rearranged(device, now)
        write = effects.write or Write(position=self.moves)
        return replace(effects, write=write, reply=self.greeting())

    def leave(self, device: str, now: int) -> Effects:
        self._company.depart(device)
        self._excuse(device)
        return self._rearranged(device, now)

    def receive(self, device: str, message: messages.Request, now: int) -> Effects:
        match message:
            case messages.Answer():
                if self._play:
                    self._play.roll_call.answer(device, message.roll, now)
                return self.tick(now)
            case messages.Flip() | messages.Press():
                self._press(device, message, now)
                return self.tick(now)
            case messages.Ping():
                return replace(self.tick(now), reply=(Pong(),))
            case messages.Host():
                self.seating.check_host(device)
                self._obey(message, now)
                return self._rearranged(device, now)
            case messages.Hello():
                raise IllegalError("This device has said hello already.")

        self._arrange(device, message)
        effects, setup = self._rearranged(device, now), self._bulletin.setup
        # Whoever asked hears how things stand, even if the others need not, or not yet.
        return effects if setup in effects.news else replace(effects, reply=(setup,))

    def tick(self, now: int) -> Effects:
        wake = self._wake()
        if (wake is None or now < wake) and not (self._play and self._play.news):
            return Effects(wake=wake)

        return self._settle(now)

    def fall_back(self, state: TableState, entries: Sequence[Entry]) -> Effects:
        """A write failed, so go back to what is stored, which is all that anyone has seen."""
        owner, stand_in = state.seating.owner or self.seating.owner, self.seating.stand_in
        self._company.seating = replace(state.seating, owner=owner, stand_in=stand_in)
        self._load(state, entries, "disk")
        return Effects(news=self.greeting(), wake=self._wake())

    def _load(self, state: TableState, entries: Sequence[Entry], paused: Pause) -> None:
        self._stored = state
        self._showings = state.showings
        self._is_cleared = False  # since the last write
        self._play = self._open(state.game, entries, paused) if state.game else None
        self._bulletin = Bulletin(self._setup())

    def _open(self, game: Record, entries: Sequence[Entry] = (), paused: Pause = "away") -> Play:
        return Play(game, entries, self._showings, self._company, self._random, self._holds, paused)

    def _setup(self) -> Setup:
        company, play = self._company, self._play
        position, faces = (play.position, play.game.faces or ()) if play else (None, ())
        return setup_of(self.seating, position, company.present, company.watchers, faces)

    def _wake(self) -> int | None:
        play = self._play
        wake = play.wake if play and play.running else None
        for other in (self._company.new_host_at, self._bulletin.due_at):
            if other is not None and (wake is None or other < wake):
                wake = other
        return wake

    def _rearranged(self, by: str, now: int) -> Effects:
        """See to all that follows from a change in who is here, or who sits where."""
        company = self._company
        removed = tuple(company.unwelcome())
        for device, _ in removed:
            company.depart(device)
            self._excuse(device)
        company.see_to_hosting(now)

        if play := self._play:
            play.follow_names()
            # A television must not keep a game going for players who have all looked away.
            audience = self.seating.members() if play.people_are_in else company.connected
            if play.running and not set(audience).intersection(company.present):
                play.pause("away", now)

        return replace(self._settle(now, by), removed=removed)

    def _settle(self, now: int, by: str = "") -> Effects:
        """Play what has fallen due, and give all that has changed since the last effects.

        `by` is the device that has rearranged the table, if one has.
        """
        news: tuple[News, ...] = ()
        seating = self.seating
        if self._company.new_host_at is not None:
            self._company.see_to_hosting(now)
        if play := self._play:
            if play.running and now >= play.wake:
                play.tick(now)
            if play.idle_flips >= IDLE_FLIPS and play.running and play.people_are_in:
                play.pause("idle", now)
            news, play.news = tuple(play.news), []

        # A view is drawn with the latest setup, so that goes first.
        is_urgent = by == self.seating.owner or any(isinstance(each, View) for each in news)
        is_same = not by and self.seating is seating
        setup = self._bulletin.setup if is_same else self._setup()
        news = self._bulletin.update(setup, is_urgent, now) + news
        return Effects(self._take_write(), news=news, wake=self._wake())

    def _take_write(self) -> Write | None:
        # Hosting is lent by who is here, so it is not stored.
        play, before, seating = self._play, self._stored, replace(self.seating, stand_in="")
        if play:
            state = TableState(seating, play.game, play.showings)
            entries = play.log.take()
        else:
            state, entries = TableState(seating, None, self._showings), ()

        if state == before and not entries:
            return None
        self._stored, clears, self._is_cleared = state, self._is_cleared, False
        return Write(None if state == before else state, entries, self.moves - len(entries), clears)

    def _excuse(self, device: str) -> None:
        if self._play:
            self._play.roll_call.excuse(device)

    def _press(self, device: str, press: messages.Flip | messages.Press, now: int) -> None:
        if not (play := self._play) or play.paused:
            return

        player = play.players[press.seat] if press.seat < play.position.seats else None
        if not player or player.device != device or player.bot:
            if play.running:
                raise IllegalError("That seat is not yours.")
        elif isinstance(press, messages.Press):
            play.call(press, now)  # even after the last verdict, a slower hand is timed
        else:
            play.flip(press, now)
        play.idle_flips = 0

    def _arrange(self, device: str, message: messages.Arrangement) -> None:
        company, seating = self._company, self.seating
        dealt = self._play.position.seats if self._play else 0
        match message:
            case messages.Visible():
                if message.visible != (device in company.present):
                    company.arrive(device, message.visible)
                    self._excuse(device)
            case messages.Sit():
                company.seating = seating.sit(device, message, dealt)
            case messages.Unseat():
                company.seating = seating.unseat(device, message, dealt)
            case messages.Leave():
                company.seating = seating.leave(device, company.present, dealt)
            case messages.Configure():
                company.seating = seating.configure(device, message, company.connected, dealt)

    def _obey(self, order: messages.Host, now: int) -> None:
        """An order that no longer fits is a double tap, and does nothing."""
        play = self._play
        if not play or play.position.winners:
            if order.do == "deal":
                self._deal(order.practise, now)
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

    def _deal(self, practise: str, now: int) -> None:
        last = self._play.game if self._play else None
        game = next_game(self.seating, last, practise, self._random)
        self._clear()
        self._play = self._open(game)
        self._play.start("deal", now)

    def _clear(self) -> None:
        if self._play:
            self._showings, self._play, self._is_cleared = self._play.showing, None, True
        self._company.seating = self.seating.after_game()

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
