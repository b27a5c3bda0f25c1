"""One player at a table: their animal, a name that is safe to show, and who plays for them."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import accumulate, count
from typing import Annotated, Self

from msgspec import Struct
from msgspec.structs import replace

from playsnap import text
from playsnap.game.errors import IllegalError, InvalidError
from playsnap.table.characters import CHARACTERS
from playsnap.table.messages import PAGES_OWN, Part, Sit
from playsnap.words import say

ANIMALS = (
    *("fox", "panda", "frog", "lion", "rabbit", "monkey"),
    *("penguin", "tiger", "koala", "owl", "pig", "octopus"),
)
# Each of these is one character's own, so nobody else can choose it.
CHARACTER_ANIMALS = {
    "snail": "🐌",
    "sloth": "🦥",
    "tortoise": "🐢",
    "duck": "🦆",
    "hedgehog": "🦔",
    "squirrel": "🐿️",
    "parrot": "🦜",
    "cat": "🐱",
    "wolf": "🐺",
    "eagle": "🦅",
}
MAX_NAME = 20
MAX_NAME_BYTES = 200  # one emoji can take 35, and a setup holds many names
USUAL_NAMES = {
    **{animal: animal.title() for animal in ANIMALS},
    **{character.animal: character.name for character in CHARACTERS.values()},
    **{"child": "Little one", "grown_up": "Grown-up"},
}
RELIEF_BOT = 2


class Player(Struct, frozen=True):
    id: int
    animal: str
    name: str = ""
    device: str = ""  # kept while a bot plays for them, so that the person can take the seat back
    bot: int = 0  # its level, or 0 for a person
    handicap_ms: int = 0
    auto_flip: bool = False
    wins: int = 0
    leaving: bool = False  # a bot finishes the game, and then the seat goes
    stood_in: bool = False  # the bot plays in a person's place, and wins nothing for them
    evened_ms: int = 0  # the part of the handicap that comes from Even it up
    person: Annotated[str, PAGES_OWN] = ""  # by which their own device knows them
    part: Annotated[Part, PAGES_OWN] = ""
    goes_by: Annotated[str, PAGES_OWN] = ""  # if they chose no name: its key in USUAL_NAMES
    asked_name: Annotated[str, PAGES_OWN] = ""  # if a namesake has it, and so `name` has a number

    @property
    def chosen_name(self) -> str:
        return "" if self.goes_by else self.asked_name or self.name

    @property
    def record_name(self) -> str:
        return f"{self.name} (bot)" if self.stood_in else self.name

    def named(self, sit: Sit, others: Sequence["Player"]) -> Self:
        """With the animal and the name that were asked for, kept apart from everyone else's."""
        animal = self._animal(sit, [other.animal for other in others])
        chosen = self.chosen_name if sit.name is None else sit.name
        taken = [other.name for other in others]
        is_kept = chosen and chosen == self.chosen_name == self.name
        asked = chosen if is_kept else clean_name(chosen, ())
        name = chosen if is_kept else clean_name(chosen, taken)

        has_twin = any(other.goes_by == self.part for other in others)
        usual = animal if has_twin or self.bot or not self.part else self.part
        if name and name not in (USUAL_NAMES[usual], USUAL_NAMES.get(self.goes_by)):
            asked = "" if asked == name else asked
            return replace(self, name=name, animal=animal, goes_by="", asked_name=asked)

        name = clean_name(USUAL_NAMES[usual], taken)
        return replace(self, name=name, animal=animal, goes_by=usual, asked_name="")

    def as_sit(self) -> Sit:
        """The request that would seat them at another table."""
        chosen = self.chosen_name, self.animal, self.bot, self.handicap_ms, self.auto_flip
        return Sit(None, *chosen, person=self.person, part=self.part)

    def afresh(self) -> Self:
        """With nothing that belongs to one table."""
        bot = 0 if self.stood_in else self.bot
        return replace(self.unevened(), device="", wins=0, bot=bot, stood_in=False)

    def played_by(self, bot: int, device: str, keeps_place: bool) -> Self:
        """A bot of that level or, with 0, a person: the same one as before, or one at `device`."""
        if not bot:
            return replace(self, bot=0, stood_in=False, device=self.device or device)
        if not self.bot:
            return replace(self, bot=bot, stood_in=keeps_place)

        is_someone_else = bot != self.bot and not self.stood_in
        return replace(self, bot=bot, wins=0 if is_someone_else else self.wins)

    def left(self) -> Self:
        """In mid-game."""
        finisher = self.played_by(self.bot or RELIEF_BOT, "", keeps_place=True)
        return replace(finisher, device="", leaving=True)

    def evened_to(self, handicap_ms: int) -> Self:
        evened_ms = self.evened_ms + handicap_ms - self.handicap_ms
        return replace(self, handicap_ms=handicap_ms, evened_ms=evened_ms)

    def unevened(self) -> Self:
        """With the handicap that the host chose."""
        return self.evened_to(self.handicap_ms - self.evened_ms)

    def _animal(self, sit: Sit, taken: Sequence[str]) -> str:
        """A character brings its own, unless it plays for a person or is at the table already."""
        character = CHARACTERS.get(self.bot)
        if character and not self.stood_in and character.animal not in taken:
            return character.animal

        animal = (sit.animal or self.animal).strip().lower()
        if animal in CHARACTER_ANIMALS:  # it is that character no longer
            return self.animal if self.animal in ANIMALS else _free_animal(taken)
        if animal not in ANIMALS:
            raise InvalidError(f"The animals are {', '.join(ANIMALS)}.")
        if animal in taken and sit.id is not None:
            raise IllegalError(say("animal_taken", "Someone else has that animal."))
        return self.animal if animal in taken else animal


def _free_animal(taken: Sequence[str]) -> str:
    for animal in ANIMALS:
        if animal not in taken:
            return animal
    raise IllegalError(say("no_animal", "Every animal is taken until this game is over."))


def clean_name(typed: str, taken: Iterable[str]) -> str:
    """The name without tricks, and with a number if it looks like another. It may be empty."""
    characters = text.characters(text.clean(typed))
    if len(characters) > MAX_NAME:
        raise InvalidError(
            say("long_name", "A name can have at most {most} characters.", most=MAX_NAME)
        )
    name = _fitted(characters)
    if not _look(name):
        return ""

    looks = set(map(_look, taken))
    numbers = count(2)
    while _look(name) in looks:
        name = _fitted(characters[: MAX_NAME - 2], f" {next(numbers)}")
    return name


def _fitted(characters: list[str], ending: str = "") -> str:
    """Nobody can count bytes as they type, so a name keeps the whole characters that fit."""
    sizes = accumulate(len(character.encode()) for character in characters)
    fitting = sum(size + len(ending) <= MAX_NAME_BYTES for size in sizes)
    return ("".join(characters[:fitting]).rstrip() + ending).lstrip()


def _look(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text.visible(name)).casefold().split())
