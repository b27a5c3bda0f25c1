"""The next game at a table: who is in it, who deals, and which cards."""

from random import Random

import msgspec

from playsnap.decks.dealing import fresh_pack, practice_pack
from playsnap.game.arranging import FEWER_FLIPS, FLIPS, arranged
from playsnap.game.cards import PACK, shuffled
from playsnap.game.errors import IllegalError
from playsnap.game.record import FORMAT_WITH_FACES, PLAIN_FORMAT, Record
from playsnap.game.rules import MIN_PLAYERS
from playsnap.table.choices import Choices
from playsnap.table.seating import Seating
from playsnap.words import say

CLOCK_FLIPS = 130  # more than fit in its minute


def can_deal(seating: Seating, choices: Choices) -> bool:
    return len(seating.staying()) >= (1 if choices.is_alone else MIN_PLAYERS)


def check_enough(seating: Seating, choices: Choices) -> None:
    if not can_deal(seating, choices):
        raise IllegalError(
            say("too_few", "Snap needs at least {least} players.", least=MIN_PLAYERS)
        )


def next_game(
    seating: Seating, choices: Choices, last: Record | None, practise: str, random: Random
) -> Record:
    """From the lobby the chosen player deals; after a game, the deal passes left."""
    check_enough(seating, choices)
    players, dealer = seating.staying(), seating.dealer(choices.first_dealer)
    if last:
        left = last.opening().dealer + 1
        dealer = next(p for p in seating.players[left:] + seating.players if not p.leaving)

    last_faces = (last and last.faces) or ()
    if last and practise:
        ranks, faces = practice_pack(practise, last.deck.split(), last_faces)
    else:
        is_lively = bool(choices.rules.lively)
        has_few_ranks = choices.short_pack and not is_lively
        ranks, faces = fresh_pack(choices.deck, has_few_ranks, is_lively, last_faces, random)

    if choices.rules.lively:
        deck = arranged(ranks, len(players), choices.rules, random, lively_flips(choices))
    else:
        deck = shuffled([card for card in PACK if card[0] in ranks], random)

    return Record(
        format=FORMAT_WITH_FACES if faces else PLAIN_FORMAT,
        players=tuple(player.record_name for player in players),
        rules=msgspec.to_builtins(choices.rules),
        dealer=players.index(dealer),
        faces=faces or msgspec.UNSET,
        deck=deck,
    )


def lively_flips(choices: Choices) -> int:
    if choices.kind == "beat_clock":
        return CLOCK_FLIPS
    return FEWER_FLIPS if choices.short_pack else FLIPS
