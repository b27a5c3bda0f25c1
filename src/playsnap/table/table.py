"""A table: it takes a message and the time, and says what to store, send and when to wake it."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from msgspec.structs import replace

from playsnap.game.errors import IllegalError
from playsnap.game.record import Record
from playsnap.table import messages, permissions
from playsnap.table.access import GUESTS_KEPT
from playsnap.table.deal import next_game
from playsnap.table.effects import Effects, Entry, TableState, Write
from playsnap.table.holds import HOLDS, Holds
from playsnap.table.knocks import sign_of
from playsnap.table.play import Play
from playsnap.table.roll_call import Delays
from playsnap.table.room import Room
from playsnap.table.throttle import Throttle
from playsnap.table.views import Knocking, News, Pause, Pong, Score, Setup, Unfetched, View

SETUPS_BURST = 20
KEY_BITS = 96
UNFETCHED_KEPT = 16  # they go out with each setup


class Table:
    """A message that is refused raises SnapError, and changes nothing."""

    def __init__(
        self, state: TableState, entries: Sequence[Entry], random: Random, holds: Holds = HOLDS
    ) -> None:
        self._random = random
        self._holds = holds
        self.room = Room(state, holds)
        self._knocks = Throttle(self.room.knocks(), burst=1)
        self._play: Play | None
        self.unfetched: tuple[Unfetched, ...]
        self._fetched_round: int | None
        self._load(state, entries)

    @property
    def moves(self) -> int:
        return self._play.log.moves if self._play else 0

    @property
    def is_dealt(self) -> bool:
        return bool(self._play)

    @property
    def photos(self) -> tuple[str, ...]:
        """The names of this game's, and then of the rest of the deck's."""
        deck, dealt = self.room.choices.deck, self._play.photos if self._play else ()
        return tuple(dict.fromkeys(dealt + (deck.photos if deck else ())))

    @property
    def is_finished(self) -> bool:
        return bool(self._play and self._play.position.winners)

    def greeting(self) -> tuple[News, ...]:
        """All that a device needs in order to draw the table."""
        setup = self._setups.latest
        return (setup, self._play.view) if self._play else (setup,)

    def knock(self, device: str, address: str, now: int) -> Effects:
        """For a device that the room does not yet let in."""
        self.room.knocking.add(device, address)
        sign = sign_of(device, self.room.access.key)
        return replace(self._rearranged(device, now), reply=(Knocking(sign.animal, sign.number),))

    def join(self, device: str, visible: bool, now: int) -> Effects:
        """For a device that the room lets in."""
        self.room.enter(device, visible)
        if not self.room.access.key:
            key = f"{self._random.getrandbits(KEY_BITS):x}"
            self.room.access = replace(self.room.access, key=key)
        self._excuse(device, now)
        if self._is_to_deal:
            self._deal(device, messages.Host("deal"), now)

        # Even a write of nothing shows that the greeting is not from a stale copy of the table.
        effects = self._rearranged(device, now)
        write = effects.write or Write(position=self.moves)
        owner, knocks = self._knocks.latest
        waiting = (knocks,) if device == owner and knocks.knocks else ()
        return replace(effects, write=write, reply=(*self.greeting(), *waiting))

    def leave(self, device: str, now: int) -> Effects:
        self.room.depart(device)
        self._excuse(device, now)
        return self._rearranged(device, now)

    def receive(self, device: str, message: messages.Request, now: int) -> Effects:
        match message:
            case messages.Answer():
                if self._play:
                    self._play.roll_call.answer(device, message.roll, now)
                return self.tick(now)
            case messages.Flip() | messages.Press():
                if self._play:
                    self._play.press(device, message, now)
                return self.tick(now)
            case messages.Ping():
                return replace(self.tick(now), reply=(Pong(),))
            case messages.Hello():
                raise IllegalError("This device has said hello already.")
            case messages.Ask():
                self._change_once(device, message, now)
            case _:
                self._change(device, message, now)

        effects, setup = self._rearranged(device, now), self._setups.latest
        # Whoever asked hears how things stand, even if the others need not, or not yet.
        return effects if setup in effects.news else replace(effects, reply=(setup,))

    def tick(self, now: int) -> Effects:
        wake = self._wake()
        if (wake is None or now < wake) and not (self._play and self._play.has_news):
            return Effects(wake=wake)

        return self._settle(now)

    def note_fetch(self, device: str, scores: Sequence[Score]) -> None:
        """A device has this game's scores. The others' outlast the next deal, until they fetch."""
        kept = self.unfetched
        if self._play and self._fetched_round != self.round:
            self._fetched_round = self.round
            game = self._play.view.showing, *(sum(score.held) for score in scores)
            kept = tuple(each for each in kept if each.round != self.round) + tuple(
                Unfetched(self.round, game, player, replace(score, held=[]))
                for player, score in zip(self.room.seating.players, scores, strict=False)
                if score.person
            )

        others = tuple(each for each in kept if each.player.device != device)
        self.unfetched = others[-UNFETCHED_KEPT:]

    def fall_back(self, state: TableState, entries: Sequence[Entry]) -> Effects:
        """A write failed, so go back to what is stored, which is all that anyone has seen."""
        stored, access = state.access, self.room.access
        self.room.seating, self.room.choices = state.seating, state.choices
        self.room.access = replace(stored, owner=stored.owner or access.owner, key=access.key)
        self._load(state, entries, is_unsaved=True)
        return Effects(news=self.greeting(), wake=self._wake())

    def _load(self, state: TableState, entries: Sequence[Entry], is_unsaved: bool = False) -> None:
        self._stored = state
        self._showings = state.showings
        self.round, self.done, self._is_to_deal = state.round, state.done, state.is_to_deal
        self.unfetched, self._fetched_round = state.unfetched, None
        self._is_cleared = False  # since the last write
        game = state.game
        self._play = self._open(game, entries, state.left_off, is_unsaved) if game else None
        self._facts: object = None  # those in the setup that can change with no request
        self._setups = Throttle(self._setup(), SETUPS_BURST)

    def _open(
        self,
        game: Record,
        entries: Sequence[Entry] = (),
        left_off: Pause | None = None,
        is_unsaved: bool = False,
    ) -> Play:
        room, random, holds = self.room, self._random, self._holds
        return Play(game, entries, self._showings, room, random, holds, left_off, is_unsaved)

    def _setup(self) -> Setup:
        room, choices, play = self.room, self.room.choices, self._play
        dealer = room.seating.dealer(choices.first_dealer)
        faces = (play and play.game.faces) or ()
        return Setup(
            players=room.seating.players,
            dealt=play.position.seats if play else 0,
            dealer=play.position.dealer if play else None,
            first_to_deal=dealer.id if dealer else None,
            rules=choices.rules,
            pace_ms=choices.pace_ms,
            even_up=choices.even_up,
            short_pack=choices.short_pack,
            first_dealer=choices.first_dealer,
            first_to=choices.first_to,
            deck=choices.deck.cover_with(chain(*faces)) if choices.deck else None,
            host=room.host,
            present=room.present,
            locked=self.room.access.locked,
            owner=self.room.access.owner,
            watchers=room.watchers,
            removed=self.room.access.removed,
            faces=faces,
            cards=play.cards if play else 0,
            slow=tuple(device for device in room.present if device in room.delays.holding_up),
        )

    def _wake(self) -> int | None:
        play = self._play
        wake = play.wake if play and play.running else None
        for other in (self.room.new_host_at, self._setups.due_at, self._knocks.due_at):
            if other is not None and (wake is None or other < wake):
                wake = other
        return wake

    def _rearranged(self, by: str, now: int) -> Effects:
        """See to all that follows from a change in who is here, or who sits where."""
        room = self.room
        removed = tuple(room.unwelcome().items())
        for device, _ in removed:
            room.depart(device)
            self._excuse(device, now)
        let_in = room.take_let_in()
        room.see_to_hosting(now)

        if play := self._play:
            play.follow_names()
            # A television must not keep a game going for players who have all looked away.
            audience = room.members if play.people_are_in else room.connected
            if play.running and not set(audience).intersection(room.present):
                play.pause("away", now)

        return replace(self._settle(now, by), removed=removed, let_in=let_in)

    def _settle(self, now: int, by: str = "") -> Effects:
        """Play what has fallen due, and give all that has changed since the last effects.

        `by` is the device that has rearranged the table, if one has.
        """
        news: tuple[News, ...] = ()
        room = self.room
        if room.new_host_at is not None:
            room.see_to_hosting(now)
        if play := self._play:
            if play.running and (wake := play.wake) is not None and now >= wake:
                play.tick(now)
            news = play.take_news()

        # A view is drawn with the latest setup, so that goes first.
        is_owners, setup = by == self.room.access.owner, self._setups.latest
        facts = self.room.seating, room.acting_host, room.delays.holding_up
        if by or facts != self._facts:
            self._facts, setup = facts, self._setup()
        is_urgent = is_owners or any(isinstance(each, View) for each in news)
        news = self._setups.update(setup, is_urgent, now) + news

        knocks = room.knocks() if by else self._knocks.latest
        told = self._knocks.update(knocks, is_owners, now)
        return Effects(self._take_write(), news=news, told=told, wake=self._wake())

    def _take_write(self) -> Write | None:
        room, play, before = self.room, self._play, self._stored
        game, showings = (play.game, play.showings) if play else (None, self._showings)
        lasting = room.access, room.choices, self.round, self.done, self._is_to_deal
        left_off = play.left_off if play else None
        state = TableState(room.seating, game, showings, *lasting, left_off, self.unfetched)
        entries = play.log.take() if play else ()

        if state == before and not entries:
            return None
        self._stored, clears, self._is_cleared = state, self._is_cleared, False
        return Write(None if state == before else state, entries, self.moves - len(entries), clears)

    def _excuse(self, device: str, now: int) -> None:
        if self._play:
            self._play.roll_call.excuse(device, now)

    def _change_once(self, device: str, ask: messages.Ask, now: int) -> None:
        if ask.number <= self.done.get(device, 0):
            return
        if ask.round == self.round or not isinstance(ask.request, messages.Host):
            self._change(device, ask.request, now)

        others = [each for each in self.done.items() if each[0] != device]
        self.done = dict([*others, (device, ask.number)][-GUESTS_KEPT:])

    def _change(self, device: str, message: messages.Change | messages.Visible, now: int) -> None:
        room = self.room
        permissions.check(room, device, message)
        dealt = self._play.position.seats if self._play else 0
        match message:
            case messages.Visible():
                if message.visible != (device in room.present):
                    room.look(device, message.visible)
                    self._excuse(device, now)
            case messages.Sit():
                room.sit(device, message, dealt)
            case messages.Unseat():
                room.unseat(device, message, dealt)
            case messages.Leave():
                room.give_up_seats(device, dealt, message.keeps_table)
            case messages.Configure():
                room.configure(message, dealt)
            case messages.Host():
                self._obey(device, message, now)

        if device == room.access.owner and not isinstance(message, messages.Visible):
            self._is_to_deal = False
            if not isinstance(message, messages.Leave):  # they are back
                room.access = replace(room.access, is_given_up=False)

    def _obey(self, device: str, order: messages.Host, now: int) -> None:
        """An order that no longer fits is a double tap, and does nothing."""
        play = self._play
        if not play or play.position.winners:
            if order.do == "deal":
                self._deal(device, order, now)
            elif order.do == "lobby" and play:
                self._clear()
                self.room.delays = Delays()
        elif order.do == "pause" and play.running:
            play.pause("host", now)
        elif order.do == "resume" and not play.running:
            play.start("resume", now)
        elif order.do == "count":
            play.count(now)
        elif order.do == "hurry":
            self.room.delays.hurry()
        elif order.do == "skip" and play.running:
            play.skip(now)

    def _deal(self, device: str, order: messages.Host, now: int) -> None:
        room, last = self.room, self._play.game if self._play else None
        if order.outing and not room.choices.outing:
            raise IllegalError("A game for one needs a table of its own.")

        if order.without_absent:
            room.do_without_absent(device, len(last.players) if last else 0)
        if order.opponent:
            room.challenge(order.opponent)
        if order.outing:
            room.set_out(order.outing)

        game = next_game(room.seating, room.choices, last, order.practise, self._random)
        self._clear(is_practice=bool(last and order.practise))
        self._play = self._open(game)
        self._play.start("deal", now)

    def _clear(self, is_practice: bool = False) -> None:
        if self._play:
            self._showings, self._play, self._is_cleared = self._play.showing, None, True
        self.room.seating = self.room.seating.after_game(self.room.choices.first_to)
        self.room.choices = replace(self.room.choices, is_practice=is_practice)
        self.round, self._is_to_deal = self.round + 1, False
