"""All that a race is judged against: the piles, and who may claim them."""

from playsnap.game.claims import claims, open_matches
from playsnap.game.moves import Call
from playsnap.game.piles import Match, Piles
from playsnap.game.rules import Rules


class Layout:
    def __init__(self, rules: Rules, piles: Piles) -> None:
        self.rules = rules
        self.piles = piles
        self.seats = len(piles.stocks)
        self.matches: tuple[Match, ...] = ()
        self.playing = tuple(range(self.seats))  # the seats that are not out
        self.bench = [0] * self.seats  # the flips that each seat has still to sit out
        self.flipper: int | None = None  # who flipped last

    @property
    def out(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.seats) if seat not in self.playing)

    def others(self, seat: int) -> list[int]:
        """The other players who are in, clockwise from a seat."""
        rest = [other for other in self.playing if other != seat]
        return sorted(rest, key=lambda other: (other - seat) % self.seats)

    def may_call(self, seat: int) -> bool:
        return self.rules.mercy or seat in self.playing

    def claimed_by(self, call: Call) -> list[Match]:
        """The standing matches that a call would claim."""
        is_benched, is_out = self.bench[call.seat] > 0, call.seat not in self.playing
        matches = open_matches(self.matches, self.rules, is_benched, is_out) or []
        return [match for match in matches if claims(call, match, self.rules)]
