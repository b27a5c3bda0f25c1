"""`playsnap simulate`: how long a game takes, and who wins it."""

from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import track

from playsnap.cli.options import Changes, Preset, chosen_rules, fail
from playsnap.game.rules import MAX_PLAYERS, MIN_PLAYERS
from playsnap.simulation.figures import figures_of
from playsnap.simulation.games import Lineup, Seat, play_games
from playsnap.simulation.people import PEOPLE
from playsnap.simulation.report import report
from playsnap.table.bots import LEVELS
from playsnap.table.characters import CHARACTERS
from playsnap.table.choices import PACES
from playsnap.table.messages import MAX_HANDICAP_MS, MAX_PACE_MS, MIN_PACE_MS

Players = Annotated[
    int | None,
    typer.Option(min=MIN_PLAYERS, max=MAX_PLAYERS, help="By default two, or one for each --seat."),
]
Seats = Annotated[
    list[str] | None,
    typer.Option(
        "--seat",
        metavar="WHO[+MS]",
        help="A bot's level, a character, adult, age8, age4 or slow, and a handicap. One a seat.",
    ),
]


def simulate(
    players: Players = None,
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 200,
    seed: Annotated[int, typer.Option(help="One seed gives one result.")] = 1,
    preset: Preset = "classic",
    changes: Changes = None,
    pace: Annotated[str, typer.Option(help="gentle, steady, brisk or milliseconds.")] = "steady",
    bot: Annotated[int, typer.Option(min=1, max=4, help="The level of unnamed seats.")] = 3,
    named: Seats = None,
    even_up: Annotated[bool, typer.Option("--even-up", help="Turn on Even it up.")] = False,
    auto_flip: Annotated[bool, typer.Option("--auto-flip", help="Flip for the people.")] = False,
    short_pack: Annotated[bool, typer.Option("--short-pack", help="Deal fewer cards.")] = False,
    series: Annotated[
        bool, typer.Option("--series", help="Stay at one table, so that handicaps carry over.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play many games between bots, to see how long they take and who wins."""
    seats = [_read_seat(text) for text in named or []]
    if len(seats) > (room_for := players or MAX_PLAYERS):
        fail(f"--seat is given {len(seats)} times, but there are only {room_for} seats")
    seats += [Seat(bot)] * ((players or MIN_PLAYERS) - len(seats))
    rules = chosen_rules(preset, changes)
    lineup = Lineup(seats, rules, _read_pace(pace), even_up, auto_flip, short_pack)

    aside = Console(stderr=True)
    playing = play_games(lineup, games, seed, series)
    outcomes = list(
        track(
            playing, "Playing", games, console=aside, transient=True, disable=not aside.is_terminal
        )
    )

    if as_json:
        typer.echo(msgspec.json.encode(figures_of(outcomes)))
    else:
        Console().print(report(lineup, outcomes))


def _read_seat(text: str) -> Seat:
    choices: list[int | str] = [*LEVELS, *PEOPLE]
    known = {str(who): who for who in choices}
    known |= {character.name.lower(): number for number, character in CHARACTERS.items()}
    who, plus, handicap = text.strip().lower().partition("+")
    if who not in known:
        fail(f"--seat must be one of {', '.join(known)}, not {text[:40]!r}")

    handicap_ms = _read_ms(handicap, 0, MAX_HANDICAP_MS) if plus else 0
    if handicap_ms is None:
        fail(f"a handicap must be 0 to {MAX_HANDICAP_MS} ms, not {handicap[:40]!r}")
    return Seat(known[who], handicap_ms)


def _read_pace(text: str) -> int:
    pace_ms = PACES.get(text.strip().lower()) or _read_ms(text, MIN_PACE_MS, MAX_PACE_MS)
    if not pace_ms:
        choices = f"{', '.join(PACES)} or {MIN_PACE_MS} to {MAX_PACE_MS} ms"
        fail(f"--pace must be {choices}, not {text[:40]!r}")
    return pace_ms


def _read_ms(text: str, least: int, most: int) -> int | None:
    try:
        ms = int(text)
    except ValueError:
        return None
    return ms if least <= ms <= most else None
