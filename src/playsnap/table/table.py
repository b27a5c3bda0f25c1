"""A table: it takes a message and the time, and says what to store, send and when to wake it."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from playsnap.game.errors import IllegalError
from playsnap.game.record import Record
from playsnap.table import messages, permissions
from playsnap.table.access import Access
from playsnap.table.company import Company
from playsnap.table.deal import next_game
from playsnap.table.effects import Effects, Entry, TableState, Write
from playsnap.table.holds import HOLDS, Holds
from playsnap.table.knocks import sign_of
from playsnap.table.play import Play
from playsnap.table.roll_call import Delays
from playsnap.table.seating import Seating
from playsnap.table.throttle import Throttle
from playsnap.table.views import News, Pause, Pong, Setup, View, setup_of

IDLE_FLIPS = 120  # more than a stall, in which there is nothing to press for
SKIP_TICKS = 3_000
SETUPS_BURST = 20
KEY_BITS = 96


class Table:
    """A message that is refused raises SnapError, and changes nothing."""

    def __init__(
        self, state: TableState, entries: Sequence[Entry], random: Random, holds: Holds = HOLDS
    ) -> None:
        self._random = random
        self._holds = holds
        self.company = Company(state.seating, state.access, holds)
        self._knocks = Throttle(self.company.knocks(), burst=1)
        self._load(state, entries, "away")

    @property
    def seating(self) -> Seating:
        return self.company.seating

    @property
    def access(self) -> Access:
        return self.company.access

    @property
    def moves(self) -> int:
        return self._play.log.moves if self._play else 0

    @property
    def is_finished(self) -> bool:
        return bool(self._play and self._play.position.winners)

    def greeting(self) -> tuple[News, ...]:
        """All that a device needs in order to draw the table."""
        setup = self._setups.latest
        return (setup, self._play.view) if self._play else (setup,)

    def knock(self, device: str, address: str, now: int) -> Effects:
        """For a device that the company does not yet let in."""
        self.company.knocking.add(device, address)
        return replace(self._rearranged(device, now), reply=(sign_of(device, self.access.key),))

    def join(self, device: str, visible: bool, now: int) -> Effects:
        """For a device that the company lets in."""
        self.company.enter(device, visible)
        if not self.access.key:
            key = f"{self._random.getrandbits(KEY_BITS):x}"
            self.company.access = replace(self.access, key=key)
        self._excuse(device, now)

        # Even a write of nothing shows that the greeting is not from a stale copy of the table.
        effects = self._rearranged(device, now)
        write = effects.write or Write(position=self.moves)
        owner, knocks = self._knocks.latest
        waiting = (knocks,) if device == owner and knocks.knocks else ()
        return replace(effects, write=write, reply=(*self.greeting(), *waiting))

    def leave(self, device: str, now: int) -> Effects:
        self.company.depart(device)
        self._excuse(device, now)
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
            case messages.Hello():
                raise IllegalError("This device has said hello already.")

        permissions.check(self.company, device, message)
        if isinstance(message, messages.Host):
            self._obey(message, now)
            return self._rearranged(device, now)

        self._arrange(device, message, now)
        effects, setup = self._rearranged(device, now), self._setups.latest
        # Whoever asked hears how things stand, even if the others need not, or not yet.
        return effects if setup in effects.news else replace(effects, reply=(setup,))

    def tick(self, now: int) -> Effects:
        wake = self._wake()
        if (wake is None or now < wake) and not (self._play and self._play.news):
            return Effects(wake=wake)

        return self._settle(now)

    def fall_back(self, state: TableState, entries: Sequence[Entry]) -> Effects:
        """A write failed, so go back to what is stored, which is all that anyone has seen."""
        stored, access = state.access, self.access
        self.company.seating = state.seating
        self.company.access = replace(stored, owner=stored.owner or access.owner, key=access.key)
        self._load(state, entries, "disk")
        return Effects(news=self.greeting(), wake=self._wake())

    def _load(self, state: TableState, entries: Sequence[Entry], paused: Pause) -> None:
        self._stored = state
        self._showings = state.showings
        self._is_cleared = False  # since the last write
        self._play = self._open(state.game, entries, paused) if state.game else None
        self._facts: object = None  # those in the setup that can change with no request
        self._setups = Throttle(self._setup(), SETUPS_BURST)

    def _open(self, game: Record, entries: Sequence[Entry] = (), paused: Pause = "away") -> Play:
        return Play(game, entries, self._showings, self.company, self._random, self._holds, paused)

    def _setup(self) -> Setup:
        company, play = self.company, self._play
        return replace(
            setup_of(self.seating, play.position if play else None, company.host),
            present=company.present,
            locked=self.access.locked,
            owner=self.access.owner,
            watchers=company.watchers,
            removed=self.access.removed,
            faces=(play and play.game.faces) or (),
            slow=tuple(device for device in company.present if device in company.delays.slow),
        )

    def _wake(self) -> int | None:
        play = self._play
        wake = play.wake if play and play.running else None
        for other in (self.company.new_host_at, self._setups.due_at, self._knocks.due_at):
            if other is not None and (wake is None or other < wake):
                wake = other
        return wake

    def _rearranged(self, by: str, now: int) -> Effects:
        """See to all that follows from a change in who is here, or who sits where."""
        company = self.company
        removed = tuple(company.unwelcome().items())
        for device, _ in removed:
            company.depart(device)
            self._excuse(device, now)
        let_in = company.take_let_in()
        company.see_to_hosting(now)

        if play := self._play:
            play.follow_names()
            # A television must not keep a game going for players who have all looked away.
            audience = company.members if play.people_are_in else company.connected
            if play.running and not set(audience).intersection(company.present):
                play.pause("away", now)

        return replace(self._settle(now, by), removed=removed, let_in=let_in)

    def _settle(self, now: int, by: str = "") -> Effects:
        """Play what has fallen due, and give all that has changed since the last effects.

        `by` is the device that has rearranged the table, if one has.
        """
        news: tuple[News, ...] = ()
        company = self.company
        if company.new_host_at is not None:
            company.see_to_hosting(now)
        if play := self._play:
            if play.running and now >= play.wake:
                play.tick(now)
            if play.idle_flips >= IDLE_FLIPS and play.running and play.people_are_in:
                play.pause("idle", now)
            news, play.news = tuple(play.news), []

        # A view is drawn with the latest setup, so that goes first.
        is_owners, setup = by == self.access.owner, self._setups.latest
        facts = self.seating, company.stand_in, company.delays.slow
        if by or facts != self._facts:
            self._facts, setup = facts, self._setup()
        is_urgent = is_owners or any(isinstance(each, View) for each in news)
        news = self._setups.update(setup, is_urgent, now) + news

        knocks = company.knocks() if by else self._knocks.latest
        told = self._knocks.update(knocks, is_owners, now)
        return Effects(self._take_write(), news=news, told=told, wake=self._wake())

    def _take_write(self) -> Write | None:
        play, before = self._play, self._stored
        if play:
            state = TableState(self.seating, play.game, play.showings, self.access)
            entries = play.log.take()
        else:
            state, entries = TableState(self.seating, None, self._showings, self.access), ()

        if state == before and not entries:
            return None
        self._stored, clears, self._is_cleared = state, self._is_cleared, False
        return Write(None if state == before else state, entries, self.moves - len(entries), clears)

    def _excuse(self, device: str, now: int) -> None:
        if self._play:
            self._play.roll_call.excuse(device, now)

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

    def _arrange(self, device: str, message: messages.Arrangement, now: int) -> None:
        company = self.company
        dealt = self._play.position.seats if self._play else 0
        match message:
            case messages.Visible():
                if message.visible != (device in company.present):
                    company.look(device, message.visible)
                    self._excuse(device, now)
            case messages.Sit():
                company.sit(device, message, dealt)
            case messages.Unseat():
                company.unseat(device, message, dealt)
            case messages.Leave():
                company.give_up_seats(device, dealt)
            case messages.Configure():
                company.configure(message, dealt)

    def _obey(self, order: messages.Host, now: int) -> None:
        """An order that no longer fits is a double tap, and does nothing."""
        play = self._play
        if not play or play.position.winners:
            if order.do == "deal":
                self._deal(order.practise, now)
            elif order.do == "lobby":
                self._clear()
                self.company.delays = Delays()
        elif order.do == "pause" and play.running:
            play.pause("host", now)
        elif order.do == "resume" and not play.running:
            play.start("resume", now)
        elif order.do == "count":
            play.count(now)
        elif order.do == "hurry":
            self.company.delays.hurry()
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
        self.company.seating = self.seating.after_game()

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
