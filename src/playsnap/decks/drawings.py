"""Faces that Snap draws: clocks, pies, bars and ten frames. Screen and paper share the SVG.

Each is for a box of 100 by 140, with round ends to its lines.
"""

from collections.abc import Iterator
from functools import cache
from math import cos, sin, tau

from playsnap.decks.pictures import Picture, picture_in, words_of

INK, RED, BLUE, ORANGE, GREEN = "#1d2150", "#d92b3a", "#2f6fd6", "#ffab2e", "#4cc38a"
MOST_PARTS = 12
MOST_COUNTERS = 20

NUMBERS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
PARTS = [
    "half",
    "third",
    "quarter",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
]
MINUTES = {5: "five", 10: "ten", 15: "quarter", 20: "twenty", 25: "twenty-five", 30: "half"}


def clock(hour: int, minute: int, kind: str = "clock") -> str:
    """The kind "time" has no drawing, so a card shows its words, in the page's language."""
    if not minute:
        words = f"{NUMBERS[hour]} o\N{RIGHT SINGLE QUOTATION MARK}clock"
    elif minute <= 30:
        words = f"{MINUTES[minute]} past {NUMBERS[hour]}"
    else:
        words = f"{MINUTES[60 - minute]} to {NUMBERS[hour % 12 + 1]}"
    return Picture(kind, f"{hour}:{minute:02}", words).face


def shaded(kind: str, some: int, parts: int) -> str:
    """A "pie" or a "bar"."""
    words = f"{NUMBERS[some]} {PARTS[parts - 2]}{'s' * (some > 1)}"
    return Picture(kind, f"{some}/{parts}", words).face


def decimal(value: float) -> str:
    """It has no drawing either, so that each language writes it with its own mark."""
    return Picture("decimal", str(value), str(value)).face


def counters(kind: str, count: int) -> str:
    """In ten frames that are filled by "fives" or by "twos"."""
    return Picture(kind, str(count), f"{count} counter{'s' * (count > 1)}").face


def drawing_of(face: str) -> str:
    """Nothing, for a face that Snap does not draw."""
    picture = picture_in(face)
    if not (picture and (own := drawings().get(f"{picture.kind}:{picture.identity}"))):
        return ""
    return drawings().get(picture.kind, "") + own


@cache
def drawings() -> dict[str, str]:
    """By name, such as "clock:3:30". What all of a kind have beneath them is under the kind's."""
    return {"clock": _dial()} | {face[1:].partition(" ")[0]: svg for face, svg in _drawn()}


def drawn_words() -> list[str]:
    decimals = map(decimal, (0.25, 0.75, *(tenths / 10 for tenths in range(1, 10))))
    return list(dict.fromkeys(map(words_of, [*dict(_drawn()), *decimals])))


def _drawn() -> Iterator[tuple[str, str]]:
    for hour in range(1, 13):
        for minute in range(0, 60, 5):
            yield clock(hour, minute), _hands(hour, minute)
    for parts in range(2, MOST_PARTS + 1):
        for some in range(1, parts):
            yield shaded("pie", some, parts), _pie(some, parts)
            yield shaded("bar", some, parts), _bar(some, parts)
    for count in range(1, MOST_COUNTERS + 1):
        for kind in ("fives", "twos"):
            yield counters(kind, count), _frames(count, kind)


def _at(turn: float, radius: float, scale: int = 1) -> str:
    """Clockwise from the top, about the middle of the card."""
    x, y = 50 + radius * sin(turn * tau), 70 - radius * cos(turn * tau)
    return f"{round(x * scale, 1):g} {round(y * scale, 1):g}"


def _lines(path: str, width: float, colour: str = INK, fill: str = "none") -> str:
    return f'<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="{width}"/>'


def _disc(radius: float, fill: str) -> str:
    return f'<circle cx="50" cy="70" r="{radius}" fill="{fill}" stroke="{INK}" stroke-width="2"/>'


def _dial() -> str:
    """Its numerals are large and scaled down, so that no minimum font size reaches them."""
    ticks = "".join(f"M{_at(n / 60, 46)}L{_at(n / 60, 44 if n % 5 else 42.5)}" for n in range(60))
    numerals = "".join(
        f'<text transform="translate({_at(hour / 12, 35, 10)})" y="46">{hour}</text>'
        for hour in range(1, 13)
    )
    return (
        f"{_disc(47, '#fffaf0')}{_lines(ticks, 0.8)}"
        f'<g transform="scale(.1)" font-size="130" text-anchor="middle" fill="{INK}">{numerals}</g>'
    )


def _hands(hour: int, minute: int) -> str:
    long, short = _at(minute / 60, 27), _at((hour + minute / 60) / 12, 17)
    return _lines(f"M50 70L{short}", 5.5, RED) + _lines(f"M50 70L{long}", 3)


def _pie(some: int, parts: int) -> str:
    arc = f"M50 70V26A44 44 0 {int(2 * some > parts)} 1 {_at(some / parts, 44)}Z"
    cuts = "".join(f"M50 70L{_at(part / parts, 44)}" for part in range(parts))
    return f'<path d="{arc}" fill="{ORANGE}"/>{_disc(44, "none")}{_lines(cuts, 2)}'


def _bar(some: int, parts: int) -> str:
    """It stands up, to use the card's height, and fills from the foot."""
    tops = [f"{130 - 120 * part / parts:.4g}" for part in range(parts)]
    cuts = "".join(f"M27 {top}h46" for top in tops[1:])
    shading = f'<path d="M27 130V{tops[some]}h46V130Z" fill="{GREEN}"/>'
    return shading + _lines(f"M27 10h46v120H27Z{cuts}", 2)


def _frames(count: int, kind: str) -> str:
    side, lefts = (24, [26]) if count <= 10 else (21, [5, 53])
    top = 70 - 2.5 * side
    cells = [(at // 5, at % 5) if kind == "fives" else (at % 2, at // 2) for at in range(10)]

    grid = [f"M{left} {top + row * side:g}h{2 * side}" for left in lefts for row in range(6)]
    grid += [f"M{left + line * side} {top:g}v{5 * side}" for left in lefts for line in range(3)]
    dots = [
        f"M{left + (column + 0.5) * side:g} {top + (row + 0.5) * side:g}h.01"
        for left in lefts
        for column, row in cells
    ]
    colour = RED if kind == "fives" else BLUE
    return _lines("".join(grid), 1.6) + _lines("".join(dots[:count]), side - 7, colour)
