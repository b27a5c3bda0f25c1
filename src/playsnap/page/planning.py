"""Editing the first screen's plan, and what can be said of any game before it is dealt."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from playsnap.decks.built_in import built_in
from playsnap.decks.dealing import SHORT_PACK_RANKS
from playsnap.decks.deck import Cover, Deck
from playsnap.game.arranging import flips_for
from playsnap.game.cards import RANKS
from playsnap.game.rules import MIN_PLAYERS, choose_rules
from playsnap.page.shelf import People
from playsnap.sheet.length import likely_minutes, lively_minutes
from playsnap.table.characters import CHARACTERS, FIRST_OPPONENT
from playsnap.table.choices import PACES, barred
from playsnap.table.deal import can_deal, lively_flips
from playsnap.table.holds import CARD_READINGS
from playsnap.table.messages import Configure, Sit, Unseat
from playsnap.table.permissions import Rights, rights_of
from playsnap.table.plan import Plan, plan_of, room_for
from playsnap.table.room import Room

Edit: TypeAlias = Sit | Unseat | Configure

PLANNER = "planner"  # the one device at a planned table
BIG_TABLE = 5


class Advice(Struct, frozen=True):
    """What follows from the players and the choices, in a plan and at a table alike."""

    can_deal: bool
    minutes: int
    barred: dict[str, str]  # for an option, the value that does not go with the others
    is_someone_soon_out: bool
    free_animals: list[str]
    free_bots: list[int]  # the characters that are not seated, the most suited first
    help_ms: dict[int, int]  # each player's head start, by id
    dealer: int | None  # these two are players' ids
    opponent: int | None  # the bot, if one person plays against one


class Planned(Struct, frozen=True):
    plan: Plan
    cover: Cover | None
    advice: Advice
    rights: Rights


def edit_plan(plan: Plan, deck: Deck | None, people: People, edit: Edit | None = None) -> Planned:
    """What a real table would make of the edit, or its refusal."""
    room = room_for(plan, deck, PLANNER)
    match edit:
        case Sit():
            lone_bot = room.seating.opponent()
            room.sit(PLANNER, edit, dealt=0)
            # It was only there for want of a second person. One who is put back says `bot=0`.
            if lone_bot and edit.id is None and edit.bot is None:
                room.unseat(PLANNER, Unseat(lone_bot.id), dealt=0)
        case Unseat():
            room.unseat(PLANNER, edit, dealt=0)
        case Configure():
            room.configure(edit, dealt=0)

    first = next((player.person for player in room.seating.players if not player.bot), None)
    suited = next((each.next_bot for each in people if each.id == first), None) or FIRST_OPPONENT
    room.choices = replace(room.choices, suited=suited)
    room.challenge(suited)

    cover = room.choices.deck.cover if room.choices.deck else None
    return Planned(plan_of(room), cover, advice_on(room), rights_of(room, PLANNER))


def advice_on(room: Room) -> Advice:
    seating, choices, rules = room.seating, room.choices, room.choices.rules
    players, animals = seating.staying(), [player.animal for player in seating.players]
    free = [bot for bot, character in CHARACTERS.items() if character.animal not in animals]
    dealer, opponent = seating.dealer(choices.first_dealer), seating.opponent()
    keeps_everyone_in = rules.time_limit_s or rules.mercy or rules.lively

    return Advice(
        can_deal=can_deal(seating, choices),
        minutes=_minutes(room),
        barred=barred(rules),
        is_someone_soon_out=len(players) >= BIG_TABLE and not keeps_everyone_in,
        free_animals=seating.free_animals(),
        free_bots=sorted(free, key=lambda bot: abs(bot - choices.suited)),
        help_ms=seating.help_ms(),
        dealer=dealer.id if dealer else None,
        opponent=opponent.id if opponent else None,
    )


def first_plan() -> Planned:
    pair = Sit(animal="fox", person="fox"), Sit(bot=FIRST_OPPONENT)
    plan = _edited(Plan(choose_rules("lively")), None, *pair).plan
    return edit_plan(replace(plan, picks_opponent=True), None, ())


def little_ones_plan() -> Planned:
    rules = choose_rules("little-ones", {"lively": True})
    plan = Plan(rules, PACES["gentle"], even_up=True, short_pack=True, kind="little_one")
    child = Sit(animal="rabbit", part="child", person="little one")
    grown_up = Sit(animal="lion", part="grown_up", person="grown-up")
    return _edited(plan, built_in("everyday-things"), child, grown_up)


def _edited(plan: Plan, deck: Deck | None, *edits: Edit) -> Planned:
    for edit in edits:
        plan = (planned := edit_plan(plan, deck, (), edit)).plan
    return planned


def _minutes(room: Room) -> int:
    """Each card waits for the slowest player to read it."""
    players, choices = room.seating.staying(), room.choices
    slowest_ms = max((player.handicap_ms for player in players), default=0)
    card_ms = choices.pace_ms + slowest_ms + CARD_READINGS * choices.reading_ms

    if choices.rules.lively:
        if choices.even_up:
            card_ms = max(card_ms, room.patience.needed_ms(players))
        flips = flips_for(max(len(players), 1), choices.rules, lively_flips(choices))
        return lively_minutes(choices.rules, flips, card_ms)

    ranks = SHORT_PACK_RANKS if choices.short_pack else len(RANKS)
    ranks = min(ranks, len(choices.deck.groups)) if choices.deck else ranks
    return likely_minutes(choices.rules, max(len(players), MIN_PLAYERS), card_ms, ranks)
