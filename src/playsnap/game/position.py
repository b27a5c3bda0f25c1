"""A game of Snap at one moment, and the moves that take it to the next."""

from random import Random
from typing import Literal

from playsnap.game.cards import PACK, Pile, read_pile, shuffled
from playsnap.game.errors import IllegalError, InvalidError
from playsnap.game.layout import Layout
from playsnap.game.moves import Move, Race, Shuffle
from playsnap.game.piles import Piles
from playsnap.game.race import Verdict, settle
from playsnap.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules, fewest_players


class Position(Layout):
    """It keeps no history, so a long game takes no more memory than a short one."""

    def __init__(self, seats: int, rules: Rules, deck: Pile, dealer: int) -> None:
        if not fewest_players(rules) <= seats <= MAX_PLAYERS:
            raise InvalidError(f"Snap is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {seats}")
        if not 0 <= dealer < seats:
            raise InvalidError(f"the dealer must be a seat from 0 to {seats - 1}, not {dealer}")
        if len(deck) < seats:
            raise InvalidError("the deck needs at least one card for each player")
        if not rules.lively and (extra := [card for card in deck if card not in PACK]):
            raise InvalidError(f"{extra[0]} is from another pack, which only a lively game has")

        stocks = [deck[(seat - dealer - 1) % seats :: seats] for seat in range(seats)]
        won: list[Pile] = [[] for _ in stocks if rules.lively]
        super().__init__(rules, Piles(stocks, face_up=[[] for _ in stocks], won=won))
        self.dealer = dealer
        self.stalled_flips = 0
        self.stall_shuffled = False
        self.winners: tuple[int, ...] = ()
        self._could_match = self.piles.could_match()  # only a race changes who holds what

    @property
    def turn(self) -> int | None:
        """Who flips next: nobody once the game is over, or where all flip together."""
        if self.winners or self.rules.flips == "together":
            return None
        last = self.dealer if self.flipper is None else self.flipper
        for step in range(1, self.seats):
            if self._can_flip(seat := (last + step) % self.seats):
                return seat
        return last

    @property
    def is_hopeless(self) -> bool:
        """Whether no match can ever come."""
        return self.rules.piles == "own" and not self._could_match

    @property
    def due(self) -> Literal["flip", "shuffle", "count"]:
        """What comes next if nobody calls."""
        limit = self.rules.stall_flips
        if self.rules.lively:
            return "flip" if any(self.piles.stocks) else "count"
        if not limit:
            return "flip"
        if self.stalled_flips >= 2 * limit or self.is_hopeless:
            return "count"
        return "shuffle" if self.stalled_flips >= limit and not self.stall_shuffled else "flip"

    @property
    def flippers(self) -> tuple[int, ...]:
        """Those who turn a card at the next flip."""
        turn = self.turn
        return tuple(filter(self._can_flip, self.playing)) if turn is None else (turn,)

    def due_move(self, random: Random) -> Move:
        """The move that is due, ready to play."""
        if (due := self.due) != "shuffle":
            return due
        return Shuffle([shuffled(self.piles.hand(seat), random) for seat in range(self.seats)])

    def play(self, move: Move) -> Verdict | None:
        """Make a move, or raise a SnapError and change nothing. A race gives its verdict."""
        if self.winners:
            raise IllegalError("the game is over")

        verdict = None
        match move:
            case "flip":
                self._flip()
            case "count":
                self._count()
            case Shuffle(stocks):
                self._shuffle([read_pile(stock) for stock in stocks])
            case Race(calls):
                verdict = settle(self, calls)
                self._could_match = bool(self.rules.lively) or self.piles.could_match()
                if verdict.snaps:
                    self.stalled_flips, self.stall_shuffled = 0, False

        self._see_who_is_out()
        return verdict

    def _can_flip(self, seat: int) -> bool:
        return bool(self.piles.stocks[seat] if self.rules.lively else self.piles.held(seat))

    def _flip(self) -> None:
        if (due := self.due) != "flip":
            raise IllegalError(f"a {due} is due, not a flip")

        piles = self.piles
        flippers, self.flipper = self.flippers, self.turn
        for seat in flippers:
            card = piles.draw(seat)
            (piles.shared if self.rules.piles == "shared" else piles.face_up[seat]).append(card)

        self.stalled_flips += 1
        self.bench = [flips and flips - 1 for flips in self.bench]

    def _shuffle(self, stocks: list[Pile]) -> None:
        if self.due != "shuffle":
            raise IllegalError("no shuffle is due")
        hands = [sorted(self.piles.hand(seat)) for seat in range(self.seats)]
        if [sorted(stock) for stock in stocks] != hands:
            raise IllegalError("a shuffle must give every seat just the cards that it holds")

        self.piles.stocks = stocks
        self.piles.face_up = [[] for _ in stocks]
        self.stall_shuffled = True

    def _count(self) -> None:
        held = [self.piles.counted(seat) for seat in range(self.seats)]
        self.winners = tuple(seat for seat, cards in enumerate(held) if cards == max(held))

    def _see_who_is_out(self) -> None:
        self.matches = self.piles.matches()
        if self.rules.lively:  # nobody ever is
            return

        spared = self.flipper if self.rules.piles == "shared" and self.matches else None
        were_playing = self.playing
        self.playing = tuple(s for s in range(self.seats) if self.piles.held(s) or s == spared)

        if len(self.playing) < 2:
            self.winners = self.playing or were_playing
        if len(self.playing) == 1:
            self.piles.sweep(self.playing[0])
            self.matches = ()
