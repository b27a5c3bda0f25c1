"""What a device may say to its table. docs/protocol.md tells the whole conversation."""

from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from playsnap.decks.deck import Deck
from playsnap.game.rules import MAX_PLAYERS

MAX_HANDICAP_MS = 3_000
MIN_PACE_MS = 300
MAX_PACE_MS = 10_000
SHOWINGS_KEPT = 16
MOST_LOSSES = 20  # that are counted
FIRST_CHARACTER, LAST_CHARACTER = 5, 14  # the bots before these are plain levels

Seat = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Word = Annotated[str, Meta(max_length=100)]
Wins = Annotated[int, Meta(ge=0, le=9)]
Character = Annotated[int, Meta(ge=FIRST_CHARACTER, le=LAST_CHARACTER)]
Part: TypeAlias = Literal["", "child", "grown_up"]  # at a little one's table

PAGES_OWN = Meta(extra={"public": False})  # no part of the protocol, and so free to change

Value = TypeVar("Value", bound=Struct)


class Message(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    """Written as JSON, with its class's name in lower case as its "type"."""


class Hello(Message, frozen=True):
    """The first message. Whoever has the same secret token is the same device."""

    token: Annotated[str, Meta(min_length=16, max_length=100)]
    visible: bool = True
    key: Word = ""  # from the table's invitation
    page: Annotated[bool, PAGES_OWN] = False


class Visible(Message, frozen=True):
    visible: bool


class Sit(Message, frozen=True):
    """Seat a new player or, given an `id`, change one. What is left out stays as it is."""

    id: Count | None = None
    name: Annotated[str, Meta(max_length=200)] | None = None
    animal: Word | None = None
    bot: Annotated[int, Meta(ge=0, le=LAST_CHARACTER)] | None = None
    handicap_ms: Annotated[int, Meta(ge=0, le=MAX_HANDICAP_MS)] | None = None
    auto_flip: bool | None = None
    device: Word = ""  # a guest's, at which the host seats a new player
    person: Annotated[Word | None, PAGES_OWN] = None
    part: Annotated[Part | None, PAGES_OWN] = None
    # A head start on those who have none. Everyone's handicaps are set to give it.
    help_ms: Annotated[Annotated[int, Meta(ge=0, le=MAX_HANDICAP_MS)] | None, PAGES_OWN] = None


class Unseat(Message, frozen=True):
    id: Count
    may_return: bool = False  # the host frees an absent guest's seat, and does not remove them


class Leave(Message, frozen=True):
    """Give up this device's seats, and the table if it is its own."""

    keeps_table: bool = False  # as a whiteboard does, which hosts and does not play


class Configure(Message, frozen=True):
    """The host's choices. What is left out stays as it is."""

    rules: dict[str, Any] | None = None
    pace_ms: Annotated[int, Meta(ge=MIN_PACE_MS, le=MAX_PACE_MS)] | None = None
    even_up: bool | None = None
    first_dealer: Count | None = None
    locked: bool | None = None
    short_pack: bool | None = None
    first_to: Wins | None = None
    deck: Deck | UnsetType | None = UNSET  # None is playing cards
    remove: Word | None = None  # these three name a device
    admit: Word | None = None
    owner: Word | None = None
    rule_changes: Annotated[dict[str, Any] | None, PAGES_OWN] = None  # the others stay
    picks_opponent: Annotated[bool | None, PAGES_OWN] = None


class Outing(Struct, frozen=True):
    """The page's own: a game for one person, on the journey or alone."""

    kind: Literal["journey", "take_time", "beat_clock"]
    person: Word = ""
    bot: Character = FIRST_CHARACTER  # these three are for the journey
    typical_ms: Annotated[int, Meta(ge=1, le=60_000)] | None = None
    losses: Annotated[int, Meta(ge=0, le=MOST_LOSSES)] = 0  # in a row


class Host(Message, frozen=True):
    do: Literal["deal", "pause", "resume", "count", "skip", "lobby", "hurry"]
    practise: Annotated[str, Meta(max_length=13)] = ""  # deal these ranks of the last game again
    opponent: Annotated[Character | None, PAGES_OWN] = None  # deal against the ladder's next
    outing: Annotated[Outing | None, PAGES_OWN] = None  # deal this one next
    without_absent: Annotated[bool, PAGES_OWN] = False


Change: TypeAlias = Sit | Unseat | Leave | Configure | Host


class Ask(Message, frozen=True):
    """The page's own. It is carried out once however often it is sent, as numbers only grow."""

    number: Count
    round: Count  # an order is for one game or lobby, and no later one
    request: Change


class Flip(Message, frozen=True):
    seat: Seat
    showing: Count


class Press(Message, frozen=True, tag="call"):
    """A call as a device makes it. With no word, slap or animal, the table aims it."""

    seat: Seat
    # How long after each recent showing it was made, on the device's own clock.
    ms: Annotated[dict[Count, Count], Meta(min_length=1, max_length=SHOWINGS_KEPT)]
    say: Literal["snap", "pool"] | None = None
    slap: Annotated[str, Meta(max_length=8)] | None = None
    animal: Seat | None = None
    noise: bool = False  # a sound that may have been only laughter

    @property
    def showing(self) -> int:
        return max(self.ms)

    def ms_since(self, showing: int) -> int:
        """A device that missed that showing counts from the next one that it saw."""
        return self.ms[min(seen for seen in self.ms if seen >= showing)]


class Answer(Message, frozen=True):
    """Every call that the roll asks for has been sent."""

    roll: int


class Ping(Message, frozen=True):
    """A page cannot see a WebSocket's own pings, so it asks for a pong to know that it is heard."""


Request: TypeAlias = Hello | Ping | Visible | Change | Ask | Flip | Press | Answer


def with_given(value: Value, request: Message, *fields: str) -> Value:
    """With those of the fields that the request does not leave out."""
    given = {name: getattr(request, name) for name in fields}
    return replace(value, **{name: new for name, new in given.items() if new is not None})
