"""The journey's map, as one person has it."""

from msgspec import Struct

from playsnap.game.rules import Rules
from playsnap.page.shelf import Progress
from playsnap.table.characters import EQUAL_MS
from playsnap.table.journey import STOPS, Way
from playsnap.table.messages import FIRST_CHARACTER, Outing


class Place(Struct, frozen=True):
    way: Way
    rules: Rules
    stars: int
    is_open: bool
    outing: Outing  # to order, or to deal at a table that is on the journey


class Map(Struct, frozen=True):
    places: list[Place]
    next_bot: int | None  # the first that she has not passed


def map_of(person: Progress) -> Map:
    places = [_place(person, bot) for bot in STOPS]
    return Map(places, next((bot for bot in STOPS if bot not in person.stars), None))


def _place(person: Progress, bot: int) -> Place:
    stop, stars = STOPS[bot], person.stars.get(bot, 0)
    is_open = bot <= max(person.stars, default=FIRST_CHARACTER - 1) + 1
    # Someone from before the journey is as quick as the character that suited her.
    typical_ms = person.typical_ms or EQUAL_MS.get(person.next_bot or 0)
    outing = Outing("journey", person.id, bot, typical_ms, 0 if stars else person.losses)
    return Place(stop.way, stop.rules, stars, is_open, outing)
