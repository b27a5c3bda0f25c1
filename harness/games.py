"""Many seeded games, summed up."""

from random import Random
from statistics import median
from typing import Any

from playsnap.game.cards import PACK
from playsnap.game.claims import right_call
from playsnap.game.moves import Race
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


def _seconds_to_play(rules: Rules, seats: int, random: Random) -> float:
    position = Position(seats, rules, random.sample(PACK, len(PACK)), dealer=0)
    seconds = 0.0
    while not position.winners:
        if position.matches:
            calls = [right_call(seat, 400, position.matches[0], rules) for seat in position.playing]
            position.play(Race([random.choice([call for call in calls if call])]))
            seconds += GATHER_S
        else:
            position.play(position.due_move(random))
            seconds += FLIP_S[rules.flips]
    return seconds
