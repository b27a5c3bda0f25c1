"""What a table tells its devices. It is built from public facts, never from a face-down card."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Struct

from playsnap.decks.deck import Cover
from playsnap.game.cards import Card, Faces, Pile
from playsnap.game.piles import Match
from playsnap.game.position import Position
from playsnap.game.race import Verdict
from playsnap.game.rules import Rules
from playsnap.table.access import Removed
from playsnap.table.messages import PAGES_OWN, Message
from playsnap.table.player import Player
from playsnap.words import Sentence

Pair: TypeAlias = tuple[Card, Card]
Event: TypeAlias = Literal["deal", "flip", "race", "shuffle", "count", "pause", "resume"]
Pause: TypeAlias = Literal["host", "away", "idle", "disk"]
# Why the cards are counted.
Why: TypeAlias = Literal["host", "time", "stall", "no_match", "too_long", "through"]
Mood: TypeAlias = Literal["dozy", "keen"] | None
Top: TypeAlias = tuple[Card, int]  # the card that shows, and the size of its pile


class Welcome(Message, frozen=True):
    device: str
    invitation: str | None
    key: str


class Knocking(Message, frozen=True):
    """All that a device hears until it is let in: the sign by which the host can tell it."""

    animal: str
    number: int


class Score(Struct):
    snaps: int
    false_snaps: int
    best_ms: int | None  # times are without handicap
    typical_ms: int | None
    held: list[int]  # through the game
    uncalled: list[Pair]  # by anyone, so the same for every seat
    mistaken: list[Pair]
    streak: int  # the most snaps in a row
    next_bot: int | None = None  # after a game against one character
    known: int = 0  # the matches that this seat called rightly, even if second or too late
    missed: list[Pair] = []  # and those that it did not, whoever took them
    matches: int = 0  # that it could have called
    person: Annotated[str, PAGES_OWN] = ""  # whose shelf the game goes on, if anyone's
    beaten: Annotated[list[int], PAGES_OWN] = []  # the characters
    plain_ms: Annotated[int | None, PAGES_OWN] = None  # the typical time, for the journey to go by
    stars: Annotated[dict[int, int], PAGES_OWN] = {}  # on the journey: from this character
    clock: Annotated[dict[str, int], PAGES_OWN] = {}  # against the clock: the snaps, by deck


class Unfetched(Struct, frozen=True):
    """A person's score that their device has not asked for, kept so that it reaches their shelf."""

    round: int
    game: tuple[int, ...]  # the last showing and the sum of each `held`, by which a page knows it
    player: Player
    score: Score


class Knock(Struct, frozen=True):
    device: str
    animal: str
    number: int


class Knocks(Message, frozen=True):
    """For the owner alone."""

    knocks: tuple[Knock, ...]
    more: int = 0


class Refusal(Message, frozen=True):
    reason: str
    final: bool = False  # connecting again will not help
    code: str = ""  # for a page that words it in its own language
    values: dict[str, str | int] = {}


class Pong(Message, frozen=True):
    """All that the device sent before its ping has been dealt with."""


class Setup(Message, frozen=True):
    """All that does not change with each card."""

    players: tuple[Player, ...]
    dealt: int  # how many of them are in the game: none, in the lobby
    dealer: int | None
    host: str
    present: tuple[str, ...]
    rules: Rules
    pace_ms: int
    even_up: bool
    first_dealer: int
    locked: bool
    short_pack: bool
    first_to_deal: int | None = None  # the id of the player who deals from the lobby
    owner: str = ""
    watchers: tuple[str, ...] = ()
    removed: tuple[Removed, ...] = ()
    first_to: int = 0
    deck: Cover | None = None
    faces: Faces = ()  # of this game
    cards: int = 0  # in this game's pack
    slow: tuple[str, ...] = ()  # the devices that are holding the cards up


class Roll(Message, frozen=True):
    """Asks for every call made up to `ms` after the showing `since`."""

    number: int
    since: int
    ms: int
    race: bool = False  # a verdict follows, and not a flip


class View(Message, frozen=True):
    """One showing."""

    showing: int
    since: int  # the oldest showing that a call must be timed from
    event: Event
    clock_ms: int
    stocks: tuple[int, ...]
    face_up: tuple[Top | None, ...]
    turn: int | None
    shared: Top | None = None
    beneath: Card | None = None
    pools: tuple[Top, ...] = ()
    matches: tuple[Match, ...] = ()
    bench: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    flipped: tuple[int, ...] = ()
    turned: tuple[int, ...] = ()  # the seats that turned their face-up pile over to flip
    last_cards: tuple[Card, ...] = ()  # of a flip that ends the game, and any card that it fell on
    verdict: Verdict | None = None
    roll: Roll | None = None  # where the table flips by itself, so devices answer unasked
    paused: Pause | None = None
    moods: tuple[Mood, ...] = ()  # by seat, if any character is in one
    why: Why | None = None
    stood_in: tuple[int, ...] = ()  # at the end: the seats that a bot finished for a person
    won: tuple[int, ...] = ()  # in a lively game: how many cards each seat has put aside
    streak: Annotated[int, PAGES_OWN] = 0  # the snaps in a row of this verdict's last winner
    snaps: Annotated[int, PAGES_OWN] = 0  # so far, for someone who plays alone
    interrupted: Annotated[bool, PAGES_OWN] = False  # Snap itself stopped, and nobody went away


class Miss(Message, frozen=True):
    """A call that is in no race, and costs no cards."""

    seat: int
    why: Literal["too_soon", "too_slow", "noise"]
    ms: int | None = None


News: TypeAlias = Welcome | Knocking | Knocks | Refusal | Pong | Setup | View | Roll | Miss


def refusal(why: str | Exception, final: bool = False) -> Refusal:
    words = why if isinstance(why, str) else next(iter(why.args), "")
    if isinstance(words, Sentence):
        return Refusal(str(why), final, words.code, words.values)
    return Refusal(str(why), final)


def view_of(position: Position, showing: int, since: int, event: Event, clock_ms: int) -> View:
    piles = position.piles
    return View(
        showing=showing,
        since=since,
        event=event,
        clock_ms=clock_ms,
        stocks=tuple(map(len, piles.stocks)),
        face_up=tuple(map(_top, piles.face_up)),
        turn=position.turn,
        shared=_top(piles.shared),
        beneath=piles.shared[-2] if len(piles.shared) > 1 else None,
        pools=tuple((pool[-1], len(pool)) for pool in piles.pools.values()),
        matches=position.matches,
        bench=tuple(position.bench) if any(position.bench) else (),
        out=position.out,
        winners=position.winners,
        won=tuple(map(len, piles.won)),
    )


def _top(pile: Pile) -> Top | None:
    return (pile[-1], len(pile)) if pile else None
