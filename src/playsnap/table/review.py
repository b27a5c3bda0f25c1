"""What a finished game has to teach: the pairs that went uncalled, and those taken for a match."""

from typing import TypeAlias

from playsnap.game.cards import Card, Rank
from playsnap.game.layout import Layout
from playsnap.game.moves import Call, Move, Race
from playsnap.game.race import Verdict

Pair: TypeAlias = tuple[Card, Card]


class Review:
    """It is shown each move once that is made. It keeps one pair for each rank, or two ranks."""

    def __init__(self, layout: Layout) -> None:
        self.uncalled: dict[Rank, Pair] = {}
        self.mistaken: list[dict[frozenset[Rank], Pair]] = [{} for _ in range(layout.seats)]
        self._layout = layout
        self._look()

    def see(self, move: Move, verdict: Verdict | None, is_called_late: bool) -> None:
        """A late call is for the match that went with this move."""
        if move == "flip" and not is_called_late:
            standing = [match.rank for match in self._layout.matches]
            for match in self._matches:
                if match.rank not in standing:
                    self.uncalled.setdefault(match.rank, (match.cards[0], match.cards[1]))

        if isinstance(move, Race) and verdict and not self._matches:
            at_fault = [fault.seat for fault in verdict.faults]
            for call in move.calls:
                if call.seat in at_fault and (pair := self._meant_by(call)):
                    self.mistaken[call.seat].setdefault(frozenset(card[0] for card in pair), pair)
        self._look()

    def _look(self) -> None:
        piles = self._layout.piles
        self._matches = self._layout.matches
        self._own = [pile[-1] if pile else None for pile in piles.face_up]
        self._cards = piles.shared[-2:] or [pile[-1] for pile in piles.showing()]

    def _meant_by(self, call: Call) -> Pair | None:
        """Among three cards or more, only naming an animal shows which two."""
        cards = self._cards
        if call.animal not in (None, call.seat):
            named = [
                card for seat, card in enumerate(self._own) if seat in (call.seat, call.animal)
            ]
            cards = [card for card in named if card]
        return (cards[0], cards[1]) if len(cards) == 2 else None
