"""Seeded games in which the first seat taps blind, and everyone else looks."""

from random import Random
from statistics import fmean

from playsnap.game.rules import choose_rules
from playsnap.page.planning import little_ones_plan
from playsnap.simulation.games import Lineup, Seat, play_out, set_up
from playsnap.simulation.tapper import COUNTING, RHYTHMS, Rhythm, Tapper
from playsnap.table.messages import Host
from playsnap.table.views import View


def equals(preset: str, players: int, who: str = "age4") -> Lineup:
    return Lineup([Seat(who)] * players, choose_rules(preset))


def little_table(*seats: Seat) -> Lineup:
    """As the Little one button sets it."""
    plan = little_ones_plan().plan
    auto_flip = all(player.auto_flip for player in plan.players)
    return Lineup(list(seats), plan.rules, plan.pace_ms, plan.even_up, auto_flip, plan.short_pack)


def first_seat_wins(lineup: Lineup, rhythm: Rhythm | None, games: int, seed: int = 1) -> float:
    """Its share of the games. With no rhythm it looks, like the others."""
    random = Random(seed)
    return fmean(_share_of_win(lineup, rhythm, random, game) for game in range(games))


def best_guesser(lineup: Lineup, games: int) -> tuple[str, float]:
    """The two best rhythms of a short trial play afresh, as the best of many is mostly luck."""
    rhythms = RHYTHMS | COUNTING
    tried = sorted(rhythms, key=lambda name: first_seat_wins(lineup, rhythms[name], games // 8))
    wins = {name: first_seat_wins(lineup, rhythms[name], games, seed=2) for name in tried[-2:]}
    return max(wins.items(), key=lambda each: each[1])


def _share_of_win(lineup: Lineup, rhythm: Rhythm | None, random: Random, game: int) -> float:
    host, people = set_up(lineup, random, dealer=game % len(lineup.seats))
    if rhythm:
        Tapper(people[0], rhythm)
    host.say(Host("deal"))

    # Once the first seat is out, the rest of the game does not matter.
    while (view := host.view) and not view.winners and 0 not in view.out:
        if not host.stage.clock.step():
            host.say(Host("resume"))
    assert view
    return 1 / len(view.winners) if 0 in view.winners else 0


def share_doubted(lineup: Lineup, games: int) -> float:
    """With everyone looking, how often a match finds a player taken for a blind tapper."""
    random, doubted = Random(1), list[bool]()

    def see(view: View) -> None:
        if view.event == "flip" and view.matches and (play := host.stage.runner.table._play):
            seats = [person.seat for person in people if person.seat not in view.out]
            doubted.extend(map(play.referee.is_tapping_blind, seats))

    for game in range(games):
        host, people = set_up(lineup, random, dealer=game % len(lineup.seats))
        people[0].device.onlookers.append(see)
        play_out(host, people)
    return fmean(doubted)
