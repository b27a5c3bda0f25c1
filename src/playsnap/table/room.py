"""All of a table that outlasts a game: its seats, its choices, its devices and its host."""

from msgspec.structs import replace

from playsnap.game.errors import IllegalError, LimitError
from playsnap.game.rules import MAX_PLAYERS, MIN_PLAYERS
from playsnap.table.bots import BOTS, Bot
from playsnap.table.choices import SET_BY_OUTING
from playsnap.table.effects import TableState
from playsnap.table.handicaps import Patience
from playsnap.table.holds import Holds
from playsnap.table.journey import Reflexes
from playsnap.table.knocks import MOST_KNOCKS, Queue
from playsnap.table.messages import Configure, Outing, Sit, Unseat
from playsnap.table.player import RELIEF_BOT, Player
from playsnap.table.roll_call import Delays
from playsnap.table.seating import Seating
from playsnap.table.views import Knocks, Refusal, refusal
from playsnap.words import say

WATCHERS = 40  # every card is sent to each
FULL = say(
    "full", "This table is full. Share a screen with a friend, or ask the host to make room."
)
LOCKED = say("locked", "This table is locked. Ask its host to unlock it.")
HOST_AWAY = say(
    "host_away", "The host is not at this table just now. Wait for them, or ask them for its link."
)
CROWDED = say(
    "crowded", "Too many devices are asking to come in. Ask the host for this table's link."
)
TURNED_AWAY = say("turned_away", "The host has not let you in.")
REMOVED = say("removed", "The host has removed you. Ask them to let you back in.")
GONE = say("device_gone", "That device has left the table.")


class Room:
    def __init__(self, state: TableState, holds: Holds) -> None:
        self.seating = state.seating
        self.choices = state.choices
        self.access = state.access
        self.acting_host = ""  # hosts while the owner is away
        self.patience = Patience()
        outing = state.choices.outing
        self.reflexes = Reflexes(outing.typical_ms if outing else None)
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
        return self.acting_host or self.access.owner

    @property
    def members(self) -> list[str]:
        """The devices that do more than watch."""
        return [self.access.owner, self.host, *self.seating.devices()]

    @property
    def watchers(self) -> tuple[str, ...]:
        members = self.members
        return tuple(device for device in self.connected if device not in members)

    @property
    def follows_ladder(self) -> bool:
        """A series keeps its players."""
        first_to, seating = self.choices.first_to, self.seating
        has_begun = first_to and any(player.wins for player in seating.players)
        is_mid_series = has_begun and not seating.champions(first_to)
        return self.choices.picks_opponent and bool(seating.opponent()) and not is_mid_series

    @property
    def sets_bests(self) -> bool:
        has_handicaps = any(player.handicap_ms for player in self.seating.players)
        return not (has_handicaps or self.choices.even_up or self.choices.is_practice)

    def knows(self, device: str) -> bool:
        """Whether it has been let in before, and so always is."""
        return bool(device) and (device in self.access.guests or device in self.members)

    def lets_in(self, device: str, key: str = "") -> bool:
        """False if it may knock. If it may not even do that, this raises."""
        access = self.access
        if access.has_removed(device):
            raise IllegalError(REMOVED)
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
        if self.choices.kind == "little_one":
            sit = self.seating.given_part(sit)

        opponent, seating = self.seating.opponent(), self.seating.sit(device, sit, dealt)
        if self.choices.outing and self._cast(seating) != self._cast(self.seating):
            raise IllegalError(SET_BY_OUTING)

        self.seating = seating
        if sit.id is None:
            self.access = self.access.with_seat_taken(self.seating.players[-1].device)
        if opponent and sit.id == opponent.id and (sit.bot or sit.name):
            self.choices = replace(self.choices, picks_opponent=False)

    def challenge(self, bot: int) -> None:
        """Seat the ladder's next opponent, unless the present one is to stay."""
        if self.follows_ladder and (opponent := self.seating.opponent()):
            self.seating = self.seating.sit("", Sit(opponent.id, name="", bot=bot))
            self.choices = replace(self.choices, suited=bot)

    def set_out(self, outing: Outing) -> None:
        """One person stays, with no handicap, and on the journey a character joins her."""
        people = [player for player in self.seating.staying() if not player.bot]
        if not people:
            raise IllegalError(say("nobody", "Add a person first."))
        person = next((each for each in people if each.person == outing.person), people[0])

        auto_flip = person.auto_flip if outing.kind == "journey" else outing.kind == "beat_clock"
        person = replace(person, handicap_ms=0, evened_ms=0, wins=0, auto_flip=auto_flip)

        self.seating = Seating((person,), self.seating.last_id)
        if outing.kind == "journey":
            self.seating = self.seating.sit("", Sit(bot=outing.bot))
        self.choices, self.reflexes = self.choices.for_outing(outing), Reflexes(outing.typical_ms)

    def bot_at(self, seat: int) -> Bot | None:
        number, outing = self.seating.players[seat].bot, self.choices.outing
        if outing and outing.kind == "journey" and number == outing.bot:
            return replace(BOTS[number], slowness=self.reflexes.slowness(number, outing.losses))
        return BOTS.get(number)

    def absent(self, host: str) -> tuple[list[Player], list[Player]]:
        """To deal without those who have gone: who is left out, and for whom a bot plays."""
        players = self.seating.staying()
        absent = [p for p in players if not p.bot and p.device not in self.present]
        if host != self.access.owner:
            return [], absent if host == self.host else []
        return (absent if len(players) - len(absent) >= MIN_PLAYERS else []), []

    def do_without_absent(self, host: str, dealt: int) -> None:
        left_out, relieved = self.absent(host)
        self._free_seats(left_out, dealt)
        for player in relieved:
            self.seating = self.seating.sit(host, Sit(player.id, bot=RELIEF_BOT), dealt)

    def unseat(self, device: str, unseat: Unseat, dealt: int) -> None:
        """A guest whose last seat the host takes away is removed."""
        if self.choices.outing:
            raise IllegalError(SET_BY_OUTING)

        player = self.seating.player(unseat.id)
        is_last = self.seating.devices().count(player.device) == 1
        if unseat.may_return:
            self._free_seats([player], dealt)
        elif is_last and player.device != device:
            self._remove(player.device, dealt)
        else:
            self.seating = self.seating.without([player], dealt)

    def give_up_seats(self, device: str, dealt: int, keeps_table: bool) -> None:
        """A table that is not kept goes too, as soon as anyone else is playing."""
        self._free_seats(self.seating.at(device), dealt)
        if device == self.access.owner:
            self.access = replace(self.access, is_given_up=not keeps_table)
        elif device == self.acting_host:
            self.acting_host = ""

    def configure(self, wanted: Configure, dealt: int) -> None:
        self._check_devices(wanted)
        before, self.choices = self.choices, self.choices.configure(wanted, dealt)
        if self.choices.first_to != before.first_to:
            self.seating = self.seating.with_no_wins()
        if not self.choices.even_up:
            self.seating = self.seating.with_players(*map(Player.unevened, self.seating.players))

        if wanted.locked is not None:
            self.access = replace(self.access, locked=wanted.locked)
        if wanted.admit and self._is_outside(wanted.admit):
            self.access = self.access.admit(wanted.admit)
        if wanted.remove and wanted.remove in self.knocking:
            self._turned_away.append(wanted.remove)
        elif wanted.remove and not self.access.has_removed(wanted.remove):
            self._remove(wanted.remove, dealt)
        if wanted.owner:
            self._hand_over(wanted.owner)

    def note_time(self, seat: int, ms: int) -> None:
        """Without its handicap."""
        player, choices = self.seating.players[seat], self.choices
        if choices.even_up:
            self.patience.note(player, ms - choices.reading_ms)
        if choices.kind == "journey" and not player.bot:
            self.reflexes.note(ms, choices.slower_ms)

    def credit(self, seats: tuple[int, ...]) -> None:
        winners = [self.seating.players[seat] for seat in seats if not self.choices.is_practice]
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
            **dict.fromkeys(knocking[MOST_KNOCKS:], refusal(CROWDED, final=True)),
            **dict.fromkeys(knocking if self.access.locked else (), refusal(LOCKED, final=True)),
            **dict.fromkeys(knocking if self._is_owner_away else (), refusal(HOST_AWAY)),
            **dict.fromkeys(turned_away, refusal(TURNED_AWAY, final=True)),
            **dict.fromkeys(crowding, refusal(FULL, final=True)),
            **dict.fromkeys(removed, refusal(REMOVED, final=True)),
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
        playing = self.seating.playing_devices()
        if self.access.is_given_up and playing:
            self._hand_over(min(playing, key=lambda heir: heir not in self.present))
        if self.access.owner in self.present:
            self.acting_host = ""

        host, self.new_host_at = self.host, None
        if host in self.present:
            self._missed = None
            return
        if not self._missed or self._missed[0] != host:
            self._missed = host, now

        holds = self._holds
        grace_ms = holds.hidden_host_grace_ms if host in self.connected else holds.host_grace_ms
        heirs = [device for device in playing + self.seating.devices() if device in self.present]
        if heirs and now >= self._missed[1] + grace_ms:
            self.acting_host = heirs[0]
        elif heirs:
            self.new_host_at = self._missed[1] + grace_ms

    @property
    def _is_owner_away(self) -> bool:
        return self.access.owner not in self.connected

    def _cast(self, seating: Seating) -> list[tuple[int, int, bool]]:
        """What an outing fixes about its players."""
        is_alone = self.choices.is_alone
        return [(p.bot, p.handicap_ms, p.auto_flip and is_alone) for p in seating.players]

    def _is_outside(self, device: str) -> bool:
        return device in self.knocking or self.access.has_removed(device)

    def _check_devices(self, wanted: Configure) -> None:
        owner, seated = self.access.owner, self.seating.playing_devices()
        if wanted.remove == owner:
            raise IllegalError(say("remove_self", "The host cannot remove their own device."))
        if (guest := wanted.remove) and not (self.knows(guest) or self._is_outside(guest)):
            raise IllegalError(GONE)
        if (heir := wanted.owner) is not None and (heir not in (owner, *seated) or heir == guest):
            raise IllegalError(say("host_needs_seat", "Only someone with a seat can be the host."))

    def _free_seats(self, going: list[Player], dealt: int) -> None:
        """Of players who are welcome back."""
        self.access = self.access.owe([player.device for player in going])
        self.seating = self.seating.without(going, dealt)

    def _remove(self, device: str, dealt: int) -> None:
        going = self.seating.at(device)
        self.access = self.access.remove(device, [player.name for player in going])
        self.seating = self.seating.without(going, dealt)
        if device == self.acting_host:
            self.acting_host = ""

    def _hand_over(self, heir: str) -> None:
        self.access = replace(self.access, owner=heir, is_given_up=False)
        self.acting_host = ""
