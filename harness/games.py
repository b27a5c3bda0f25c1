"""Many seeded games, summed up."""

from random import Random
from statistics import median
from typing import Any

from playsnap.game.arranging import arranged
from playsnap.game.cards import PACK, RANKS
from playsnap.game.claims import right_call
from playsnap.game.moves import Call, Race
from playsnap.game.position import Position
from playsnap.game.rules import Rules
from playsnap.simulation.figures import Figures, figures_of
from playsnap.simulation.games import Lineup, Seat, play_games, play_out, set_up
from playsnap.table.characters import FIRST_OPPONENT
from playsnap.table.scores import scores_of

# Guesses at real hands. Flipping together waits for a count of three.
FLIP_S = {"in_turn": 1.5, "together": 2}
GATHER_S = 5


def play(*seats: Seat | int | str, games: int, series: bool = False, **table: Any) -> Figures:
    """At a simulated table. A seat is a bot's level or a kind of person; the rest is a `Lineup`."""
    lineup = Lineup([seat if isinstance(seat, Seat) else Seat(seat) for seat in seats], **table)
    return figures_of(list(play_games(lineup, games, seed=1, series=series)))


def climb(person: str, games: int, seed: int) -> list[int]:
    """The opponent that Play picks for a newcomer after each of their games."""
    random, bots = Random(seed), [FIRST_OPPONENT]
    for _ in range(games):
        host, people = set_up(Lineup([Seat(person), Seat(bots[-1])]), random, dealer=1)
        play_out(host, people)
        host.stage.clock.run(5_000)  # for a late hand in the last race

        stored = host.stage.stored
        assert stored.state.game
        score, _ = scores_of(stored.state.game, stored.entries, stored.state)
        bots.append(score.next_bot or 0)
    return bots[1:]


def first_share(counts: list[int]) -> float:
    return counts[0] / sum(counts)


def minutes_with_real_cards(rules: Rules, seats: int, games: int) -> float:
    """The median game between equal players who never miss."""
    random = Random(1)
    return median(_seconds_to_play(rules, seats, random) for _ in range(games)) / 60


def shares_by_seat(rules: Rules, seats: int, games: int) -> list[float]:
    """Of lively games between equal players who never miss. Seat 0 always flips first."""
    random, shares = Random(1), [0.0] * seats
    for _ in range(games):
        position = Position(seats, rules, arranged(RANKS, seats, rules, random).split(), seats - 1)
        while not position.winners:
            race = position.matches and Race([anyones_call(position, random)])
            position.play(race or position.due_move(random))
        for seat in position.winners:
            shares[seat] += 1 / len(position.winners) / games
    return shares


def anyones_call(position: Position, random: Random) -> Call:
    """A right one, for the first match that shows."""
    match, rules = position.matches[0], position.rules
    calls = [right_call(seat, 400, match, rules) for seat in position.playing]
    return random.choice([call for call in calls if call])


def _seconds_to_play(rules: Rules, seats: int, random: Random) -> float:
    position = Position(seats, rules, random.sample(PACK, len(PACK)), dealer=0)
    seconds = 0.0
    while not position.winners:
        if position.matches:
            position.play(Race([anyones_call(position, random)]))
            seconds += GATHER_S
        else:
            position.play(position.due_move(random))
            seconds += FLIP_S[rules.flips]
    return seconds
