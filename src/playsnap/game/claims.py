"""What a call lays claim to, at each kind of table."""

from collections.abc import Iterable

from playsnap.game.errors import IllegalError
from playsnap.game.moves import Call
from playsnap.game.piles import Match
from playsnap.game.rules import Rules

WANTED = {
    "shout": 'say "snap" or "pool"',
    "slap": "slap a pile",
    "animal": 'name an animal or say "pool"',
}


def check_kind(call: Call, rules: Rules, seats: int) -> None:
    """Refuse a call that could never be made at this table."""
    for seat in (call.seat, call.animal):
        if seat is not None and not 0 <= seat < seats:
            raise IllegalError(f"there is no seat {seat}: the seats are 0 to {seats - 1}")

    fits = {
        "shout": call.slap is None and call.animal is None,
        "slap": call.slap is not None,
        "animal": call.animal is not None or call.say == "pool",
    }
    if not fits[rules.call]:
        raise IllegalError(f"the wrong kind of call: at this table, {WANTED[rules.call]}")


def open_matches(
    matches: Iterable[Match], rules: Rules, is_benched: bool, is_out: bool
) -> list[Match] | None:
    """Those that a seat may claim. None if it could claim nothing, whatever showed."""
    if is_benched or (is_out and not rules.mercy):
        return None
    return [match for match in matches if match.pool or not is_out]


def claims(call: Call, match: Match, rules: Rules) -> bool:
    """Whether this is a right call for this match."""
    if call.slap is not None:
        return call.slap in match.cards
    if call.animal is not None:
        return call.animal != call.seat and {call.seat, call.animal} <= set(match.seats)
    if rules.call == "shout" and not rules.strict:
        return True
    if call.say == "pool":
        return match.pool
    return len(match.cards) - match.pool > 1


def right_call(seat: int, ms: int, match: Match, rules: Rules) -> Call | None:
    """The call with which a seat can claim a match, if there is one."""
    if rules.call == "slap":
        return Call(seat, ms, slap=match.cards[-1])
    if match.pool:
        return Call(seat, ms, say="pool")
    if rules.call == "shout":
        return Call(seat, ms)
    if seat in match.seats:
        return Call(seat, ms, animal=next(other for other in match.seats if other != seat))
    return None
