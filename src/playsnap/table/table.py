"""A table: it takes a message and the time, and says what to store, send and when to wake it."""

from random import Random

import msgspec

from playsnap.game.cards import PACK, SHORT_PACK, shuffled
from playsnap.game.errors import IllegalError
from playsnap.game.record import Record
from playsnap.game.rules import MIN_PLAYERS
from playsnap.table import messages
from playsnap.table.effects import Effects, Entry, Saved
from playsnap.table.holds import HOLDS, Holds
from playsnap.table.patience import Patience
from playsnap.table.play import Play
from playsnap.table.views import News, Setup, setup_of

IDLE_FLIPS = 120  # more than a stall, in which there is nothing to press for
SKIP_TICKS = 3_000


class Table:
    """A message that is refused raises SnapError, and changes nothing."""

    def __init__(
        self, saved: Saved, entries: list[Entry], random: Random, holds: Holds = HOLDS
    ) -> None:
        self._holds = holds
        self.saved = saved
        self.seating = saved.seating
        self.visible: dict[str, bool] = {}  # by connected device
        self._patience = Patience()
        self._random = random
        self.play = self._open(entries) if saved.game else None
        self._effects = self.play.effects if self.play else Effects()
        self._new_host_at: int | None = None

    @property
    def wake(self) -> int | None:
        """When to call `tick`, if no message comes first."""
        play, new_host_at = self.play, self._new_host_at
        if not (play and play.running):
            return new_host_at
        return play.wake if new_host_at is None else min(play.wake, new_host_at)

    def admits(self, device: str) -> bool:
        return self.seating.admitted is None or device in self.seating.admitted

    def check_admits(self, device: str) -> None:
        if not self.admits(device):
            raise IllegalError("This table is locked. Ask its host to unlock it.")

    def greeting(self) -> list[News]:
        """All that a device needs in order to draw the table."""
        return [self._setup(), *([self.play.view] if self.play else [])]

    def join(self, device: str, visible: bool, now: int) -> Effects:
        self.check_admits(device)
        self.seating.host = self.seating.host or device
        self.visible[device] = visible
        self._see_who_is_here(device, now)
        return self.tick(now)

    def leave(self, device: str, now: int) -> Effects:
        self.visible.pop(device, None)
        self._see_who_is_here(device, now)
        return self.tick(now)

    def receive(self, device: str, message: messages.Request, now: int) -> Effects:
        seating, play = self.seating, self.play
        match message:
            case messages.Answer():
                if play:
                    play.roll_call.answer(device, message.roll, now)
            case messages.Flip() | messages.Call():
                self._press(device, message, now)
            case messages.Visible():
                self.visible[device] = message.visible
                self._see_who_is_here(device, now)
            case messages.Sit():
                seating.sit(device, message)
                self._see_who_is_here(None, now)
            case messages.Unseat():
                seating.unseat(device, message.id, len(play.players) if play else 0)
                self._see_who_is_here(None, now)
            case messages.Configure():
                seating.check_host(device)
                if message.rules is not None and play:
                    raise IllegalError("The rules can only be changed in the lobby.")
                seating.configure(message, list(self.visible))
                self._effects.saved = True
            case messages.Host():
                seating.check_host(device)
                self._obey(message, now)
            case messages.Hello():
                raise IllegalError("This device has said hello already.")
        return self.tick(now)

    def tick(self, now: int) -> Effects:
        if self._new_host_at is not None and now >= self._new_host_at:
            self._hand_over()

        if (play := self.play) and play.running and now >= play.wake:
            play.tick(now)
            if play.idle_flips >= IDLE_FLIPS and play.running and self._people_are_in(play):
                play.pause("idle", now)

        effects, self._effects = self._effects, Effects()
        if play:
            play.effects = self._effects
        if effects.saved:
            effects.news.insert(0, self._setup())
        return effects

    def _setup(self) -> Setup:
        present = [device for device, visible in self.visible.items() if visible]
        return setup_of(self.seating, self.play.position if self.play else None, present)

    def _press(self, device: str, press: messages.Flip | messages.Call, now: int) -> None:
        if not (play := self.play) or not play.running:
            return

        player = play.players[press.seat] if press.seat < len(play.players) else None
        if not player or player.device != device or player.bot:
            raise IllegalError("That seat is not yours.")

        if isinstance(press, messages.Flip):
            play.flip(press, now)
        else:
            play.call(press, now)
        play.idle_flips = 0

    def _obey(self, order: messages.Host, now: int) -> None:
        """An order that no longer fits is a double tap, and does nothing."""
        play = self.play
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

        if self.play:
            left = self.play.position.dealer + 1
            dealer = next(p for p in seating.players[left:] + seating.players if not p.leaving)
        else:
            dealer = next((p for p in players if p.id == seating.first_dealer), players[-1])

        self._clear()
        self.saved.game = Record(
            players=[player.name for player in players],
            rules=msgspec.to_builtins(seating.rules),
            dealer=players.index(dealer),
            deck=shuffled(SHORT_PACK if seating.short_pack else PACK, self._random),
        )
        self.play = self._open([])
        self.play.effects = self._effects
        self.play.start("deal", now)

    def _open(self, entries: list[Entry]) -> Play:
        return Play(self.saved, entries, self.visible, self._patience, self._random, self._holds)

    def _clear(self) -> None:
        if self.play:
            self.saved.showings = self.play.showing
        self.seating.players = self.seating.staying()
        self.play = self.saved.game = None
        self._effects.saved = self._effects.cleared = True

    def _skip(self, play: Play, now: int) -> None:
        """Let the bots finish on a clock of their own, and show only the end."""
        if self._people_are_in(play):
            raise IllegalError("Someone is still playing.")

        for _ in range(SKIP_TICKS):
            if play.running:
                now = max(now, play.wake)
                play.tick(now)
        if play.running:
            play.count(now)
        self._effects.news[:] = [play.view]

    def _people_are_in(self, play: Play) -> bool:
        return any(not play.players[seat].bot for seat in play.position.playing)

    def _see_who_is_here(self, changed: str | None, now: int) -> None:
        seating = self.seating
        self._effects.saved = True

        if changed == seating.host or self._new_host_at is None:
            self._new_host_at = self._host_missed_at(now)

        if not (play := self.play):
            return
        if changed:
            play.roll_call.excuse(changed)

        # A television must not keep a game going for players who have all looked away.
        audience = seating.members() if self._people_are_in(play) else self.visible
        if play.running and not any(map(self.visible.get, audience)):
            play.pause("away", now)

    def _host_missed_at(self, now: int) -> int | None:
        if self.seating.host not in self.visible:
            return now + self._holds.host_grace_ms
        # In the lobby, a hidden host is off sending the invitation.
        if self.play and not self.visible[self.seating.host]:
            return now + self._holds.hidden_host_grace_ms
        return None

    def _hand_over(self) -> None:
        self._new_host_at = None
        if heirs := [device for device in self.seating.devices() if self.visible.get(device)]:
            self.seating.host = heirs[0]
            self._effects.saved = True
