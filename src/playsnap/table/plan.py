"""What to play next. A device keeps a plan, a table is made from one, and gives one back."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from playsnap.decks.built_in import PLAYING_CARDS
from playsnap.decks.deck import Deck
from playsnap.game.errors import InvalidError
from playsnap.game.rules import MAX_PLAYERS, MIN_PLAYERS
from playsnap.table.access import Access
from playsnap.table.choices import Choices, Options
from playsnap.table.deal import check_enough
from playsnap.table.effects import TableState
from playsnap.table.holds import HOLDS
from playsnap.table.messages import Configure, Outing, Part, Sit, Word
from playsnap.table.player import Player
from playsnap.table.room import Room
from playsnap.table.seating import Seating


class Plan(Options, frozen=True):
    players: Annotated[tuple[Player, ...], Meta(max_length=MAX_PLAYERS)] = ()
    deck: Word = PLAYING_CARDS  # its id: the device keeps the deck itself


class Order(Struct, frozen=True):
    """The one request that makes a table."""

    plan: Plan
    deck: Deck | None = None
    invites: bool = False  # or else it is locked, and dealt as soon as its owner is there
    away: Part = ""  # who will join from their own device
    outing: Outing | None = None


def room_for(plan: Plan, deck: Deck | None, owner: str) -> Room:
    """A plan has been to a page and back, so it is taken in as a table takes requests."""
    if plan.kind not in ("usual", "little_one"):
        raise InvalidError("That plan makes no sense: a game for one is ordered as an outing.")

    choices = Choices(**_options(plan)).configure(Configure(deck=deck))
    seating = Seating()
    for player in sorted(plan.players, key=lambda player: player.id):
        last_id = max(seating.last_id, min(player.id, 2**31) - 1)
        seating = replace(seating, last_id=last_id).sit(owner, _checked(player.as_sit()))

    room = Room(TableState(seating, access=Access(owner), choices=choices), HOLDS)
    room.enter(owner, visible=True)
    return room


def table_for(order: Order, owner: str) -> TableState:
    room = room_for(order.plan, order.deck, owner)
    if order.outing and order.invites:
        raise InvalidError("That plan makes no sense: a game for one has no seats for guests.")
    if order.outing:
        room.set_out(order.outing)
    seating = room.seating

    if order.invites:
        away = [player for player in seating.players if order.away and player.part == order.away]
        bots = [player for player in seating.players if player.bot]
        seating = replace(seating.without(away[:1] + bots), invited=next(iter(away), None))
    else:
        check_enough(seating, room.choices)

    access = Access(owner, locked=not order.invites)
    return TableState(seating, access=access, choices=room.choices, is_to_deal=not order.invites)


def plan_of(room: Room) -> Plan:
    """The owner's people and the bots, as they would sit down to a new table."""
    owner, seating = room.access.owner, room.seating
    players = [player for player in seating.staying() if player.device in (owner, "")]
    if (invited := seating.invited) and all(player.part != invited.part for player in players):
        players = [invited, *players][:MAX_PLAYERS]

    # Nobody stays slowed down for a player who is no longer there.
    kept = Seating(tuple(player.afresh() for player in sorted(players, key=lambda each: each.id)))
    if room.choices.kind == "usual":
        kept = kept.helped(kept.help_ms())

    deck = room.choices.deck
    return Plan(
        **_options(room.choices),
        players=kept.players,
        deck=deck.id if deck else PLAYING_CARDS,
    )


def plan_to_keep(room: Room) -> Plan | None:
    """For the owner's first screen. An owner with no person at the table keeps the plan they had.

    One who invited friends has the ladder's opponent again when they next press Play.
    """
    has_nobody = all(player.afresh().bot for player in room.seating.at(room.access.owner))
    if has_nobody or room.choices.outing:
        return None

    plan = plan_of(room)
    if plan.kind == "little_one":
        return _with_pair_alone(plan)
    if len(plan.players) != MIN_PLAYERS - 1:
        return plan
    seating = Seating(plan.players, plan.players[0].id).sit("", Sit(bot=plan.suited))
    person, bot = seating.players
    seating = seating.helped({person.id: room.seating.help_ms().get(person.id, 0), bot.id: 0})
    return replace(plan, players=seating.players)


def _with_pair_alone(plan: Plan) -> Plan | None:
    """The first screen offers one child and one grown-up, and could add or remove nobody."""
    pair = {each.part: each for each in reversed(plan.players) if each.part and not each.bot}
    return replace(plan, players=(pair["child"], pair["grown_up"])) if len(pair) == 2 else None


def _options(options: Options) -> dict[str, Any]:
    return {name: getattr(options, name) for name in Options.__struct_fields__}


def _checked(sit: Sit) -> Sit:
    try:
        return msgspec.convert(msgspec.to_builtins(sit), Sit)
    except msgspec.ValidationError as error:
        raise InvalidError(f"That plan makes no sense: {error}") from None
