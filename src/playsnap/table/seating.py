"""Who sits at a table, who hosts it, and what they have chosen. A change gives a new value."""

from typing import Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from playsnap.game.errors import IllegalError, InvalidError
from playsnap.game.rules import MAX_PLAYERS, Rules, choose_rules
from playsnap.table.messages import Configure, Sit
from playsnap.table.names import ANIMALS, clean_name

PACES = {"gentle": 2_500, "steady": 1_200, "brisk": 800}
STAND_IN_BOT = 2

Value = TypeVar("Value", bound=Struct)


class Player(Struct, frozen=True):
    id: int
    animal: str
    name: str = ""
    device: str = ""  # kept while a bot stands in, so that its owner can take the seat back
    bot: int = 0  # its level, or 0 for a person
    handicap_ms: int = 0
    auto_flip: bool = False
    wins: int = 0
    leaving: bool = False  # a bot finishes the game, and then the seat goes


class Seating(Struct, frozen=True):
    """A player's place in `players` is their seat. Latecomers wait at the end."""

    players: tuple[Player, ...] = ()
    host: str = ""
    rules: Rules = Rules()
    pace_ms: int = PACES["steady"]
    even_up: bool = False
    first_dealer: int = 0  # a player's id; the last seat deals if nobody has it
    admitted: tuple[str, ...] | None = None  # the devices that a locked table lets in
    last_id: int = 0
    short_pack: bool = False

    def devices(self) -> list[str]:
        return [player.device for player in self.players if player.device]

    def members(self) -> list[str]:
        """The devices that do more than watch."""
        return [self.host, *self.devices()]

    def staying(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.leaving)

    def first_to_deal(self) -> Player | None:
        """Who deals from the lobby."""
        players = self.staying()
        chosen = [player for player in players if player.id == self.first_dealer]
        return (chosen or players)[-1] if players else None

    def admits(self, device: str) -> bool:
        return self.admitted is None or device in self.admitted

    def check_admits(self, device: str) -> None:
        if not self.admits(device):
            raise IllegalError("This table is locked. Ask its host to unlock it.")

    def check_host(self, device: str) -> None:
        if device != self.host:
            raise IllegalError("Only the host can do that.")

    def sit(self, device: str, sit: Sit) -> Self:
        if sit.bot or sit.handicap_ms is not None:
            self.check_host(device)

        player = self._newcomer(device, sit) if sit.id is None else self._player(device, sit.id)
        player = _with_given(self._named(player, sit), sit, "bot", "handicap_ms", "auto_flip")
        if not player.bot and not player.device:
            player = replace(player, device=device)

        if sit.id is None:
            return replace(self, players=(*self.players, player), last_id=player.id)
        return self.with_players(player)

    def unseat(self, device: str, player_id: int, dealt: int = 0) -> Self:
        """The first `dealt` seats hold cards, so a bot takes those over."""
        player = self._player(device, player_id)
        if player in self.players[:dealt]:
            stand_in = replace(player, device="", bot=player.bot or STAND_IN_BOT, leaving=True)
            after = self.with_players(stand_in)
        else:
            after = replace(self, players=tuple(p for p in self.players if p != player))

        if self.admitted and player.device not in (*after.devices(), device):
            return replace(after, admitted=tuple(d for d in self.admitted if d != player.device))
        return after

    def configure(self, choices: Configure, connected: tuple[str, ...] = ()) -> Self:
        after = _with_given(self, choices, "pace_ms", "even_up", "first_dealer", "short_pack")
        if choices.rules is not None:
            after = replace(after, rules=choose_rules(options=choices.rules))
        if choices.locked is not None:
            inside = tuple(sorted({*connected, *self.devices()}))
            after = replace(after, admitted=inside if choices.locked else None)
        return after

    def with_players(self, *changed: Player) -> Self:
        """Each takes the place of the player with the same id."""
        by_id = {player.id: player for player in changed}
        return replace(self, players=tuple(by_id.get(p.id, p) for p in self.players))

    def _newcomer(self, device: str, sit: Sit) -> Player:
        if len(self.staying()) >= MAX_PLAYERS:
            raise IllegalError(f"All {MAX_PLAYERS} seats are taken, but you can watch.")

        taken = [player.animal for player in self.players]
        free = [animal for animal in ANIMALS if animal not in taken]
        if not free:
            raise IllegalError("There will be a seat for you after this game.")
        return Player(self.last_id + 1, free[0], device="" if sit.bot else device)

    def _player(self, device: str, player_id: int) -> Player:
        """A player that this device may change."""
        for player in self.staying():
            if player.id == player_id:
                if player.device != device:
                    self.check_host(device)
                return player
        raise IllegalError("That player has left the table.")

    def _named(self, player: Player, sit: Sit) -> Player:
        """With the animal and the name that were asked for, kept apart from everyone else's."""
        others = [other for other in self.players if other.id != player.id]
        animal = (sit.animal or player.animal).strip().lower()
        if animal not in ANIMALS:
            raise InvalidError(f"The animals are {', '.join(ANIMALS)}.")
        if any(other.animal == animal for other in others):
            if sit.id is not None:
                raise IllegalError(f"Someone else is the {animal}.")
            animal = player.animal

        name = player.name if sit.name is None else sit.name
        if name == player.name == player.animal.title():
            name = ""  # it was never chosen, so it follows the animal
        taken = [other.name for other in others]
        name = clean_name(name, taken) or clean_name(animal.title(), taken)
        return replace(player, name=name, animal=animal)


def _with_given(value: Value, choices: Struct, *fields: str) -> Value:
    given = {field: getattr(choices, field) for field in fields}
    return replace(value, **{field: new for field, new in given.items() if new is not None})
