"""What a made deck can be about. A topic gives every question of a level, each with its answer."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from importlib.resources import files
from itertools import product
from typing import TypeAlias

from msgspec import Struct

from playsnap.decks.drawings import MOST_PARTS, clock, counters, decimal, shaded

Picks: TypeAlias = Sequence[str]
Facts: TypeAlias = Iterator[tuple[object, str]]  # answers that are equal must be written alike

MINUS, TIMES = "\N{MINUS SIGN}", "\N{MULTIPLICATION SIGN}"
TABLES = tuple(map(str, range(2, 13)))
SOUNDS = {
    letters: pictures.split()
    for line in files("playsnap.decks").joinpath("sounds.txt").read_text("utf-8").splitlines()
    for letters, pictures in [line.split(" = ")]
}


def adding(most: int, _: Picks) -> Facts:
    for total in range(2 if most == 10 else most // 5 + 1, most + 1):
        for part in range(total + 1):
            if _is_mental(part, total - part) and (0 < part < total or total < 4):
                yield total, f"{total - part} + {part}"


def taking_away(most: int, _: Picks) -> Facts:
    for whole in range(1 if most == 10 else most // 2 + 1, most + 1):
        for part in range(1, whole + (most == 10)):
            if _is_mental(part, whole):
                yield whole - part, f"{whole} {MINUS} {part}"


def _is_mental(part: int, other: int) -> bool:
    """Past 20, only ones or whole tens are added or taken."""
    return max(part, other) <= 20 or part < 10 or part % 10 == 0


def bonds(whole: int, _: Picks) -> Facts:
    for part in range(0, whole + 1, 5 if whole == 100 else 1):
        for written in ("{} + ? = {}", "? + {} = {}", "{1} = {0} + ?"):
            yield whole - part, written.format(part, whole)


def times(most: int, tables: Picks) -> Facts:
    for table, count in product(map(int, tables), range(1, most + 1)):
        yield table * count, f"{count} {TIMES} {table}"
        yield table * count, f"{table} {TIMES} {count}"


def dividing(most: int, tables: Picks) -> Facts:
    for table, count in product(map(int, tables), range(1, most + 1)):
        yield count, f"{table * count} ÷ {table}"
        if len(tables) == 1:  # or the one sum would meet itself
            yield count, f"{table} {TIMES} ? = {table * count}"


def fractions(level: int, _: Picks) -> Facts:
    wholes = [(2, 3, 4), (2, 3, 4, 5, 6, 8), (2, 3, 4, 5, 6), (2, 4, 5, 10)][level - 1]
    for value in sorted({Fraction(some, parts) for parts in wholes for some in range(1, parts)}):
        some, parts = value.as_integer_ratio()
        for by in range(2, MOST_PARTS // parts + 1) if level == 3 else [1]:
            yield value, shaded("pie", some * by, parts * by)
            yield value, shaded("bar", some * by, parts * by)
            if by > 1:
                yield value, f"{some * by}/{parts * by}"
        if level == 4:
            yield value, decimal(some / parts)
            yield value, f"{value * 100}%"


def clocks(step: int, _: Picks) -> Facts:
    """The clock stands as the answer, so that it is in every match of a lively game."""
    for hour, minute in product(range(1, 13), range(0, 60, step)):
        yield clock(hour, minute), f"{hour}:{minute:02}"
        yield clock(hour, minute), clock(hour, minute, "time")


def ten_frames(most: int, _: Picks) -> Facts:
    for count, kind in product(range(1, most + 1), ("fives", "twos")):
        yield count, counters(kind, count)


def sounds(_: int, picked: Picks) -> Facts:
    """Since c and k make one sound, they share a card."""
    alike = [letters for letters in picked if letters in ("c", "k")]
    for letters in picked:
        for picture in SOUNDS[letters]:
            yield " ".join(alike) if letters in alike else letters, picture


class Topic(Struct, frozen=True):
    id: str
    name: str
    pair: tuple[str, str]  # to show it by
    levels: tuple[str, ...]  # the names of its decks
    choices: tuple[str, ...] = ()
    usual: tuple[str, ...] = ()  # of those


TOPICS = (
    Topic("adding", "Adding", ("4 + 3", "7"), ("Sums to ten", "Sums to 20", "Sums to 100")),
    Topic(
        "taking-away",
        "Taking away",
        (f"9 {MINUS} 4", "5"),
        ("Taking away to ten", "Taking away to 20", "Taking away to 100"),
    ),
    Topic(
        "number-bonds",
        "Number bonds",
        ("8 + ? = 10", "2"),
        ("Bonds to ten", "Bonds to 20", "Bonds to 100"),
    ),
    Topic(
        "times-tables",
        "Times tables",
        (f"4 {TIMES} 3", "12"),
        ("Tables to ten times", "Tables to twelve times"),
        TABLES,
        ("2", "5", "10"),
    ),
    Topic(
        "dividing",
        "Dividing",
        ("20 ÷ 5", "4"),
        ("Dividing, answers to ten", "Dividing, answers to twelve"),
        TABLES,
        ("2", "5", "10"),
    ),
    Topic(
        "fractions",
        "Fractions",
        (shaded("pie", 3, 4), "3/4"),
        (
            *("Halves, thirds and quarters", "Fractions to eighths"),
            *("Equal fractions", "Decimals and percentages"),
        ),
    ),
    Topic(
        "clocks",
        "Clocks",
        (clock(3, 0), "3:00"),
        ("Whole hours", "Half hours", "Quarter hours", "Five minutes"),
    ),
    Topic(
        "ten-frames", "Ten frames", (counters("fives", 7), "7"), ("Frames to ten", "Frames to 20")
    ),
    Topic(
        "first-sounds",
        "First sounds",
        ("s", SOUNDS["s"][0]),
        ("First sounds in English",),
        tuple(SOUNDS),
        tuple("satpin"),
    ),
)

# What gives each topic's facts, and the number that it is given at each level.
MAKERS: dict[str, tuple[Callable[[int, Picks], Facts], tuple[int, ...]]] = {
    "adding": (adding, (10, 20, 100)),
    "taking-away": (taking_away, (10, 20, 100)),
    "number-bonds": (bonds, (10, 20, 100)),
    "times-tables": (times, (10, 12)),
    "dividing": (dividing, (10, 12)),
    "fractions": (fractions, (1, 2, 3, 4)),
    "clocks": (clocks, (60, 30, 15, 5)),
    "ten-frames": (ten_frames, (10, 20)),
    "first-sounds": (sounds, (0,)),
}
