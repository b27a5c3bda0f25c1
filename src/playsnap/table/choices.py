"""What a table plays, as its owner has chosen. A change gives a new value."""

from typing import Annotated, Any, Literal, Self, TypeAlias

from msgspec import UNSET, Meta, Struct, to_builtins
from msgspec.structs import replace

from playsnap.decks.built_in import PLAYING_CARDS
from playsnap.decks.deck import Deck, checked
from playsnap.game.errors import IllegalError
from playsnap.game.rules import SHARED_CLASHES, Rules, choose_rules
from playsnap.table.characters import FIRST_OPPONENT
from playsnap.table.journey import STOPS, UNHURRIED_MS, UNTIMED_MS
from playsnap.table.messages import (
    MAX_PACE_MS,
    MIN_PACE_MS,
    Character,
    Configure,
    Count,
    Outing,
    Wins,
    with_given,
)
from playsnap.words import say

PACES = {"gentle": 2_500, "steady": 1_200, "brisk": 800}
ALONE = Rules("shared", false_snap="none", bench_flips=0, lively=True)
SET_BY_OUTING = say("outing", "This game has its own players and rules. Go home to choose others.")

# Finding the pile to hit, or the animal to name, takes longer than one button.
CHOOSING_MS = {"shout": 0, "slap": 100, "animal": 300}

Kind: TypeAlias = Literal["usual", "little_one", "journey", "take_time", "beat_clock"]


class Options(Struct, frozen=True):
    """What a table's choices and a plan have in common."""

    rules: Rules = Rules()
    pace_ms: Annotated[int, Meta(ge=0, le=MAX_PACE_MS)] = PACES["steady"]
    even_up: bool = False
    short_pack: bool = False
    first_dealer: Count = 0  # a player's id; the last seat deals if nobody has it
    first_to: Wins = 0  # the wins that end a series, if any do
    kind: Kind = "usual"
    picks_opponent: bool = False  # the ladder chooses the bot for a person who plays against one
    suited: Character = FIRST_OPPONENT  # the one that suits the first person at the table


class Choices(Options, frozen=True):
    deck: Deck | None = None  # or playing cards
    outing: Outing | None = None
    is_practice: bool = False  # the game that is dealt, which then counts for nothing

    @property
    def reading_ms(self) -> int:
        return self.deck.cover.reading_ms if self.deck else 0

    @property
    def slower_ms(self) -> int:
        """How much longer these cards and calls take an adult than playing cards and one button."""
        return self.reading_ms + CHOOSING_MS[self.rules.call]

    @property
    def is_alone(self) -> bool:
        return self.kind in ("take_time", "beat_clock")

    def for_outing(self, outing: Outing) -> "Choices":
        """Only the deck stays."""
        usual = Choices(kind=outing.kind, deck=self.deck, outing=outing)
        if outing.kind == "take_time":
            return replace(usual, rules=ALONE, pace_ms=MIN_PACE_MS, short_pack=True)
        if outing.kind == "beat_clock":
            rules = replace(ALONE, bench_flips=Rules().bench_flips, time_limit_s=60)
            return replace(usual, rules=rules, pace_ms=2_000)

        is_slow = (outing.typical_ms or UNTIMED_MS) > UNHURRIED_MS
        return replace(usual, rules=STOPS[outing.bot].rules, short_pack=is_slow)

    def configure(self, wanted: Configure, dealt: int = 0) -> Self:
        fields = "pace_ms", "even_up", "short_pack", "first_dealer", "first_to", "picks_opponent"
        after = with_given(self, wanted, *fields)

        has_other_deck = wanted.deck is not UNSET and not self._is_corrected_by(wanted.deck)
        if dealt and (wanted.rules is not None or wanted.rule_changes or has_other_deck):
            raise IllegalError(
                say("lobby_only", "The rules and the deck can only be changed in the lobby.")
            )
        if wanted.rules is not None:
            after = replace(after, rules=_rules_in(wanted.rules))
        if wanted.rule_changes:
            after = replace(after, rules=_changed(after.rules, wanted.rule_changes))
        if self.outing and after != self:
            raise IllegalError(SET_BY_OUTING)
        if (deck := wanted.deck) is not UNSET:
            after = replace(
                after, deck=checked(deck) if deck and deck.id != PLAYING_CARDS else None
            )
        return after

    def _is_corrected_by(self, deck: Deck | None) -> bool:
        """The game keeps its own faces, so a correction shows from the next deal."""
        return bool(deck and self.deck and deck.id and deck.id == self.deck.id)


def barred(rules: Rules) -> dict[str, str]:
    """For each option that has one, the value that does not go with the other options."""
    if rules.piles == "shared":
        return SHARED_CLASHES
    has_clash = any(getattr(rules, name) == SHARED_CLASHES[name] for name in ("flips", "call"))
    return {"piles": "shared"} if has_clash else {}


def _rules_in(options: dict[str, Any]) -> Rules:
    changes = {name: value for name, value in options.items() if name != "preset"}
    return choose_rules(options.get("preset", "classic"), changes)


def _changed(rules: Rules, changes: dict[str, object]) -> Rules:
    """A penalty that cannot go with one pile gives way to the usual one."""
    options = to_builtins(rules)
    if changes.get("piles") == "shared" and rules.false_snap == SHARED_CLASHES["false_snap"]:
        del options["false_snap"]
    return choose_rules(options=options | changes)
