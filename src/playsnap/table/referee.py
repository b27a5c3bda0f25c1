"""Judging each call as it arrives: in the race, too soon or too slow. See docs/fair-races.md."""

from collections import deque

from msgspec import Struct

from playsnap.game import moves
from playsnap.game.cards import Rank
from playsnap.game.claims import check_kind, right_call
from playsnap.game.position import Position
from playsnap.table.messages import SHOWINGS_KEPT, Call
from playsnap.table.views import Miss

QUICKEST_MS = 120  # nobody sees a match and presses in less
DOUBLE_TAP_MS = 250
BLIND_FAULTS = 2  # false calls, with no flip let pass, that show a seat to be pressing blind
CLOCK_SLACK_MS = 100  # a page stamps the start of a frame, which can be before the card was sent


class Showing(Struct, gc=False):
    number: int
    at: int
    since: int  # the showing in which the oldest standing match appeared, or this one
    matched: set[object]  # the cards that match, and the seats that they lie at


class Referee:
    """It lasts from a deal or a resume to the next pause, so no call outlives either."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.showings: deque[Showing] = deque(maxlen=SHOWINGS_KEPT)
        self.calls: dict[int, moves.Call] = {}  # the next race, by seat
        self._appeared: dict[Rank, int] = {}
        self._spent = [0] * position.seats  # the last showing whose call each seat has used
        self._noisy = [0] * position.seats  # the last showing at which each made a noise
        self._pressed_at: dict[int, int] = {}  # roughly, on our clock: it never orders a race
        self._faulted: set[int] = set()  # since the last flip
        self._blind: dict[int, int] = {}  # each seat's false calls since it last let a flip pass
        self._last_flip = 0

    def show(self, number: int, flipped: bool, now: int) -> int:
        """Begin a showing. Gives the oldest showing that calls must now be timed from."""
        matches = self.position.matches
        self._appeared = {m.rank: self._appeared.get(m.rank, number) for m in matches}
        oldest_kept = number - SHOWINGS_KEPT + 1
        since = max(min(self._appeared.values(), default=number), oldest_kept)
        matched = {part for match in matches for part in (*match.cards, *match.seats)}

        before = self.showings[-1] if self.showings else None
        self.showings.append(Showing(number, now, since, matched))
        self.calls = {}
        if flipped:
            self._faulted.clear()
            pressed = [seat for seat in self._blind if self._spent[seat] >= self._last_flip]
            self._blind, self._last_flip = {seat: self._blind[seat] for seat in pressed}, number
        # A call that is too slow is still timed, from the match that has just gone.
        return max(before.since, oldest_kept) if before and before.matched else since

    def race_start(self) -> Showing:
        """The showing that the present race is timed from."""
        since = self.showings[-1].since
        return next(showing for showing in self.showings if showing.number >= since)

    def time_to_beat(self) -> int | None:
        """The slowest time that could still win or tie a match, once there is a right call."""
        fastest: dict[Rank, int] = {}
        for call in self.calls.values():
            for match in self.position.claimed_by(call):
                fastest[match.rank] = min(call.ms, fastest.get(match.rank, call.ms))
        return max(fastest.values()) + self.position.rules.tie_ms if fastest else None

    def hear(self, heard: Call, handicap_ms: int, now: int) -> Miss | None:
        """Add a call to the next race, unless it is a repeat or a miss."""
        seat, latest, position = heard.seat, heard.showing, self.position
        call = self._aim(heard)
        recent = [showing for showing in self.showings if showing.number <= latest][-2:]
        if not recent or recent[-1].number != latest or not position.may_call(seat):
            return None

        claimed = position.claimed_by(call) if call else []
        gone = None if claimed else self._match_gone(recent)
        is_late = gone and not position.bench[seat]
        if heard.noise and not (position.rules.strict or claimed or is_late):
            self._noisy[seat] = latest
            return Miss(seat, "noise")
        if self._noisy[seat] >= recent[0].number:
            return Miss(seat, "noise")

        if not self._spend_call(heard, recent):
            return None

        if claimed:
            if self._is_guess(heard, min(self._appeared[match.rank] for match in claimed)):
                self._spent[seat] = self.showings[-1].number
                return Miss(seat, "too_soon")
        elif gone and is_late:
            return Miss(seat, "too_slow", heard.ms_since(gone.since) + handicap_ms)
        elif seat in self._faulted:
            return None  # one penalty per flip, or a masher would hold the table up

        if call:
            start = self.race_start()
            # No honest clock is ahead of ours, and one that lies must not keep everyone waiting.
            longest_ms = now - start.at + CLOCK_SLACK_MS
            ms = min(heard.ms_since(min(start.number, latest)), longest_ms)
            self.calls[seat] = moves.Call(seat, ms + handicap_ms, call.say, call.slap, call.animal)
            if not claimed:
                self._faulted.add(seat)
                self._blind[seat] = self._blind.get(seat, 0) + 1
        return None

    def _is_guess(self, heard: Call, appeared: int) -> bool:
        # A seat that presses blind wins nothing until it lets a flip pass. The bench is not enough,
        # as in speed rounds there is always a card to pay with instead.
        if self.position.rules.bench_flips and self._blind.get(heard.seat, 0) >= BLIND_FAULTS:
            return True
        return heard.showing < appeared or heard.ms_since(appeared) < QUICKEST_MS

    def _spend_call(self, heard: Call, recent: list[Showing]) -> bool:
        """Use up the seat's one call for a showing, if it still has it."""
        seat = heard.seat
        if heard.showing <= self._spent[seat] or seat in self.calls:
            return False

        # The second half of a double tap may land on the next showing.
        pressed_at = recent[-1].at + heard.ms[heard.showing]
        if seat in self._pressed_at and abs(pressed_at - self._pressed_at[seat]) < DOUBLE_TAP_MS:
            return False

        self._spent[seat], self._pressed_at[seat] = heard.showing, pressed_at
        return True

    def _match_gone(self, recent: list[Showing]) -> Showing | None:
        """The showing whose match, since won or covered, the caller may have meant."""
        standing = self.showings[-1].matched
        return next((showing for showing in reversed(recent) if showing.matched - standing), None)

    def _aim(self, heard: Call) -> moves.Call | None:
        """The call in the game's terms; None for a slap where there is no pile."""
        seat, position, rules = heard.seat, self.position, self.position.rules

        if rules.strict and rules.call == "shout" and (heard.slap or heard.noise):
            return moves.Call(seat, 0)

        if (heard.say, heard.slap, heard.animal) != (None, None, None):
            call = moves.Call(seat, 0, heard.say, heard.slap, heard.animal)
            check_kind(call, rules, position.seats)
            if not call.slap:
                return call
            # The pile may have been flipped on since the hand came down.
            hit = [pile for pile in position.piles.showing() if call.slap in pile]
        else:
            for match in position.matches:
                if (right := right_call(seat, 0, match, rules)) and position.claimed_by(right):
                    return right
            if rules.call != "slap":
                return moves.Call(seat, 0, say="pool" if rules.call == "animal" else None)
            hit = position.piles.showing()

        return moves.Call(seat, 0, slap=hit[0][-1]) if hit else None
