"""The people at a table, from one game to the next: their seats, their devices and their host."""

from msgspec.structs import replace

from playsnap.game.errors import IllegalError, LimitError
from playsnap.game.rules import MAX_PLAYERS
from playsnap.table.access import Access
from playsnap.table.evening import Patience
from playsnap.table.holds import Holds
from playsnap.table.knocks import MOST_KNOCKS, Queue
from playsnap.table.messages import Configure, Sit, Unseat
from playsnap.table.roll_call import Delays
from playsnap.table.seating import Seating
from playsnap.table.views import Knocks, Refusal

WATCHERS = 40  # every card is sent to each
FULL = "This table is full."
LOCKED = "This table is locked. Ask its host to unlock it."
HOST_AWAY = "The host is not at this table just now. Wait for them, or ask them for its link."
CROWDED = "Too many devices are asking to come in. Ask the host for this table's link."
TURNED_AWAY = "The host has not let you in."
GONE = "That device has left the table."


class Company:
    def __init__(self, seating: Seating, access: Access, holds: Holds) -> None:
        self.seating = seating
        self.access = access
        self.stand_in = ""  # hosts while the owner is away
        self.patience = Patience()
        self.delays = Delays()
        self.knocking = Queue()
        self.connected: tuple[str, ...] = ()  # in the order in which they came
        self.present: tuple[str, ...] = ()  # those of them that are not hidden
        self.new_host_at: int | None = None
        self._holds = holds
        self._missed: tuple[str, int] | None = None  # a host who is not present, and since when
        self._turned_away: list[str] = []

    @property
    def host(self) -> str:
        return self.stand_in or self.access.owner

    @property
    def members(self) -> list[str]:
        """The devices that do more than watch."""
        return [self.access.owner, self.host, *self.seating.devices()]

    @property
    def watchers(self) -> tuple[str, ...]:
        members = self.members
        return tuple(device for device in self.connected if device not in members)

    def knows(self, device: str) -> bool:
        """Whether it has been let in before, and so always is."""
        return bool(device) and (device in self.access.guests or device in self.members)

    def lets_in(self, device: str, key: str = "") -> bool:
        """False if it may knock. If it may not even do that, this raises."""
        access = self.access
        if access.has_removed(device):
            raise IllegalError("The host has removed you. Ask them to let you back in.")
        if not access.owner or self.knows(device):
            return True

        if not (access.is_key(key) or access.owner in self.connected):
            raise LimitError(HOST_AWAY)
        if access.locked:
            raise IllegalError(LOCKED)
        return access.by_code or access.is_key(key)

    def enter(self, device: str, visible: bool) -> None:
        is_new = device not in (*self.connected, *self.members)
        if is_new and len(self.watchers) >= WATCHERS and not self.seating.has_free_seat():
            raise LimitError(FULL)

        self.access = replace(self.access.admit(device), owner=self.access.owner or device)
        self.knocking.drop(device)
        if device not in self.connected:
            self.connected += (device,)
        self.look(device, visible)

    def look(self, device: str, visible: bool) -> None:
        """A device has been hidden or shown."""
        present = {*self.present, device} if visible else set(self.present) - {device}
        self.present = tuple(each for each in self.connected if each in present)

    def depart(self, device: str) -> None:
        self.knocking.drop(device)
        self.connected = tuple(each for each in self.connected if each != device)
        self.present = tuple(each for each in self.present if each != device)

    def sit(self, device: str, sit: Sit, dealt: int) -> None:
        if sit.device and sit.device not in (*self.connected, *self.members):
            raise IllegalError(GONE)
        self.seating = self.seating.sit(device, sit, dealt)

    def unseat(self, device: str, unseat: Unseat, dealt: int) -> None:
        """A guest whose last seat the host takes away is removed."""
        player = self.seating.player(unseat.id)
        is_last = self.seating.devices().count(player.device) == 1
        if is_last and player.device != device and not unseat.may_return:
            self._remove(player.device, dealt)
        else:
            self.seating = self.seating.without([player], dealt)

    def give_up_seats(self, device: str, dealt: int) -> None:
        """And the table too, if anyone else has a seat."""
        self.seating = self.seating.without(self.seating.at(device), dealt)
        heirs = sorted(self.seating.devices(), key=lambda heir: heir not in self.present)
        if device == self.access.owner and heirs:
            self._hand_over(heirs[0])
        elif device == self.stand_in:
            self.stand_in = ""

    def configure(self, choices: Configure, dealt: int) -> None:
        self._check_devices(choices)
        self.seating = self.seating.configure(choices, dealt)

        if choices.locked is not None:
            self.access = replace(self.access, locked=choices.locked)
        if choices.admit and self._is_outside(choices.admit):
            self.access = self.access.admit(choices.admit)
        if choices.remove and choices.remove in self.knocking:
            self._turned_away.append(choices.remove)
        elif choices.remove and not self.access.has_removed(choices.remove):
            self._remove(choices.remove, dealt)
        if choices.owner:
            self._hand_over(choices.owner)

    def note_time(self, seat: int, ms: int) -> None:
        """Without its handicap."""
        if self.seating.even_up:
            self.patience.note(self.seating.players[seat], ms - self.seating.reading_ms)

    def credit(self, seats: tuple[int, ...]) -> None:
        winners = [self.seating.players[seat] for seat in seats]
        credited = [replace(each, wins=each.wins + 1) for each in winners if not each.stood_in]
        self.seating = self.seating.with_players(*credited)

    def unwelcome(self) -> dict[str, Refusal]:
        """The devices that must go, each with the reason."""
        removed = filter(self.access.has_removed, self.connected)
        # The places past the limit are for those about to sit. Whoever has had one longest yields.
        crowding = self.watchers[WATCHERS:-MAX_PLAYERS]
        knocking = [device for device in self.knocking.in_turn() if not self.knows(device)]
        turned_away, self._turned_away = self._turned_away, []

        return {
            **dict.fromkeys(knocking[MOST_KNOCKS:], Refusal(CROWDED, final=True)),
            **dict.fromkeys(knocking if self.access.locked else (), Refusal(LOCKED, final=True)),
            **dict.fromkeys(knocking if self._is_owner_away else (), Refusal(HOST_AWAY)),
            **dict.fromkeys(turned_away, Refusal(TURNED_AWAY, final=True)),
            **dict.fromkeys(crowding, Refusal(FULL, final=True)),
            **dict.fromkeys(removed, Refusal("The host has removed you.", final=True)),
        }

    def knocks(self) -> tuple[str, Knocks]:
        """With the device that is to hear of them."""
        return self.access.owner, self.knocking.shown(self.access.key)

    def take_let_in(self) -> tuple[str, ...]:
        """The devices whose knock has been answered."""
        let_in = tuple(filter(self.knows, self.knocking.in_turn()))
        for device in let_in:
            self.knocking.drop(device)
        return let_in

    def see_to_hosting(self, now: int) -> None:
        """Hosting is lent while the host is away, and comes back with the owner."""
        if self.access.owner in self.present:
            self.stand_in = ""

        host, self.new_host_at = self.host, None
        if host in self.present:
            self._missed = None
            return
        if not self._missed or self._missed[0] != host:
            self._missed = host, now

        holds = self._holds
        grace_ms = holds.hidden_host_grace_ms if host in self.connected else holds.host_grace_ms
        heirs = [device for device in self.seating.devices() if device in self.present]
        if heirs and now >= self._missed[1] + grace_ms:
            self.stand_in = heirs[0]
        elif heirs:
            self.new_host_at = self._missed[1] + grace_ms

    @property
    def _is_owner_away(self) -> bool:
        return self.access.owner not in self.connected

    def _is_outside(self, device: str) -> bool:
        return device in self.knocking or self.access.has_removed(device)

    def _check_devices(self, choices: Configure) -> None:
        owner, seated = self.access.owner, self.seating.devices()
        if choices.remove == owner:
            raise IllegalError("The host cannot remove their own device.")
        if (guest := choices.remove) and not (self.knows(guest) or self._is_outside(guest)):
            raise IllegalError(GONE)
        if (heir := choices.owner) is not None and (heir not in (owner, *seated) or heir == guest):
            raise IllegalError("Only someone with a seat can be the host.")

    def _remove(self, device: str, dealt: int) -> None:
        going = self.seating.at(device)
        self.access = self.access.remove(device, [player.name for player in going])
        self.seating = self.seating.without(going, dealt)
        if device == self.stand_in:
            self.stand_in = ""

    def _hand_over(self, heir: str) -> None:
        self.access, self.stand_in = replace(self.access, owner=heir), ""
