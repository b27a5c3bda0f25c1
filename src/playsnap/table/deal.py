"""The next game at a table: who is in it, who deals, and which cards."""

from random import Random

import msgspec

from playsnap.decks.dealing import fresh_pack, practice_pack
from playsnap.game.cards import PACK, shuffled
from playsnap.game.errors import IllegalError
from playsnap.game.record import FORMAT_WITH_FACES, PLAIN_FORMAT, Record
from playsnap.game.rules import MIN_PLAYERS
from playsnap.table.seating import Seating


def next_game(seating: Seating, last: Record | None, practise: str, random: Random) -> Record:
    """From the lobby the chosen player deals; after a game, the deal passes left."""
    players = seating.staying()
    if len(players) < MIN_PLAYERS:
        raise IllegalError(f"Snap needs at least {MIN_PLAYERS} players.")

    dealer = seating.first_to_deal()
    if last:
        left = last.opening().dealer + 1
        dealer = next(p for p in seating.players[left:] + seating.players if not p.leaving)

    last_faces = (last and last.faces) or ()
    if last and practise:
        ranks, faces = practice_pack(practise, last.deck.split(), last_faces)
    else:
        ranks, faces = fresh_pack(seating.deck, seating.short_pack, last_faces, random)

    return Record(
        format=FORMAT_WITH_FACES if faces else PLAIN_FORMAT,
        players=tuple(player.record_name for player in players),
        rules=msgspec.to_builtins(seating.rules),
        dealer=players.index(dealer),
        faces=faces or msgspec.UNSET,
        deck=shuffled([card for card in PACK if card[0] in ranks], random),
    )
