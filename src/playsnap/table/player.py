"""One player at a table, and the changes that can be made to them."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from playsnap.game.errors import IllegalError, InvalidError
from playsnap.table.characters import CHARACTERS
from playsnap.table.messages import Sit
from playsnap.table.names import ANIMALS, CHARACTER_ANIMALS, clean_name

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
        animal = self._animal(sit, [other.animal for other in others])
        name = self.name if sit.name is None else sit.name
        if name == self.name == _usual_name(self.animal):
            name = ""  # it was never chosen, so it follows the animal

        taken = [other.name for other in others]
        if not name or name != self.name:
            name = clean_name(name, taken) or clean_name(_usual_name(animal), taken)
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

    def _animal(self, sit: Sit, taken: Sequence[str]) -> str:
        """A character brings its own, unless it only stands in or is at the table already."""
        character = CHARACTERS.get(self.bot)
        if character and not self.stood_in and character.animal not in taken:
            return character.animal

        animal = (sit.animal or self.animal).strip().lower()
        if animal in CHARACTER_ANIMALS:  # it is that character no longer
            return self.animal if self.animal in ANIMALS else free_animal(taken)
        if animal not in ANIMALS:
            raise InvalidError(f"The animals are {', '.join(ANIMALS)}.")
        if animal in taken and sit.id is not None:
            raise IllegalError(f"Someone else is the {animal}.")
        return self.animal if animal in taken else animal


def free_animal(taken: Sequence[str]) -> str:
    for animal in ANIMALS:
        if animal not in taken:
            return animal
    raise IllegalError("There will be a seat for you after this game.")


def _usual_name(animal: str) -> str:
    return next(
        (each.name for each in CHARACTERS.values() if each.animal == animal), animal.title()
    )
