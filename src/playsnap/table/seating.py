"""Who sits at a table, who hosts it, and what they have chosen."""

from msgspec import Struct

from playsnap.game.errors import IllegalError, InvalidError
from playsnap.game.rules import MAX_PLAYERS, Rules, choose_rules
from playsnap.table.messages import MAX_HANDICAP_MS, Configure, Sit
from playsnap.table.names import ANIMALS, clean_name

PACES = {"gentle": 2_500, "steady": 1_200, "brisk": 800}
EVEN_UP_MS = 150
EVEN_UP_AGAIN_MS = 600  # in small steps alone, a child is out of cards before it is even
STAND_IN_BOT = 2


class Player(Struct):
    id: int
    animal: str
    name: str = ""
    device: str = ""  # kept while a bot stands in, so that its owner can take the seat back
    bot: int = 0  # its level, or 0 for a person
    handicap_ms: int = 0
    auto_flip: bool = False
    wins: int = 0
    leaving: bool = False  # a bot finishes the game, and then the seat goes


class Seating(Struct):
    """A player's place in `players` is their seat. Latecomers wait at the end."""

    players: list[Player] = []
    host: str = ""
    rules: Rules = Rules()
    pace_ms: int = PACES["steady"]
    even_up: bool = False
    first_dealer: int = 0  # a player's id; the last seat deals if nobody has it
    admitted: list[str] | None = None  # the devices that a locked table lets in
    last_id: int = 0
    short_pack: bool = False

    def devices(self) -> list[str]:
        return [player.device for player in self.players if player.device]

    def members(self) -> list[str]:
        """The devices that do more than watch."""
        return [self.host, *self.devices()]

    def check_host(self, device: str) -> None:
        if device != self.host:
            raise IllegalError("Only the host can do that.")

    def sit(self, device: str, sit: Sit) -> None:
        if sit.bot or sit.handicap_ms is not None:
            self.check_host(device)

        player = self._newcomer(device, sit) if sit.id is None else self._player(device, sit.id)
        others = [other for other in self.players if other is not player]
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
        player.name = clean_name(name, taken) or clean_name(animal.title(), taken)
        player.animal = animal

        _take_given(player, sit, "bot", "handicap_ms", "auto_flip")
        if not player.bot and not player.device:
            player.device = device
        if sit.id is None:
            self.players.append(player)
            self.last_id = player.id

    def unseat(self, device: str, player_id: int, dealt: int) -> None:
        """The first `dealt` seats hold cards, so a bot takes those over."""
        player = self._player(device, player_id)
        owner = player.device
        if self.players.index(player) < dealt:
            player.device, player.bot, player.leaving = "", player.bot or STAND_IN_BOT, True
        else:
            self.players.remove(player)

        if self.admitted and owner not in (*self.devices(), device):
            self.admitted = [other for other in self.admitted if other != owner]

    def configure(self, choices: Configure, present: list[str]) -> None:
        if choices.rules is not None:
            self.rules = choose_rules(options=choices.rules)
        if choices.locked is not None:
            self.admitted = sorted({*present, *self.devices()}) if choices.locked else None
        _take_given(self, choices, "pace_ms", "even_up", "first_dealer", "short_pack")

    def staying(self) -> list[Player]:
        return [player for player in self.players if not player.leaving]

    def even_it_up(self, winners: set[int], last: set[int], playing: list[int], dealt: int) -> None:
        """Slow a race's winners, more if they won the last, and take off what all share."""
        before = [player.handicap_ms for player in self.players[:dealt]]
        after = {seat: before[seat] for seat in playing}
        for seat in winners:
            after[seat] = before[seat] + (EVEN_UP_AGAIN_MS if seat in last else EVEN_UP_MS)

        # A slow player who is out keeps their head start, for the next game.
        head_start = min(before[seat] for seat in after) - min(before)
        common = min(after.values()) - head_start
        for seat, handicap_ms in after.items():
            self.players[seat].handicap_ms = min(handicap_ms - common, MAX_HANDICAP_MS)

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


def _take_given(target: Struct, choices: Struct, *fields: str) -> None:
    for field in fields:
        if (value := getattr(choices, field)) is not None:
            setattr(target, field, value)
