"""A model of a person on the journey or alone, with a shelf that is kept as a page keeps it."""

from random import Random

from playsnap.page.journey import map_of
from playsnap.page.shelf import Progress, shelve
from playsnap.simulation.device import Device
from playsnap.simulation.people import PEOPLE, Person
from playsnap.simulation.stage import Stage
from playsnap.simulation.tapper import Rhythm, Tapper
from playsnap.store import StoredTable
from playsnap.table.messages import FIRST_CHARACTER, Host, Outing
from playsnap.table.plan import Order, Plan, table_for
from playsnap.table.player import Player
from playsnap.table.scores import scores_of
from playsnap.table.views import Score

PLAN = Plan(players=(Player(1, "fox", person="zoe"),))
MOST_GAMES = 100


def go_out(
    who: str, outing: Outing, random: Random, rhythm: Rhythm | None = None
) -> tuple[Score, int]:
    """Her score, and how many milliseconds the game took."""
    stage = Stage(random, first=StoredTable(table_for(Order(PLAN, outing=outing), "tablet")))
    device = Device(stage, "tablet")
    person = Person(device, 0, PEOPLE[who])
    if rhythm:
        Tapper(person, rhythm)

    device.connect()
    while not (device.view and device.view.winners):
        if not stage.clock.step():
            device.say(Host("resume"))

    stored = stage.stored
    assert stored.state.game
    return scores_of(stored.state.game, stored.entries, stored.state)[0], device.view.clock_ms


def travel(who: str, seed: int) -> list[tuple[int, int, int]]:
    """For each game of a newcomer's journey: the character, her stars and the milliseconds."""
    random, progress, games = Random(seed), Progress("zoe"), list[tuple[int, int, int]]()
    while (bot := (seen := map_of(progress)).next_bot) and len(games) < MOST_GAMES:
        score, ms = go_out(who, seen.places[bot - FIRST_CHARACTER].outing, random)
        [progress] = shelve([score], (progress,)).people
        games.append((bot, score.stars[bot], ms))
    return games
