"""Cards. A card is its rank and then its suit, such as "8H", or "8H2" from a second pack."""

import re
from random import Random
from typing import TypeAlias

from playsnap.game.errors import InvalidError
from playsnap.game.quoting import quoted

Card: TypeAlias = str
Rank: TypeAlias = str
Pile: TypeAlias = list[Card]
Faces: TypeAlias = tuple[tuple[str, ...], ...]  # what a deck's cards show: by rank, then by suit

RANKS = "A23456789TJQK"
SUITS = "CDHS"
PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)
CARD = re.compile(f"[{RANKS}][{SUITS}]([2-9]|[1-9][0-9])?")

# Phones put an emoji selector after a suit symbol.
SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def read_card(text: object) -> Card:
    """Read a card as people write it: "TH", "10h" or "10♥"."""
    typed = text if isinstance(text, str) else ""
    card = typed.strip().upper().translate(SUIT_LETTERS)
    card = f"T{card[2:]}" if card.startswith("10") else card
    if not CARD.fullmatch(card):
        raise InvalidError(f"{quoted(text)} is not a card: write a rank and a suit, such as 8H")
    return card


def read_pile(text: str) -> Pile:
    """Read distinct cards, with spaces between them."""
    pile: dict[Card, None] = {}
    for card in map(read_card, text.split()):
        if card in pile:
            raise InvalidError(f"{card} appears twice")
        pile[card] = None
    return list(pile)


def shuffled(cards: Pile | tuple[Card, ...], random: Random) -> str:
    """The cards in a new order, written as a record writes them."""
    return " ".join(random.sample(cards, len(cards)))
