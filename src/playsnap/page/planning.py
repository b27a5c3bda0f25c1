"""The first screen's plan: a table's setup, edited before there is a table."""

from functools import reduce
from typing import TypeAlias

from playsnap.game.rules import PRESETS
from playsnap.table.messages import Configure, Sit, Unseat
from playsnap.table.seating import PACES, Seating
from playsnap.table.views import Setup, setup_of

Edit: TypeAlias = Sit | Unseat | Configure

PLANNER = ""  # the one device at a planned table, and so its host
GROWN_UP_HANDICAP_MS = 1_500


def plan(setup: Setup, edit: Edit) -> Setup:
    """What a real table would make of the edit, or its refusal."""
    seating = Seating(
        players=setup.players,
        owner=PLANNER,
        rules=setup.rules,
        pace_ms=setup.pace_ms,
        even_up=setup.even_up,
        first_dealer=setup.first_dealer,
        last_id=max((player.id for player in setup.players), default=0),
        short_pack=setup.short_pack,
        first_to=setup.first_to,
    )
    return _after(seating, edit)


def first_plan() -> Setup:
    return _after(Seating(), Sit(animal="fox"), Sit(animal="panda", bot=2))


def little_ones_plan() -> Setup:
    return _after(
        Seating(),
        Sit(name="Little one", animal="rabbit", auto_flip=True),
        Sit(name="Grown-up", animal="lion", auto_flip=True, handicap_ms=GROWN_UP_HANDICAP_MS),
        Configure(PRESETS["little-ones"], PACES["gentle"], even_up=True, short_pack=True),
    )


def _after(seating: Seating, *edits: Edit) -> Setup:
    return setup_of(reduce(_apply, edits, seating), position=None, present=(PLANNER,))


def _apply(seating: Seating, edit: Edit) -> Seating:
    match edit:
        case Sit():
            return seating.sit(PLANNER, edit)
        case Unseat():
            return seating.unseat(PLANNER, edit)
        case Configure():
            return seating.configure(PLANNER, edit)
