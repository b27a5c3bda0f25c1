"""Where every card lies, and which of them match."""

from dataclasses import dataclass, field

from msgspec import Struct

from playsnap.game.cards import RANKS, Card, Pile, Rank


class Match(Struct, frozen=True, omit_defaults=True):
    """All the piles that show one rank."""

    rank: Rank
    cards: tuple[Card, ...]  # the cards that can be seen to match
    seats: tuple[int, ...] = ()
    shared: bool = False
    pool: bool = False


@dataclass(slots=True)
class Piles:
    """Stocks are kept next card first; the other piles in the order laid, so the last shows."""

    stocks: list[Pile]
    face_up: list[Pile]
    shared: Pile = field(default_factory=list)
    pools: dict[Rank, Pile] = field(default_factory=dict)
    won: list[Pile] = field(default_factory=list)  # only in a lively game, where they are put aside

    def held(self, seat: int) -> int:
        return len(self.stocks[seat]) + len(self.face_up[seat])

    def counted(self, seat: int) -> int:
        """The cards that would count for a seat."""
        return len(self.won[seat]) if self.won else self.held(seat)

    def give(self, seat: int, cards: Pile) -> None:
        (self.won or self.stocks)[seat].extend(cards)

    def pay(self, seat: int, payee: int) -> None:
        self.give(payee, [self.won[seat].pop() if self.won else self.draw(seat)])

    def hand(self, seat: int) -> Pile:
        return self.stocks[seat] + self.face_up[seat]

    def pools_by_rank(self) -> list[Pile]:
        return [self.pools[rank] for rank in sorted(self.pools, key=RANKS.index)]

    def showing(self) -> list[Pile]:
        """The piles that show a card, in the order in which a winner takes them."""
        return [pile for pile in (*self.pools_by_rank(), self.shared, *self.face_up) if pile]

    def matches(self) -> tuple[Match, ...]:
        """The matches that stand, ace first."""
        cards = [pile[-1] for pile in (*self.pools.values(), *self.face_up) if pile]
        top = self.shared[-1:]
        beneath = [card for card in self.shared[-2:-1] if card[0] == top[0][0]]
        cards += beneath + top

        ranks = [card[0] for card in cards]
        if len(set(ranks)) == len(ranks):
            return ()

        return tuple(
            Match(
                rank,
                tuple(card for card in cards if card[0] == rank),
                tuple(s for s, pile in enumerate(self.face_up) if pile and pile[-1][0] == rank),
                shared=any(card[0] == rank for card in top),
                pool=rank in self.pools,
            )
            for rank in RANKS
            if ranks.count(rank) > 1
        )

    def draw(self, seat: int) -> Card:
        """The seat's next card. Its face-up pile is turned over now, if need be, and not before."""
        if not self.stocks[seat]:
            self.stocks[seat], self.face_up[seat] = self.face_up[seat], []
        return self.stocks[seat].pop(0)

    def gather(self, match: Match) -> Pile:
        """Lift a match's piles off the table."""
        cards = self.pools.pop(match.rank, [])
        for pile in [self.shared] if match.shared else [self.face_up[s] for s in match.seats]:
            cards += pile
            pile.clear()
        return cards

    def pool(self, cards: Pile) -> None:
        """Put cards in the middle, on the pool that shows their rank if there is one."""
        self.pools.setdefault(cards[-1][0], []).extend(cards)

    def sweep(self, seat: int) -> None:
        """Put all that is face up under one stock."""
        for pile in self.showing():
            self.stocks[seat] += pile
            pile.clear()
        self.pools.clear()

    def could_match(self) -> bool:
        """Whether some rank is held by two players, or by a player and the top of a pool."""
        holders = dict.fromkeys(self.pools, -1)
        for seat, stock in enumerate(self.stocks):
            for card in stock + self.face_up[seat]:
                if holders.setdefault(card[0], seat) != seat:
                    return True
        return False
