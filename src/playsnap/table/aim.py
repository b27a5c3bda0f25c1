"""Turning a press into one of the game's calls."""

from playsnap.game.claims import check_kind, right_call
from playsnap.game.layout import Layout
from playsnap.game.moves import Call
from playsnap.table.messages import Press


def aim(press: Press, layout: Layout) -> Call | None:
    """The call, as yet with no time. None for a slap where there is no pile."""
    seat, rules = press.seat, layout.rules

    if rules.strict and rules.call == "shout" and (press.slap or press.noise):
        return Call(seat, 0)

    if (press.say, press.slap, press.animal) != (None, None, None):
        call = Call(seat, 0, press.say, press.slap, press.animal)
        check_kind(call, rules, layout.seats)
        if not call.slap:
            return call
        # The pile may have been flipped on since the hand came down.
        hit = [pile for pile in layout.piles.showing() if call.slap in pile]
    else:
        for match in layout.matches:
            if (right := right_call(seat, 0, match, rules)) and layout.claimed_by(right):
                return right
        if rules.call != "slap":
            return Call(seat, 0, say="pool" if rules.call == "animal" else None)
        hit = layout.piles.showing()

    return Call(seat, 0, slap=hit[0][-1]) if hit else None
