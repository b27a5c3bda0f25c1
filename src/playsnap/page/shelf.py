"""What a finished game adds to the shelves of the people at one device."""

from statistics import mean
from typing import Annotated, TypeAlias, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from playsnap.game.rules import MAX_PLAYERS
from playsnap.table.messages import MOST_LOSSES, Character, Count, Word
from playsnap.table.views import Score

MOST_PEOPLE = 60  # two classes that share a tablet
MOST_BESTS = 100

Key = TypeVar("Key")


class Progress(Struct, frozen=True):
    id: Word  # the person's
    best_ms: Count | None = None
    streak: Count = 0  # the most snaps won in a row
    beaten: tuple[Character, ...] = ()
    next_bot: Character | None = None  # the one that suits them now
    typical_ms: Annotated[int, Meta(ge=1, le=60_000)] | None = None  # with plain cards and calls
    stars: dict[Character, Annotated[int, Meta(ge=0, le=3)]] = {}  # from the journey
    losses: Annotated[int, Meta(ge=0, le=MOST_LOSSES)] = 0  # in a row, on the journey
    clock: Annotated[dict[Word, Count], Meta(max_length=MOST_BESTS)] = {}  # the most snaps, by deck


People: TypeAlias = Annotated[tuple[Progress, ...], Meta(max_length=MOST_PEOPLE)]


class Feats(Struct, frozen=True, omit_defaults=True):
    """What a seat did in one game that its person had never done before."""

    seat: int
    beaten: tuple[int, ...]
    best_ms: int | None = None
    streak: int | None = None
    clock: int | None = None


class Shelved(Struct, frozen=True):
    people: list[Progress]  # those who played
    feats: list[Feats]


def shelve(scores: Annotated[list[Score], Meta(max_length=MAX_PLAYERS)], people: People) -> Shelved:
    known = {person.id: person for person in people}
    shelved = Shelved([], [])
    for seat, score in enumerate(scores):
        if before := known.get(score.person):
            counted = score if len(scores) > 1 else replace(score, streak=0)  # no rival can end it
            shelved.people.append(after := _improved(before, counted))
            shelved.feats.append(_feats(seat, before, after))
    return shelved


def _improved(before: Progress, score: Score) -> Progress:
    times = [ms for ms in (before.best_ms, score.best_ms) if ms is not None]
    typical = [ms for ms in (before.typical_ms, score.plain_ms) if ms]
    return replace(
        before,
        best_ms=min(times, default=None),
        streak=max(before.streak, score.streak),
        beaten=tuple(dict.fromkeys((*before.beaten, *score.beaten))),
        next_bot=score.next_bot or before.next_bot,
        typical_ms=round(mean(typical)) if typical else None,
        stars=_bests(before.stars, score.stars),
        losses=_losses(before, score),
        clock=dict(list(_bests(before.clock, score.clock).items())[-MOST_BESTS:]),
    )


def _bests(before: dict[Key, int], now: dict[Key, int]) -> dict[Key, int]:
    return before | {key: count for key, count in now.items() if count > before.get(key, 0)}


def _losses(before: Progress, score: Score) -> int:
    """Only at a stop that she has still to pass, so that an old one makes the next no easier."""
    if all(bot in before.stars for bot in score.stars):
        return before.losses
    return 0 if any(score.stars.values()) else min(before.losses + 1, MOST_LOSSES)


def _feats(seat: int, before: Progress, after: Progress) -> Feats:
    """A first time or streak beats nothing, so it is no feat."""
    clocks = (now for deck, now in after.clock.items() if now > before.clock.get(deck, now))
    return Feats(
        seat,
        beaten=tuple(bot for bot in after.beaten if bot not in before.beaten),
        best_ms=after.best_ms if before.best_ms and after.best_ms != before.best_ms else None,
        streak=after.streak if before.streak and after.streak > before.streak else None,
        clock=next(clocks, None),
    )
