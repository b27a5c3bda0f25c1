"""The first screen's plan: a table's setup, edited before there is a table."""

from functools import reduce
from typing import TypeAlias

from msgspec import UNSET
from msgspec.structs import replace

from playsnap.decks.built_in import built_in
from playsnap.decks.dealing import SHORT_PACK_RANKS
from playsnap.decks.deck import MIN_GROUPS
from playsnap.game.cards import RANKS
from playsnap.game.rules import MIN_PLAYERS, PRESETS
from playsnap.sheet.length import likely_minutes
from playsnap.table.ladder import FIRST_OPPONENT
from playsnap.table.messages import Configure, Sit, Unseat
from playsnap.table.rhythm import CARD_READINGS
from playsnap.table.seating import PACES, Seating
from playsnap.table.views import Setup, setup_of

Edit: TypeAlias = Sit | Unseat | Configure

PLANNER = ""  # the one device at a planned table, and so its host
GROWN_UP_HANDICAP_MS = 1_500


def plan(setup: Setup, edit: Edit) -> Setup:
    """What a real table would make of the edit, or its refusal."""
    seating = Seating(
        players=setup.players,
        rules=setup.rules,
        pace_ms=setup.pace_ms,
        even_up=setup.even_up,
        first_dealer=setup.first_dealer,
        last_id=max((player.id for player in setup.players), default=0),
        short_pack=setup.short_pack,
        first_to=setup.first_to,
    )
    after = _after(seating, edit)

    # A plan has only its deck's cover. The device keeps the rest.
    is_new_deck = isinstance(edit, Configure) and edit.deck is not UNSET
    return after if is_new_deck else replace(after, deck=setup.deck)


def minutes_of(setup: Setup) -> int:
    """How long its game is likely to take. Each card waits for the slowest player to read it."""
    card_ms = setup.pace_ms + max((player.handicap_ms for player in setup.players), default=0)
    ranks = SHORT_PACK_RANKS if setup.short_pack else len(RANKS)
    if setup.deck:
        card_ms += CARD_READINGS * setup.deck.reading_ms
        ranks = min(ranks, max(setup.deck.groups, MIN_GROUPS))

    return likely_minutes(setup.rules, max(len(setup.players), MIN_PLAYERS), card_ms, ranks)


def first_plan() -> Setup:
    return _after(Seating(), Sit(animal="fox"), Sit(bot=FIRST_OPPONENT))


def little_ones_plan() -> Setup:
    return _after(
        Seating(),
        Sit(name="Little one", animal="rabbit", auto_flip=True),
        Sit(name="Grown-up", animal="lion", auto_flip=True, handicap_ms=GROWN_UP_HANDICAP_MS),
        Configure(PRESETS["little-ones"], PACES["gentle"], even_up=True, short_pack=True),
        Configure(deck=built_in("everyday-things")),
    )


def _after(seating: Seating, *edits: Edit) -> Setup:
    return setup_of(reduce(_apply, edits, seating), position=None, host=PLANNER)


def _apply(seating: Seating, edit: Edit) -> Seating:
    match edit:
        case Sit():
            return seating.sit(PLANNER, edit)
        case Unseat():
            return seating.without([seating.player(edit.id)])
        case Configure():
            return seating.configure(edit)
