"""How long a game takes, with real cards and on a screen."""

import math
from functools import reduce

from playsnap.decks.dealing import SHORT_PACK_RANKS
from playsnap.game.cards import RANKS
from playsnap.game.rules import Rules
from playsnap.sheet.wording import ENGLISH, Wording
from playsnap.table.holds import HOLDS

VERDICTS_MS = 150  # the time that verdicts stay on screen, spread over every flip
LIVELY_VERDICTS_MS = 350


def length(rules: Rules, short_pack: bool = False, wording: Wording = ENGLISH) -> str:
    """The time limit if there is one, or else the usual length."""
    t, tn = wording.t, wording.tn
    if not rules.time_limit_s:
        share = _share(SHORT_PACK_RANKS) if short_pack else 1
        least, most = (math.ceil(usual * share) for usual in usual_minutes(rules))
        return tn("{least} to {count} minute", "{least} to {count} minutes", most, least=least)

    minutes, seconds = divmod(rules.time_limit_s, 60)
    hours, minutes = divmod(minutes, 60)
    parts = [
        (hours, tn("{count} hour", "{count} hours", hours)),
        (minutes, tn("{count} minute", "{count} minutes", minutes)),
        (seconds, tn("{count} second", "{count} seconds", seconds)),
    ]
    return reduce(
        lambda longer, shorter: t(
            "{longer_time} {shorter_time}", longer_time=longer, shorter_time=shorter
        ),
        (written for count, written in parts if count),
    )


def likely_minutes(rules: Rules, players: int, pace_ms: int, ranks: int = len(RANKS)) -> int:
    """The median game on a screen, between equals. benchmarks/lengths.py checks it."""
    flip_ms = pace_ms + VERDICTS_MS + (HOLDS.count_in_ms if rules.flips == "together" else 0)
    flips = _likely_flips(rules, players) * _share(ranks)
    minutes = flips * flip_ms / 60_000
    return max(round(min(minutes, rules.time_limit_s / 60 or minutes)), 1)


def lively_minutes(rules: Rules, flips: int, pace_ms: int) -> int:
    """The same for an arranged pack, which has a known number of flips."""
    count_in_ms = HOLDS.count_in_ms if rules.flips == "together" else 0
    minutes = flips * (pace_ms + count_in_ms + LIVELY_VERDICTS_MS) / 60_000
    return max(round(min(minutes, rules.time_limit_s / 60 or minutes)), 1)


def usual_minutes(rules: Rules) -> tuple[int, int]:
    """The median game for two players and for eight, in round figures."""
    if rules.lively and rules.flips == "together":
        return 1, 2
    if rules.lively or rules.piles == "shared":
        return 2, 3
    if rules.flips == "together":
        return 7, 12
    return (10, 30) if rules.call == "animal" else (10, 25)


def _share(ranks: int) -> float:
    """Of a full pack's flips. A smaller one has fewer cards to win, and they match more often."""
    return math.pow(ranks / len(RANKS), 1.36)


def _likely_flips(rules: Rules, players: int) -> float:
    """Curves fitted to simulated games. They level off, as big tables soon lose players."""
    if rules.piles == "shared":
        return 70

    flips = 225 - 150 / players if rules.flips == "together" else 630 - 760 / players
    keeps_players_in = rules.mercy or rules.call == "animal"
    return flips * 1.25 if keeps_players_in and players > 2 else flips
