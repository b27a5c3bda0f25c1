"""A whole game: dealing one, writing it down, and reading it back."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

import msgspec
from msgspec import UNSET, Struct, UnsetType

from playsnap.game.arranging import arranged
from playsnap.game.cards import PACK, RANKS, SUITS, Card, Faces, read_pile, shuffled
from playsnap.game.errors import InvalidError, SnapError
from playsnap.game.moves import Call, Move, Race, read_move
from playsnap.game.position import Position
from playsnap.game.quoting import quoted
from playsnap.game.race import Verdict
from playsnap.game.rules import choose_rules

PLAIN_FORMAT = 1
FORMAT_WITH_FACES = 2
MAX_RECORD_BYTES = 5_000_000


class Versioned(Struct):
    """All that a record of any format is sure to have."""

    format: int = PLAIN_FORMAT


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The game record as it is written. Its rules and moves are checked as they are played."""

    format: int = PLAIN_FORMAT
    players: tuple[str, ...]
    rules: dict[str, Any] = {}
    dealer: int | None = None
    faces: Faces | UnsetType = UNSET
    deck: str
    moves: tuple[Any, ...] = ()

    def __post_init__(self) -> None:
        if (self.faces is UNSET) != (self.format == PLAIN_FORMAT):
            raise InvalidError(f"`faces` goes with format {FORMAT_WITH_FACES}, and only with that")
        if self.faces is not UNSET:
            ranks = RANKS[: len(self.faces)]
            is_short = any(len(faces) != len(SUITS) for faces in self.faces)
            if is_short or any(card[0] not in ranks for card in read_pile(self.deck)):
                raise InvalidError(
                    "`faces` needs four for each rank that is dealt, from the ace up"
                )

    def face(self, card: Card) -> str | None:
        """What a card shows, unless it is a playing card."""
        return self.faces[RANKS.index(card[0])][SUITS.index(card[1])] if self.faces else None

    def opening(self) -> Position:
        """The position straight after the deal."""
        seats = len(self.players)
        dealer = seats - 1 if self.dealer is None else self.dealer
        return Position(seats, choose_rules(options=self.rules), read_pile(self.deck), dealer)

    def play_on(self, position: Position) -> Iterator[tuple[Move, Verdict | None]]:
        """Play the moves one by one on the opening position, giving each once it is made."""
        for number, written in enumerate(self.moves, 1):
            try:
                move = read_move(written)
                verdict = position.play(move)
            except SnapError as error:
                raise type(error)(f"move {number}: {error}") from None
            yield move, verdict


def read_record(text: str | bytes) -> Record:
    if not isinstance(text, str | bytes | bytearray):
        raise InvalidError(f"a record must be JSON text or bytes, not {quoted(text)}")
    if len(text) > MAX_RECORD_BYTES:
        raise InvalidError(f"a record may be at most {MAX_RECORD_BYTES // 1_000_000} MB")

    try:
        written = json.loads(text.encode() if isinstance(text, str) else text)
        version = msgspec.convert(written, Versioned, strict=False).format
        if version in (PLAIN_FORMAT, FORMAT_WITH_FACES):
            return msgspec.convert(written, Record, strict=False)
    except RecursionError:
        raise InvalidError("not a game record: it is nested too deeply") from None
    except ValueError as error:
        raise InvalidError(f"not a game record: {error}") from None

    raise InvalidError(f"this version reads formats 1 and 2, not format {version}")


class Game:
    """A game that writes its own record. Get one from `deal` or `replay`.

    A move that is not allowed raises SnapError and changes nothing.
    """

    def __init__(self, record: Record, random: Random) -> None:
        if not (isinstance(record, Record) and isinstance(random, Random)):
            raise InvalidError("get a Game from deal or replay")

        self._position = record.opening()
        self._moves = [move for move, _ in record.play_on(self._position)]
        self._record = record
        self._random = random

    @property
    def matches(self) -> list[list[str]]:
        """The cards of each match that is showing."""
        return [list(match.cards) for match in self._position.matches]

    @property
    def winners(self) -> list[int]:
        """The seats that won. It is empty until the game is over."""
        return list(self._position.winners)

    def flip(self) -> None:
        """Turn the next card. In a stall, make the shuffle or the count that is due instead."""
        self._play(self._position.due_move(self._random))

    def call(self, *calls: Call) -> None:
        """Judge the calls of one race."""
        try:
            # Through JSON, so that whatever is played can be written into the record.
            written = json.loads(json.dumps(msgspec.to_builtins(Race(list(calls)))))
        except (TypeError, ValueError, RecursionError) as error:
            raise InvalidError(f"a call must be a Call of numbers and text: {error}") from None
        self._play(read_move(written))

    def count(self) -> None:
        """End the game now: most cards wins."""
        self._play("count")

    def position(self) -> dict[str, Any]:
        """Where every card is, as `playsnap replay --json` prints it."""
        position, piles = self._position, self._position.piles
        return {
            "stocks": [" ".join(pile) for pile in piles.stocks],
            "face_up": [" ".join(pile) for pile in piles.face_up],
            "shared": " ".join(piles.shared),
            "pools": [" ".join(pile) for pile in piles.pools_by_rank()],
            "out": list(position.out),
            "benched": [seat for seat, flips in enumerate(position.bench) if flips],
            "turn": position.turn,
            "winners": self.winners,
        } | ({"won": [" ".join(pile) for pile in piles.won]} if piles.won else {})

    def record(self) -> str:
        """The game so far, as JSON that `replay` reads."""
        record = msgspec.structs.replace(self._record, moves=tuple(self._moves))
        return json.dumps(msgspec.to_builtins(record))

    def _play(self, move: Move) -> None:
        self._position.play(move)
        self._moves.append(move)


def deal(
    players: Sequence[str], preset: str = "classic", *, seed: int | None = None, **options: object
) -> Game:
    """Shuffle and deal a new game. `options` change the preset's rules."""
    if not isinstance(seed, int | float | str | bytes | bytearray | None):
        raise InvalidError(f"seed must be a number, not {quoted(seed)}")

    random = Random(seed)
    rules, names = choose_rules(preset, options), _names(players)
    record = Record(players=names, rules=msgspec.to_builtins(rules), deck=shuffled(PACK, random))
    if rules.lively:
        deck = arranged(RANKS, record.opening().seats, rules, random)
        record = msgspec.structs.replace(record, deck=deck)
    return Game(record, random)


def replay(record: str | bytes) -> Game:
    """Play a game record to its last move."""
    return Game(read_record(record), Random())


def _names(players: Sequence[str]) -> tuple[str, ...]:
    if not isinstance(players, str | bytes | bytearray):  # each letter would be a player
        with suppress(TypeError, ValueError, RecursionError):
            return tuple(map(str, players))
    raise InvalidError(f"players must be a list of names, not {quoted(players)}")
