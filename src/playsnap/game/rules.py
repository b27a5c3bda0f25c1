"""The options on which published rules disagree, and the presets that name a choice of them."""

from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from playsnap.game.errors import InvalidError
from playsnap.game.quoting import quoted

MIN_PLAYERS = 2
MAX_PLAYERS = 8
MAX_OPTIONS = 100  # there are eleven, but each can be spelt in many ways

Penalty = Literal["pool", "pay_each", "pay_one", "none"]

# What cannot go with a shared pile, where nobody has a face-up pile of their own.
SHARED_CLASHES = {"flips": "together", "call": "animal", "false_snap": "pool"}

PRESETS: dict[str, dict[str, object]] = {
    "classic": {},
    "forfeit": {"false_snap": "pay_each"},
    "single-pile": {"piles": "shared"},
    "slap": {"call": "slap"},
    "speed": {"flips": "together"},
    "animal": {"call": "animal"},
    "quick": {"time_limit_s": 180},
    "little-ones": {"piles": "shared", "false_snap": "none", "bench_flips": 0},
    "lively": {"lively": True},
}


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """One table's rules. docs/rules.md says what each option means."""

    piles: Literal["own", "shared"] = "own"
    flips: Literal["in_turn", "together"] = "in_turn"
    call: Literal["shout", "slap", "animal"] = "shout"
    false_snap: Penalty | UnsetType = UNSET  # the default depends on the piles
    tie_ms: Annotated[int, Meta(ge=0, le=200)] = 10
    strict: bool = False
    mercy: bool = False
    bench_flips: Annotated[int, Meta(ge=0, le=1_000_000)] = 3
    stall_flips: Annotated[int, Meta(ge=0, le=1_000_000)] = 100
    time_limit_s: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    lively: bool | UnsetType = UNSET  # never False, so that other games are written without it

    def __post_init__(self) -> None:
        shared = self.piles == "shared"
        if self.false_snap is UNSET:
            msgspec.structs.force_setattr(self, "false_snap", "pay_each" if shared else "pool")
        if not self.lively:
            msgspec.structs.force_setattr(self, "lively", UNSET)

        for option, value in SHARED_CLASHES.items():
            if shared and getattr(self, option) == value:
                raise InvalidError(f"piles=shared does not go with {option}={value}")


def fewest_players(rules: Rules) -> int:
    """One pile, played once through, needs no rival."""
    return 1 if rules.lively and rules.piles == "shared" else MIN_PLAYERS


def choose_rules(preset: str = "classic", options: Mapping[str, object] | None = None) -> Rules:
    """A preset with some options changed. Names and values may be text, as people type it."""
    name = _plain(preset).replace("_", "-") if isinstance(preset, str) else None
    if name is None or name not in PRESETS:
        raise InvalidError(f"unknown preset {quoted(preset)}: the presets are {', '.join(PRESETS)}")

    if len(options or {}) > MAX_OPTIONS:
        raise InvalidError(f"too many options: there are only {len(Rules.__annotations__)}")

    chosen = dict(_read_option(*item) for item in (options or {}).items())
    return Rules(**PRESETS[name] | chosen)  # type: ignore[arg-type]


def _read_option(typed_name: str, value: object) -> tuple[str, object]:
    name = _plain(typed_name)
    kinds = Rules.__annotations__
    if name not in kinds:
        raise InvalidError(
            f"unknown option {quoted(typed_name)}: the options are {', '.join(kinds)}"
        )

    try:
        plain = _plain(value) if isinstance(value, str) else value
        return name, msgspec.convert(plain, kinds[name], strict=False)
    except (msgspec.ValidationError, UnicodeError):
        raise InvalidError(f"{name} must be {_allowed(name)}, not {quoted(value)}") from None


def _allowed(name: str) -> str:
    match msgspec.inspect.type_info(Rules.__annotations__[name]):
        case msgspec.inspect.LiteralType(values=values):
            return "one of " + ", ".join(map(str, values))
        case msgspec.inspect.IntType(ge=least, le=most):
            return f"a whole number from {least} to {most}"
        case _:
            return "true or false"


def _plain(text: str) -> str:
    return "_".join(text.lower().split()).replace("-", "_")
