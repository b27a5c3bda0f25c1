"""What an arranged pack promises, for every table and every size of deck."""

import hashlib
import json
from collections import Counter
from random import Random

import msgspec
import pytest

import playsnap
from harness.games import anyones_call, shares_by_seat
from playsnap import Call, SnapError
from playsnap.game.arranging import FEWER_FLIPS, FLIPS, arranged
from playsnap.game.cards import RANKS
from playsnap.game.claims import right_call
from playsnap.game.moves import Race
from playsnap.game.record import Record
from playsnap.game.rules import PRESETS, choose_rules

ways = pytest.mark.parametrize("way", ["classic", "single-pile", "slap", "speed", "animal"])


def deals(way, random, sizes=range(2, 14), **options):
    rules = choose_rules(way, {"lively": True} | options)
    for seats in range(2, 9):
        for size in sizes:
            deck = arranged(RANKS[:size], seats, rules, random, random.choice([FLIPS, FEWER_FLIPS]))
            players, dealer = tuple("ABCDEFGH"[:seats]), random.randrange(seats)
            yield Record(
                players=players, rules=msgspec.to_builtins(rules), dealer=dealer, deck=deck
            )


def play(record, calls_at):
    """Gives the end, the moves, and the flips that each match took to show."""
    position, moves, waits = record.opening(), [], [0]
    while not position.winners:
        moves.append(position.due_move(Random()))
        position.play(moves[-1])
        waits[-1] += moves[-1] == "flip"
        if position.matches and not position.winners:
            waits.append(0)

        while not position.winners and (calls := calls_at(position)):
            moves.append(Race(calls))
            position.play(moves[-1])
        assert not position.out
    return position, moves, waits


@ways
def test_those_who_call_every_match_get_six_races_and_no_wait_over_twelve(way):
    random = Random(way)
    for record in deals(way, random):
        end, moves, waits = play(record, lambda now: now.matches and [anyones_call(now, random)])

        assert sum(isinstance(move, Race) for move in moves) >= 6
        assert max(waits) <= 12
        assert not any(end.piles.stocks)


@ways
@pytest.mark.parametrize("penalty", [{}, {"false_snap": "pay_one"}])
def test_misses_ties_and_penalties_dry_nothing_up_and_lose_no_card(way, penalty):
    random = Random(way)

    def carelessly(now):
        luck, seats = random.random(), range(now.seats)
        if now.matches and luck < 0.6:
            right = [call for s in seats if (call := right_call(s, 400, now.matches[0], now.rules))]
            return random.sample(right, 2 if luck < 0.2 else 1)
        if now.matches or luck > 0.1 or not (piles := now.piles.showing()):
            return []
        aim = {"slap": piles[0][-1]} if way == "slap" else {"say": "pool"}
        return [Call(random.choice(seats), 400, **aim)]

    for record in deals(way, random, sizes=[2, 3, 6, 13], **penalty):
        end, moves, waits = play(record, carelessly)

        assert len(waits) > 6
        assert max(waits) <= 12
        cards = [card for pile in end.piles.won + end.piles.showing() for card in pile]
        assert sorted(cards) == sorted(record.deck.split())

        game = playsnap.replay(msgspec.json.encode(msgspec.structs.replace(record, moves=moves)))
        assert game.winners == list(end.winners)
        assert [pile.split() for pile in game.position()["won"]] == end.piles.won


@pytest.mark.parametrize("way", ["classic", "single-pile"])
def test_pools_that_take_cards_early_make_no_wait_longer(way):
    def all_tie(now):
        return now.matches and [Call(0, 400), Call(1, 400 + 500 * now.matches[0].pool)]

    for record in deals(way, Random(1), sizes=[9, 13] * 8):
        assert max(play(record, all_tie)[2]) <= 12


def test_with_animals_every_seat_gets_its_races():
    shares = shares_by_seat(choose_rules("animal", {"lively": True}), seats=4, games=200)

    assert shares == pytest.approx([0.25] * 4, abs=0.09)


def test_all_flipping_together_the_pair_falls_on_any_seats():
    rules, random, matched = choose_rules("speed", {"lively": True}), Random(1), Counter()
    for _ in range(200):
        ranks = [card[0] for card in arranged(RANKS, 4, rules, random).split()]
        for row in (ranks[start : start + 4] for start in range(0, len(ranks), 4)):
            matched.update(seat for seat, rank in enumerate(row) if row.count(rank) > 1)

    assert min(matched[seat] for seat in range(4)) > 0.9 * max(matched.values())


def lively(deck, *moves, players=("Ada", "Ben"), **rules):
    record = {"players": players, "rules": {"lively": True} | rules, "deck": deck, "moves": moves}
    return playsnap.replay(json.dumps(record))


def call(seat):
    return {"calls": [{"seat": seat, "ms": 400}]}


def test_only_cards_that_were_won_count_and_penalties_come_out_of_them():
    moves = "flip", "flip", call(0), "flip", call(0), "flip"
    game = lively("8H 8H2 2C 3C", *moves, false_snap="pay_one")
    assert game.position()["won"] == ["8H", "8H2"]

    game.flip()
    assert game.winners == [0, 1]


def test_losing_a_pile_that_would_not_have_counted_is_not_the_whole_penalty():
    position = lively("8H 2C 3C 4C", "flip", call(0)).position()

    assert (position["pools"], position["benched"]) == (["8H"], [0])


@pytest.mark.parametrize("penalty", ["pay_each", "pay_one"])
def test_one_player_needs_one_pile_and_has_nobody_to_pay(penalty):
    moves = "flip", "flip", call(0), "flip", call(0)
    game = lively("8H 8S 2C", *moves, players=["Ada"], piles="shared", false_snap=penalty)
    assert (game.position()["won"], game.position()["benched"]) == (["8H 8S"], [0])

    with pytest.raises(SnapError, match="2 to 8 players"):
        lively("8H 8S", players=["Ada"])


def test_only_a_lively_game_has_a_second_pack():
    with pytest.raises(SnapError, match="8H2 is from another pack"):
        lively("8H 8H2", lively=False)


def test_a_seed_gives_one_arranged_pack():
    first, again, other = (playsnap.deal(["A", "B"], "lively", seed=n).record() for n in (1, 1, 2))

    assert first == again != other
    assert len(json.loads(first)["deck"].split()) == FLIPS


def test_the_other_presets_are_dealt_and_written_as_they_were_released():
    written = hashlib.sha256()
    for preset in [name for name in PRESETS if name != "lively"]:
        for seed in (1, 2):
            game = playsnap.deal(["Ada", "Ben", "Cy"], preset, seed=seed, stall_flips=20)
            while not game.winners:
                game.flip()
            written.update(f"{game.record()}{game.position()}".encode())

    assert written.hexdigest() == "1d55d9738b676ac7fb3568da7459f73eb5497dfec32ce9152103e8fd86e8671b"
