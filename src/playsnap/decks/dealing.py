"""Making a pack from a deck. A group is a rank, and the suit picks the face."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from playsnap.decks.deck import Deck
from playsnap.decks.recipes import all_groups, four_cards
from playsnap.game.cards import RANKS, SUITS, Card, Faces

SHORT_PACK_RANKS = 6
FEWEST_TO_PRACTISE = 4  # with fewer kinds, nearly every card would be a match


def fresh_pack(
    deck: Deck | None, is_short: bool, is_lively: bool, last: Faces, random: Random
) -> tuple[str, Faces]:
    """Its ranks, and their faces. Groups that were not in the last game come first."""
    ranks = RANKS[:SHORT_PACK_RANKS] if is_short else RANKS
    if not deck:
        return ranks, ()

    seen = {face for faces in last for face in faces}
    whole = all_groups(deck.recipe) if deck.recipe else deck.groups
    groups = random.sample(whole, len(whole))
    groups.sort(key=lambda group: not seen.isdisjoint(group))
    faces = tuple(
        four_cards(group, is_lively, random)
        if deck.recipe
        else four_of(random.sample(group, len(group)))
        for group in groups[: len(ranks)]
    )
    return ranks[: len(faces)], faces


def practice_pack(wanted: str, cards: Sequence[Card], last: Faces) -> tuple[str, Faces]:
    """Some ranks of the last game again, with others to make up a game if need be."""
    dealt = list(dict.fromkeys(card[0] for card in cards))
    dealt.sort(key=lambda rank: rank not in wanted)
    ranks = dealt[: max(sum(rank in wanted for rank in dealt), FEWEST_TO_PRACTISE)]
    if not last:
        return "".join(ranks), ()
    return RANKS[: len(ranks)], tuple(last[RANKS.index(rank)] for rank in ranks)


def four_of(group: Sequence[str]) -> tuple[str, ...]:
    return tuple(islice(cycle(group), len(SUITS)))
