"""Settling a race: who takes each match, and what false calls cost."""

from typing import Literal

from msgspec import Struct

from playsnap.game.claims import check_kind
from playsnap.game.errors import IllegalError
from playsnap.game.layout import Layout
from playsnap.game.moves import Call
from playsnap.game.piles import Match


class Snap(Struct, frozen=True):
    """A match of `cards` cards in all. With several `seats` it was a tie, and went to a pool."""

    match: Match
    seats: tuple[int, ...]
    cards: int


class Fault(Struct, frozen=True, omit_defaults=True):
    """A false call, or one from the bench, and what it cost."""

    seat: int
    cost: Literal["pool", "pay", "bench", "nothing"]
    cards: int = 0
    to: tuple[int, ...] = ()
    from_bench: bool = False  # so it may well have been at a real match


class Verdict(Struct, frozen=True):
    """How a race came out. `right` is every call that claimed a match, fastest first."""

    snaps: tuple[Snap, ...]
    right: tuple[Call, ...]
    faults: tuple[Fault, ...]

    def winners(self) -> list[int]:
        """The seat that took each match which was not tied."""
        return [snap.seats[0] for snap in self.snaps if len(snap.seats) == 1]

    def moved_cards(self) -> bool:
        return bool(self.snaps) or any(fault.cards for fault in self.faults)


def settle(layout: Layout, calls: list[Call]) -> Verdict:
    """Judge the calls against one table, then move the cards. The caller sees who is out."""
    _check(layout, calls)
    heard = sorted(
        (call for call in calls if layout.may_call(call.seat)),
        key=lambda call: (call.ms, call.seat),
    )
    claimed = {call: layout.claimed_by(call) for call in heard}
    wronged = {call: _wronged(layout, call) for call in heard if not claimed[call]}

    snaps = [
        _award(layout, match, rivals)
        for match in layout.matches
        if (rivals := [call for call in heard if match in claimed[call]])
    ]
    faults = [_punish(layout, call.seat, payee) for call, payee in wronged.items()]
    return Verdict(tuple(snaps), tuple(call for call in heard if claimed[call]), tuple(faults))


def _check(layout: Layout, calls: list[Call]) -> None:
    if not calls:
        raise IllegalError("calls is empty")

    tops = [pile[-1] for pile in layout.piles.showing()]
    callers = set()
    for call in calls:
        check_kind(call, layout.rules, layout.seats)
        if call.slap is not None and call.slap not in tops:
            raise IllegalError(f"{call.slap} is not on top of any pile")
        if call.seat in callers:
            raise IllegalError(f"seat {call.seat} calls twice")
        callers.add(call.seat)


def _award(layout: Layout, match: Match, rivals: list[Call]) -> Snap:
    seats = [call.seat for call in rivals if call.ms - rivals[0].ms <= layout.rules.tie_ms]
    cards = layout.piles.gather(match)
    if len(seats) > 1:
        layout.piles.pool(cards)
    else:
        layout.piles.give(seats[0], cards)
    return Snap(match, tuple(seats), len(cards))


def _wronged(layout: Layout, call: Call) -> int:
    """The player whom a false call was aimed at."""
    slapped = [seat for seat, pile in enumerate(layout.piles.face_up) if call.slap in pile]
    others = layout.others(call.seat)
    candidates = [*slapped, call.animal, layout.flipper, *others]
    return next((seat for seat in candidates if seat is not None and seat in others), call.seat)


def _punish(layout: Layout, seat: int, wronged: int) -> Fault:
    piles, rules = layout.piles, layout.rules

    from_bench = layout.bench[seat] > 0
    if not from_bench:
        if rules.false_snap == "pool" and piles.face_up[seat]:
            cards, piles.face_up[seat] = piles.face_up[seat], []
            piles.pool(cards)
            if rules.lively:  # where losing those cards costs nothing
                layout.bench[seat] = rules.bench_flips
            return Fault(seat, "pool", len(cards))

        has_to_pay = rules.false_snap in ("pay_each", "pay_one") and layout.others(seat)
        if has_to_pay and piles.counted(seat):
            owed = layout.others(seat) if rules.false_snap == "pay_each" else [wronged]
            paid = owed[: piles.counted(seat)]
            for payee in paid:
                piles.pay(seat, payee)
            return Fault(seat, "pay", len(paid), tuple(paid))

    layout.bench[seat] = rules.bench_flips
    return Fault(seat, "bench" if rules.bench_flips else "nothing", from_bench=from_bench)
