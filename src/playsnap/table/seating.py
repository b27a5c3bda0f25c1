"""Who sits at a table, and what has been chosen for them. A change gives a new value."""

from collections.abc import Sequence
from typing import Self, TypeVar

from msgspec import UNSET, Struct
from msgspec.structs import replace

from playsnap.decks.deck import Deck, checked
from playsnap.game.errors import IllegalError
from playsnap.game.rules import MAX_PLAYERS, Rules, choose_rules
from playsnap.table.messages import Configure, Sit
from playsnap.table.player import Player, free_animal

PACES = {"gentle": 2_500, "steady": 1_200, "brisk": 800}

Value = TypeVar("Value", bound=Struct)


class Seating(Struct, frozen=True):
    """A player's place in `players` is their seat. Latecomers wait at the end."""

    players: tuple[Player, ...] = ()
    rules: Rules = Rules()
    pace_ms: int = PACES["steady"]
    even_up: bool = False
    first_dealer: int = 0  # a player's id; the last seat deals if nobody has it
    last_id: int = 0
    short_pack: bool = False
    deck: Deck | None = None  # or playing cards
    first_to: int = 0  # the wins that end a series, if any do

    @property
    def reading_ms(self) -> int:
        return self.deck.cover.reading_ms if self.deck else 0

    def devices(self) -> list[str]:
        return [player.device for player in self.players if player.device]

    def at(self, device: str) -> list[Player]:
        return [player for player in self.players if player.device == device]

    def player(self, player_id: int) -> Player:
        for player in self.staying():
            if player.id == player_id:
                return player
        raise IllegalError("That player has left the table.")

    def staying(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.leaving)

    def has_free_seat(self) -> bool:
        return len(self.staying()) < MAX_PLAYERS

    def first_to_deal(self) -> Player | None:
        """Who deals from the lobby."""
        players = self.staying()
        chosen = [player for player in players if player.id == self.first_dealer]
        return (chosen or players)[-1] if players else None

    def sit(self, device: str, sit: Sit, dealt: int = 0) -> Self:
        """The first `dealt` seats hold cards."""
        before = self._newcomer(device, sit) if sit.id is None else self.player(sit.id)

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

    def without(self, going: Sequence[Player], dealt: int = 0) -> Self:
        """A bot takes over those that hold cards."""
        players = [
            player.left() if player in going else player
            for seat, player in enumerate(self.players)
            if seat < dealt or player not in going
        ]
        return replace(self, players=tuple(players))

    def configure(self, choices: Configure, dealt: int = 0) -> Self:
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
        if not self.has_free_seat():
            raise IllegalError(f"All {MAX_PLAYERS} seats are taken, but you can watch.")

        animal = free_animal([player.animal for player in self.players])
        return Player(self.last_id + 1, animal, device="" if sit.bot else sit.device or device)


def _with_given(value: Value, choices: Struct, *fields: str) -> Value:
    given = {name: getattr(choices, name) for name in fields}
    return replace(value, **{name: new for name, new in given.items() if new is not None})
