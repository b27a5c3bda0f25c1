"""Judging each press as it arrives: in the race, too soon or too slow. See docs/fair-races.md."""

from collections import deque
from dataclasses import dataclass
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from playsnap.game.cards import Rank
from playsnap.game.claims import check_kind, right_call
from playsnap.game.errors import InvalidError
from playsnap.game.layout import Layout
from playsnap.game.moves import Call
from playsnap.table.messages import SHOWINGS_KEPT, Press
from playsnap.table.views import Miss
from playsnap.words import say

QUICKEST_MS = 120  # nobody sees a match and presses in less
DOUBLE_TAP_MS = 250
SLIPS_ALLOWED = 3  # a seat with more false calls than this against it is tapping blind
QUIET_FLIPS = 6  # and one for each seat, to forget a slip: rarer guesses win under a fair share
HASTE = 5  # a call in this fraction of a card's time comes before anyone could have looked
AHEAD_MS = 3_000  # a time further ahead of our own clock would keep everyone waiting

Ruling: TypeAlias = Literal[
    "right",
    "false",
    "forgiven",  # false, but with nothing to pay
    "blind",  # right, but only by luck
    "too_soon",
    "too_slow",
    "noise",
    "after_noise",
    "repeat",
]


class Showing(Struct, frozen=True):
    number: int
    at: int
    since: int  # the showing in which the oldest standing match appeared, or this one
    matched: frozenset[object]  # the cards that match, and the seats that they lie at
    playing: tuple[int, ...]


@dataclass(slots=True)
class Caller:
    """What the referee remembers of one seat."""

    call: Call | None = None  # in the next race
    spent: int = 0  # the last showing whose call it has used
    noisy: int = 0  # the last showing at which it made a noise
    hushed: int = 0  # the last showing at which everyone was told so
    pressed_at: int | None = None  # roughly, on our clock: it never orders a race
    has_faulted: bool = False  # since the last flip
    slips: int = 0  # false calls that are not yet forgotten
    quiet_flips: int = 0  # since it last slipped, or had a slip forgotten


class Heard(Struct, frozen=True):
    """A press, set beside the table."""

    press: Press
    call: Call | None
    appeared: int | None  # the showing in which the match that it claims appeared
    gone: Showing | None  # or the showing whose match, since won or covered, it may have meant
    earliest: int  # the showing before its own, if that is remembered
    pressed_at: int


class Referee:
    """It lasts from a deal or a resume to the next pause, so no call outlives either."""

    def __init__(self, layout: Layout, is_patient: bool = False) -> None:
        self._is_patient = is_patient  # each card waits for a call, so none may be shut out
        self.showings: deque[Showing] = deque(maxlen=SHOWINGS_KEPT)
        self._layout = layout
        self._callers = [Caller() for _ in range(layout.seats)]
        self._appeared: dict[Rank, int] = {}

    @property
    def calls(self) -> list[Call]:
        """The next race."""
        return [caller.call for caller in self._callers if caller.call]

    def show(self, number: int, flipped: bool, now: int) -> int:
        """Begin a showing. Gives the oldest showing that calls must now be timed from."""
        matches = self._layout.matches
        self._appeared = {m.rank: self._appeared.get(m.rank, number) for m in matches}
        oldest_kept = number - SHOWINGS_KEPT + 1
        since = max(min(self._appeared.values(), default=number), oldest_kept)
        matched = frozenset(part for match in matches for part in (*match.cards, *match.seats))

        before = self.showings[-1] if self.showings else None
        self.showings.append(Showing(number, now, since, matched, self._layout.playing))

        for caller in self._callers:
            caller.call = None
            if flipped:
                self._note_flip(caller)

        # A call that is too slow is still timed, from the match that has just gone.
        return max(before.since, oldest_kept) if before and before.matched else since

    def race_start(self) -> Showing:
        """The showing that the present race is timed from."""
        since = self.showings[-1].since
        return next(showing for showing in self.showings if showing.number >= since)

    def time_to_beat(self) -> int | None:
        """The slowest time that could still win or tie a match, once there is a right call."""
        fastest: dict[Rank, int] = {}
        for call in self.calls:
            for match in self._layout.claimed_by(call):
                fastest[match.rank] = min(call.ms, fastest.get(match.rank, call.ms))
        return max(fastest.values()) + self._layout.rules.tie_ms if fastest else None

    def is_tapping_blind(self, seat: int) -> bool:
        """Such a seat wins nothing. No penalty is enough: some tables have none."""
        return not self._is_patient and self._callers[seat].slips > SLIPS_ALLOWED

    def hear(self, press: Press, handicap_ms: int, now: int, card_ms: int = 0) -> Miss | None:
        """Add a press to the next race, unless it is a repeat or a miss."""
        self._check_clock(press, now)
        if not (heard := self._place(press)):
            return None

        caller = self._callers[press.seat]
        ruling = self._rule(heard, caller)
        self._record(heard, ruling, caller)
        if ruling == "false" and self._is_guess(press.ms[press.showing] + handicap_ms, card_ms):
            caller.slips = SLIPS_ALLOWED + 1
        if heard.call and ruling in ("right", "false"):
            ms = press.ms_since(min(self.race_start().number, press.showing))
            caller.call = replace(heard.call, ms=ms + handicap_ms)

        match ruling:
            case "noise" | "after_noise" if caller.hushed < self.showings[-1].number:
                caller.hushed = self.showings[-1].number
                return Miss(press.seat, "noise")
            case "too_soon":
                return Miss(press.seat, ruling)
            case "blind" if self._layout.rules.bench_flips:  # little ones are not told off
                return Miss(press.seat, "too_soon")
            case "too_slow" if heard.gone:
                return Miss(press.seat, ruling, press.ms_since(heard.gone.since) + handicap_ms)
        return None

    def _is_guess(self, ms: int, card_ms: int) -> bool:
        """On one lively pile a long wait brings a sure match and, among many, enough to win."""
        layout = self._layout
        # On the first two cards it is more likely a slow hand, meant for the last match.
        is_tempting = layout.rules.lively and layout.seats > 2 and len(layout.piles.shared) > 2
        return bool(is_tempting) and ms * HASTE < card_ms

    def _note_flip(self, caller: Caller) -> None:
        caller.quiet_flips = 0 if caller.has_faulted else caller.quiet_flips + 1
        caller.has_faulted = False
        if caller.quiet_flips == QUIET_FLIPS + self._layout.seats:
            caller.slips, caller.quiet_flips = max(caller.slips - 1, 0), 0

    def _check_clock(self, press: Press, now: int) -> None:
        timed = [showing for showing in self.showings if showing.number <= press.showing]
        if any(each.at + press.ms_since(each.number) > now + AHEAD_MS for each in timed):
            raise InvalidError(
                say("fast_clock", "That call was timed by a clock that runs far too fast.")
            )

    def _place(self, press: Press) -> Heard | None:
        """None if it is about no showing that is remembered, or from a seat that is out."""
        layout, latest = self._layout, press.showing
        call = _aim(press, layout)
        recent = [showing for showing in self.showings if showing.number <= latest][-2:]
        if not recent or recent[-1].number != latest:
            return None

        claimed = layout.claimed_by(call) if call else []
        appeared = min((self._appeared[match.rank] for match in claimed), default=None)
        gone = None
        is_waiting = self._is_patient and layout.piles.shared
        if not (claimed or layout.bench[press.seat] or is_waiting):
            standing = self.showings[-1].matched
            gone = next((seen for seen in reversed(recent) if seen.matched - standing), None)

        # One who has just lost their last cards is still told how slow they were.
        if not (layout.may_call(press.seat) or (gone and press.seat in gone.playing)):
            return None

        pressed_at = recent[-1].at + press.ms[latest]
        return Heard(press, call, appeared, gone, recent[0].number, pressed_at)

    def _rule(self, heard: Heard, caller: Caller) -> Ruling:
        """What a press comes to. It changes nothing."""
        is_stray = heard.appeared is None and not heard.gone
        if heard.press.noise and is_stray and not self._layout.rules.strict:
            return "noise"
        if caller.noisy >= heard.earliest:
            return "after_noise"
        if self._is_repeat(heard, caller):
            return "repeat"
        if heard.appeared is not None:
            return self._rule_on_claim(heard.press, heard.appeared)
        if heard.gone:
            return "too_slow"
        # One penalty per flip, or a masher would hold the table up.
        return "false" if heard.call and not caller.has_faulted else "forgiven"

    def _record(self, heard: Heard, ruling: Ruling, caller: Caller) -> None:
        if ruling == "too_soon" and self._is_patient:
            return
        if ruling == "noise":
            caller.noisy = heard.press.showing
        elif ruling not in ("after_noise", "repeat"):
            caller.spent, caller.pressed_at = heard.press.showing, heard.pressed_at

        if ruling in ("too_soon", "blind"):
            caller.spent = self.showings[-1].number
        elif ruling == "false":
            caller.has_faulted = True
            # There is a ceiling, so that whoever starts to look is soon believed again.
            caller.slips = min(caller.slips, SLIPS_ALLOWED) + 1

    def _is_repeat(self, heard: Heard, caller: Caller) -> bool:
        if caller.call or heard.press.showing <= caller.spent:
            return True
        # The second half of a double tap may land on the next showing.
        last = caller.pressed_at
        return last is not None and abs(heard.pressed_at - last) < DOUBLE_TAP_MS

    def _rule_on_claim(self, press: Press, appeared: int) -> Ruling:
        if press.showing < appeared or press.ms_since(appeared) < QUICKEST_MS:
            return "too_soon"
        return "blind" if self.is_tapping_blind(press.seat) else "right"


def _aim(press: Press, layout: Layout) -> Call | None:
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
