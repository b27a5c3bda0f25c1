"""The people at a table, from one game to the next: their seats, their devices and their host."""

from msgspec.structs import replace

from playsnap.game.errors import LimitError
from playsnap.game.rules import MAX_PLAYERS
from playsnap.table.evening import Patience
from playsnap.table.holds import Holds
from playsnap.table.seating import Seating

WATCHERS = 40  # every card is sent to each
FULL = "This table is full."


class Company:
    def __init__(self, seating: Seating, holds: Holds) -> None:
        self.seating = seating
        self.patience = Patience()
        self.connected: tuple[str, ...] = ()  # in the order in which they came
        self.present: tuple[str, ...] = ()  # those of them that are not hidden
        self.new_host_at: int | None = None
        self._holds = holds
        self._missed: tuple[str, int] | None = None  # a host who is not present, and since when

    @property
    def watchers(self) -> tuple[str, ...]:
        members = self.seating.members()
        return tuple(device for device in self.connected if device not in members)

    def check_lets_in(self, device: str) -> None:
        self.seating.check_admits(device)
        is_new = device not in (*self.connected, *self.seating.members())
        if is_new and len(self.watchers) >= WATCHERS and not self.seating.has_free_seat():
            raise LimitError(FULL)

    def arrive(self, device: str, visible: bool) -> None:
        """A device has connected, or has been hidden or shown."""
        if device not in self.connected:
            self.connected += (device,)
        present = {*self.present, device} if visible else set(self.present) - {device}
        self.present = tuple(each for each in self.connected if each in present)

        if not self.seating.owner:
            self.seating = replace(self.seating, owner=device)

    def depart(self, device: str) -> None:
        self.connected = tuple(each for each in self.connected if each != device)
        self.present = tuple(each for each in self.present if each != device)

    def note_time(self, seat: int, ms: int) -> None:
        """Without its handicap."""
        if self.seating.even_up:
            self.patience.note(self.seating.players[seat], ms - self.seating.reading_ms)

    def credit(self, seats: tuple[int, ...]) -> None:
        winners = [self.seating.players[seat] for seat in seats]
        credited = [replace(each, wins=each.wins + 1) for each in winners if not each.stood_in]
        self.seating = self.seating.with_players(*credited)

    def unwelcome(self) -> list[tuple[str, str]]:
        """The devices that must go, each with the reason."""
        removed = [device for device in self.connected if not self.seating.admits(device)]
        # The places past the limit are for those about to sit. Whoever has had one longest yields.
        crowding = self.watchers[WATCHERS:-MAX_PLAYERS]
        return [
            *((device, "The host has removed you.") for device in removed),
            *((device, FULL) for device in crowding),
        ]

    def see_to_hosting(self, now: int) -> None:
        """It is lent while the host is away, and comes back with the owner."""
        if self.seating.stand_in and self.seating.owner in self.present:
            self.seating = replace(self.seating, stand_in="")

        host, self.new_host_at = self.seating.host, None
        if host in self.present:
            self._missed = None
            return
        if not self._missed or self._missed[0] != host:
            self._missed = host, now

        holds = self._holds
        grace_ms = holds.hidden_host_grace_ms if host in self.connected else holds.host_grace_ms
        heirs = [device for device in self.seating.devices() if device in self.present]
        if heirs and now >= self._missed[1] + grace_ms:
            self.seating = replace(self.seating, stand_in=heirs[0])
        elif heirs:
            self.new_host_at = self._missed[1] + grace_ms
