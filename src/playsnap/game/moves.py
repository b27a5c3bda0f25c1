"""The four moves, shaped as the game record writes them."""

from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from playsnap.game.cards import Card, read_card
from playsnap.game.errors import InvalidError
from playsnap.game.quoting import quoted


class Call(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One player's call, `ms` into a race. With no word, slap or animal it is "Snap!"."""

    seat: int
    ms: Annotated[int, Meta(ge=0)]
    say: Literal["snap", "pool"] | None = None
    slap: Card | None = None
    animal: int | None = None

    def __post_init__(self) -> None:
        if (self.say, self.slap, self.animal).count(None) < 2:
            raise InvalidError("a call is one of say, slap and animal, not several")
        if self.slap is not None:
            msgspec.structs.force_setattr(self, "slap", read_card(self.slap))


class Race(Struct, frozen=True, forbid_unknown_fields=True):
    """Calls that are all judged against the same table."""

    calls: list[Call]


class Shuffle(Struct, frozen=True, forbid_unknown_fields=True):
    """Every seat's new stock."""

    shuffle: list[str]


Move: TypeAlias = Literal["flip", "count"] | Race | Shuffle


def read_move(written: object) -> Move:
    """Read a move from decoded JSON."""
    try:
        match written:
            case str() if written.strip().lower() == "flip":
                return "flip"
            case str() if written.strip().lower() == "count":
                return "count"
            case {"calls": _}:
                return msgspec.convert(written, Race, strict=False)
            case {"shuffle": _}:
                return msgspec.convert(written, Shuffle)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InvalidError(str(error)) from None

    raise InvalidError(f'{quoted(written)} is not a move: "flip", "count", calls or a shuffle')
