"""Who sits at a table. A change gives a new value."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from playsnap.game.errors import IllegalError
from playsnap.game.rules import MAX_PLAYERS
from playsnap.table.messages import Sit, with_given
from playsnap.table.player import ANIMALS, Player
from playsnap.words import Sentence, say

GROWN_UP_HANDICAP_MS = 1_500


class Seating(Struct, frozen=True):
    """A player's place in `players` is their seat. Latecomers wait at the end."""

    players: tuple[Player, ...] = ()
    last_id: int = 0
    invited: Player | None = None  # the little one or the grown-up who is to join from far away
    unhelped_ms: int = 0  # the handicap that goes with no help, if those who had it have gone

    def devices(self) -> list[str]:
        return [player.device for player in self.players if player.device]

    def playing_devices(self) -> list[str]:
        """Those with a person for whom no bot plays."""
        return [player.device for player in self.players if player.device and not player.bot]

    def at(self, device: str) -> list[Player]:
        return [player for player in self.players if player.device == device]

    def player(self, player_id: int) -> Player:
        for player in self.staying():
            if player.id == player_id:
                return player
        raise IllegalError(say("player_gone", "That player has left the table."))

    def staying(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.leaving)

    def has_free_seat(self) -> bool:
        return len(self.staying()) < MAX_PLAYERS

    def free_animals(self) -> list[str]:
        taken = [player.animal for player in self.players]
        return [animal for animal in ANIMALS if animal not in taken]

    def why_full(self) -> Sentence | None:
        if not self.has_free_seat():
            return say(
                "no_room",
                "All {most} seats are taken. Remove a player to add another.",
                most=MAX_PLAYERS,
            )
        if not self.free_animals():
            return say("no_seat_yet", "There will be a seat for you after this game.")
        return None

    def dealer(self, chosen_id: int) -> Player | None:
        """Who deals from the lobby."""
        players = self.staying()
        chosen = [player for player in players if player.id == chosen_id]
        return (chosen or players)[-1] if players else None

    def opponent(self) -> Player | None:
        """The bot, if one person plays against one."""
        bots = [player for player in self.staying() if player.bot]
        is_duel = len(self.staying()) == 2 and len(bots) == 1 and not bots[0].stood_in
        return bots[0] if is_duel else None

    def champions(self, first_to: int) -> tuple[int, ...]:
        """Their ids."""
        return tuple(player.id for player in self.players if 0 < first_to <= player.wins)

    def sit(self, device: str, sit: Sit, dealt: int = 0) -> Self:
        """The first `dealt` seats hold cards."""
        before = self._newcomer(device, sit) if sit.id is None else self.player(sit.id)

        player = with_given(before, sit, "auto_flip", "person", "part")
        if sit.handicap_ms is not None:
            player = replace(player, handicap_ms=sit.handicap_ms, evened_ms=0)
        if sit.bot is not None:
            keeps_place = before in self.players[:dealt] or before.device not in ("", device)
            player = player.played_by(sit.bot, device, keeps_place)
        player = player.named(sit, [other for other in self.players if other is not before])

        after = self.with_players(player)
        if sit.id is None:
            after = replace(self, players=(*self.players, player), last_id=player.id)
        if sit.help_ms is not None:
            return after.helped(self.help_ms() | {player.id: sit.help_ms})
        return after if sit.handicap_ms is None else replace(after, unhelped_ms=0)

    def help_ms(self) -> dict[int, int]:
        """By id, each player's head start on one who has no help, apart from Even it up."""
        return {p.id: self._unhelped_ms() - p.unevened().handicap_ms for p in self.staying()}

    def helped(self, help_ms: dict[int, int]) -> Self:
        """With the least handicaps that give these head starts."""
        most_ms = max(help_ms.values(), default=0)
        wanted = {id: most_ms - ms for id, ms in help_ms.items()}
        changed = [p for p in self.staying() if p.unevened().handicap_ms != wanted[p.id]]
        return replace(self, unhelped_ms=most_ms).with_players(
            *(replace(player, handicap_ms=wanted[player.id], evened_ms=0) for player in changed)
        )

    def awaited(self) -> Player | None:
        """Whoever was invited, until someone has their part."""
        parts = [player.part for player in self.staying()]
        return self.invited if self.invited and self.invited.part not in parts else None

    def given_part(self, sit: Sit) -> Sit:
        """At a little one's table, each person who sits down is a grown-up unless they say not."""
        if sit.bot or (sit.id is not None and not sit.part):
            return sit

        invited, part = self.awaited(), sit.part or "grown_up"
        if invited and invited.part == part and sit.id is None:
            usual = replace(invited.as_sit(), person=None, bot=None)
        else:
            usual = Sit(handicap_ms=GROWN_UP_HANDICAP_MS if part == "grown_up" else 0)
        usual = replace(usual, part=part, name=sit.name or usual.name or sit.name, auto_flip=True)
        return with_given(usual, sit, "id", "animal", "handicap_ms", "help_ms", "device", "person")

    def without(self, going: Sequence[Player], dealt: int = 0) -> Self:
        """A bot takes over those that hold cards."""
        players = [
            player.left() if player in going else player
            for seat, player in enumerate(self.players)
            if seat < dealt or player not in going
        ]
        invited = self.invited
        for player in going:
            if invited and player.part == invited.part:  # they may come back
                invited = replace(invited, handicap_ms=player.unevened().handicap_ms)
        after = replace(self, players=tuple(players), invited=invited)
        return replace(after, unhelped_ms=self._unhelped_ms())._renumbered(dealt)

    def after_game(self, first_to: int) -> Self:
        """Those who were leaving have gone, and a champion's series is over."""
        after = replace(self, players=self.staying())._renumbered()
        return after.with_no_wins() if self.champions(first_to) else after

    def with_players(self, *changed: Player) -> Self:
        """Each takes the place of the player with the same id."""
        by_id = {player.id: player for player in changed}
        return replace(self, players=tuple(by_id.get(p.id, p) for p in self.players))

    def with_no_wins(self) -> Self:
        return self.with_players(*(replace(player, wins=0) for player in self.players))

    def _unhelped_ms(self) -> int:
        return max([self.unhelped_ms, *(p.unevened().handicap_ms for p in self.staying())])

    def _renumbered(self, dealt: int = 0) -> Self:
        """Lena 2 is Lena once her namesake has gone, but not in the middle of a game."""
        after = self
        for player in self.players[dealt:]:
            if player.asked_name:
                after = after.sit(player.device, Sit(player.id))
        return after

    def _newcomer(self, device: str, sit: Sit) -> Player:
        if why := self.why_full():
            raise IllegalError(why)
        seated_at = "" if sit.bot else sit.device or device
        return Player(self.last_id + 1, self.free_animals()[0], device=seated_at)
