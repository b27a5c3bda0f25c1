"""One player at a table, and the changes that can be made to them."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from playsnap.game.errors import IllegalError, InvalidError
from playsnap.table.messages import Sit
from playsnap.table.names import ANIMALS, clean_name

STAND_IN_BOT = 2


class Player(Struct, frozen=True):
    id: int
    animal: str
    name: str = ""
    device: str = ""  # kept while a bot stands in, so that the person can take the seat back
    bot: int = 0  # its level, or 0 for a person
    handicap_ms: int = 0
    auto_flip: bool = False
    wins: int = 0
    leaving: bool = False  # a bot finishes the game, and then the seat goes
    stood_in: bool = False  # the bot plays in a person's place, and wins nothing for them
    evened_ms: int = 0  # the part of the handicap that comes from Even it up

    @property
    def record_name(self) -> str:
        return f"{self.name} (bot)" if self.stood_in else self.name

    def named(self, sit: Sit, others: Sequence["Player"]) -> Self:
        """With the animal and the name that were asked for, kept apart from everyone else's."""
        animal = (sit.animal or self.animal).strip().lower()
        if animal not in ANIMALS:
            raise InvalidError(f"The animals are {', '.join(ANIMALS)}.")
        if any(other.animal == animal for other in others):
            if sit.id is not None:
                raise IllegalError(f"Someone else is the {animal}.")
            animal = self.animal

        name = self.name if sit.name is None else sit.name
        if name == self.name == self.animal.title():
            name = ""  # it was never chosen, so it follows the animal
        taken = [other.name for other in others]
        name = clean_name(name, taken) or clean_name(animal.title(), taken)
        return replace(self, name=name, animal=animal)

    def played_by(self, bot: int, device: str, keeps_place: bool) -> Self:
        """A bot of that level or, with 0, a person: the same one as before, or one at `device`."""
        if not bot:
            return replace(self, bot=0, stood_in=False, device=self.device or device)
        return replace(self, bot=bot, stood_in=self.stood_in if self.bot else keeps_place)

    def left(self) -> Self:
        """In mid-game."""
        finisher = self.played_by(self.bot or STAND_IN_BOT, "", keeps_place=True)
        return replace(finisher, device="", leaving=True)

    def evened_to(self, handicap_ms: int) -> Self:
        evened_ms = self.evened_ms + handicap_ms - self.handicap_ms
        return replace(self, handicap_ms=handicap_ms, evened_ms=evened_ms)

    def unevened(self) -> Self:
        """With the handicap that the host chose."""
        return self.evened_to(self.handicap_ms - self.evened_ms)
