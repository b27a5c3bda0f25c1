"""Who sits at a table, who may do what, and what they have chosen. A change gives a new value."""

from collections.abc import Sequence
from typing import Self, TypeVar

from msgspec import UNSET, Struct, field
from msgspec.structs import replace

from playsnap.decks.deck import Deck, checked
from playsnap.game.errors import IllegalError
from playsnap.game.rules import MAX_PLAYERS, Rules, choose_rules
from playsnap.table.messages import Configure, Sit, Unseat
from playsnap.table.player import Player, free_animal

PACES = {"gentle": 2_500, "steady": 1_200, "brisk": 800}
REMOVED_KEPT = 100
OWNERS = "This is someone else's table. You can only let a bot play for them."

Value = TypeVar("Value", bound=Struct)


class Removed(Struct, frozen=True):
    device: str
    names: tuple[str, ...]  # of its players, if it had any


class Seating(Struct, frozen=True):
    """A player's place in `players` is their seat. Latecomers wait at the end."""

    players: tuple[Player, ...] = ()
    owner: str = field(default="", name="host")
    rules: Rules = Rules()
    pace_ms: int = PACES["steady"]
    even_up: bool = False
    first_dealer: int = 0  # a player's id; the last seat deals if nobody has it
    admitted: tuple[str, ...] | None = None  # the devices that a locked table lets in
    last_id: int = 0
    short_pack: bool = False
    removed: tuple[Removed, ...] = ()
    deck: Deck | None = None  # or playing cards
    first_to: int = 0  # the wins that end a series, if any do
    stand_in: str = ""  # hosts while the owner is away

    @property
    def host(self) -> str:
        return self.stand_in or self.owner

    @property
    def reading_ms(self) -> int:
        return self.deck.cover.reading_ms if self.deck else 0

    def devices(self) -> list[str]:
        return [player.device for player in self.players if player.device]

    def members(self) -> list[str]:
        """The devices that do more than watch."""
        return [self.owner, self.host, *self.devices()]

    def staying(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.leaving)

    def has_free_seat(self) -> bool:
        return len(self.staying()) < MAX_PLAYERS

    def first_to_deal(self) -> Player | None:
        """Who deals from the lobby."""
        players = self.staying()
        chosen = [player for player in players if player.id == self.first_dealer]
        return (chosen or players)[-1] if players else None

    def admits(self, device: str) -> bool:
        is_locked_out = self.admitted is not None and device not in self.admitted
        return device == self.owner or not (is_locked_out or self._is_removed(device))

    def check_admits(self, device: str) -> None:
        if self._is_removed(device):
            raise IllegalError("The host has removed you. Ask them to let you back in.")
        if not self.admits(device):
            raise IllegalError("This table is locked. Ask its host to unlock it.")

    def check_host(self, device: str) -> None:
        if device != self.host:
            raise IllegalError("Only the host can do that.")

    def sit(self, device: str, sit: Sit, dealt: int = 0) -> Self:
        """The first `dealt` seats hold cards."""
        if sit.bot or sit.handicap_ms is not None:
            self.check_host(device)

        before = self._newcomer(device, sit) if sit.id is None else self._player(device, sit.id)
        if sit != Sit(sit.id, bot=sit.bot):
            self._check_not_owners(device, before.device)

        player = _with_given(before, sit, "auto_flip")
        if sit.handicap_ms is not None:
            player = replace(player, handicap_ms=sit.handicap_ms, evened_ms=0)
        if sit.bot is not None:
            keeps_place = before in self.players[:dealt] or before.device not in ("", device)
            player = player.played_by(sit.bot, device, keeps_place)
        player = player.named(sit, [other for other in self.players if other is not before])

        if sit.id is None:
            return replace(self, players=(*self.players, player), last_id=player.id)
        return self.with_players(player)

    def unseat(self, device: str, unseat: Unseat, dealt: int = 0) -> Self:
        """A guest whose last seat the host takes away is removed."""
        player = self._player(device, unseat.id)
        self._check_not_owners(device, player.device)

        is_last = self.devices().count(player.device) == 1
        if is_last and player.device != device and not unseat.may_return:
            return self._remove(player.device, dealt)
        return self._without([player], dealt)

    def leave(self, device: str, present: Sequence[str], dealt: int) -> Self:
        """Give up every seat, and the table too if anyone else has a seat."""
        after = self._without([p for p in self.players if p.device == device], dealt)
        heirs = sorted(after.devices(), key=lambda heir: heir not in present)
        if device == self.owner and heirs:
            return replace(after, owner=heirs[0], stand_in="")
        return replace(after, stand_in="") if device == self.stand_in else after

    def configure(
        self, device: str, choices: Configure, connected: Sequence[str] = (), dealt: int = 0
    ) -> Self:
        self.check_host(device)
        after = _with_given(self, choices, "pace_ms", "even_up", "first_dealer", "short_pack")
        if choices.first_to not in (None, self.first_to):
            after = replace(after, first_to=choices.first_to)._with_no_wins()
        if not after.even_up:
            after = after.with_players(*map(Player.unevened, after.players))

        if dealt and (choices.rules is not None or choices.deck is not UNSET):
            raise IllegalError("The rules and the deck can only be changed in the lobby.")
        if choices.rules is not None:
            after = replace(after, rules=choose_rules(options=choices.rules))
        if choices.deck is not UNSET:
            after = replace(after, deck=choices.deck and checked(choices.deck))

        if choices.locked is not None:
            inside = tuple(sorted({*connected, *self.members()}))
            after = replace(after, admitted=inside if choices.locked else None)

        if choices.remove is not None:
            self._check_removable(device, choices.remove, connected)
            after = after._remove(choices.remove, dealt)
        if choices.admit is not None:
            after = after._admit(choices.admit)
        if choices.owner is not None:
            after = after._hand_over(device, choices.owner)
        return after

    def after_game(self) -> Self:
        """Those who were leaving have gone, and a champion's series is over."""
        after = replace(self, players=self.staying())
        has_champion = any(0 < self.first_to <= player.wins for player in self.players)
        return after._with_no_wins() if has_champion else after

    def with_players(self, *changed: Player) -> Self:
        """Each takes the place of the player with the same id."""
        by_id = {player.id: player for player in changed}
        return replace(self, players=tuple(by_id.get(p.id, p) for p in self.players))

    def _with_no_wins(self) -> Self:
        return self.with_players(*(replace(player, wins=0) for player in self.players))

    def _newcomer(self, device: str, sit: Sit) -> Player:
        if self.admitted is not None and device != self.host:
            raise IllegalError("This table is locked. Ask its host to unlock it for you to sit.")
        if not self.has_free_seat():
            raise IllegalError(f"All {MAX_PLAYERS} seats are taken, but you can watch.")

        animal = free_animal([player.animal for player in self.players])
        return Player(self.last_id + 1, animal, device="" if sit.bot else device)

    def _player(self, device: str, player_id: int) -> Player:
        """A player that this device may change."""
        for player in self.staying():
            if player.id == player_id:
                if player.device != device:
                    self.check_host(device)
                return player
        raise IllegalError("That player has left the table.")

    def _check_not_owners(self, device: str, affected: str) -> None:
        if affected == self.owner != device:
            raise IllegalError(OWNERS)

    def _check_removable(self, device: str, guest: str, connected: Sequence[str]) -> None:
        self._check_not_owners(device, guest)
        if guest == device:
            raise IllegalError("The host cannot remove their own device.")
        if guest not in (*connected, *self.devices()) and not self._is_removed(guest):
            raise IllegalError("That device has left the table.")

    def _is_removed(self, device: str) -> bool:
        return any(removed.device == device for removed in self.removed)

    def _without(self, going: Sequence[Player], dealt: int) -> Self:
        """A bot takes over those that hold cards."""
        players = [
            player.left() if player in going else player
            for seat, player in enumerate(self.players)
            if seat < dealt or player not in going
        ]
        return replace(self, players=tuple(players))

    def _remove(self, device: str, dealt: int) -> Self:
        if self._is_removed(device):
            return self
        going = [player for player in self.players if player.device == device]
        removed = (*self.removed, Removed(device, tuple(player.name for player in going)))
        stand_in = "" if device == self.stand_in else self.stand_in
        after = self._without(going, dealt)
        return replace(after, removed=removed[-REMOVED_KEPT:], stand_in=stand_in)

    def _admit(self, device: str) -> Self:
        if not self._is_removed(device):
            return self
        removed = tuple(each for each in self.removed if each.device != device)
        admitted = self.admitted and tuple(sorted({*self.admitted, device}))
        return replace(self, removed=removed, admitted=admitted)

    def _hand_over(self, device: str, heir: str) -> Self:
        if device != self.owner:
            raise IllegalError("Only the table's owner can hand it over.")
        if heir != device and heir not in self.devices():
            raise IllegalError("Only someone with a seat can be the host.")
        return replace(self, owner=heir, stand_in="")


def _with_given(value: Value, choices: Struct, *fields: str) -> Value:
    given = {name: getattr(choices, name) for name in fields}
    return replace(value, **{name: new for name, new in given.items() if new is not None})
