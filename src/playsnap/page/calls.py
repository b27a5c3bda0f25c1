"""What the page may ask of Python, by name, with JSON in and out. Every backend answers alike.

To add a call, list its function in `CALLS`, wrap it in web/client/calls.js, and give it an example
in appbuild/rehearsal.py. Its arguments are checked against its annotations.
"""

from collections.abc import Callable
from functools import cache
from inspect import signature

import msgspec

from playsnap import text
from playsnap.decks.deck import Deck, checked
from playsnap.decks.link import unpack
from playsnap.decks.lists import read_list
from playsnap.game.errors import InvalidError
from playsnap.game.rules import MAX_PLAYERS
from playsnap.page.listing import listing_of
from playsnap.page.planning import minutes_of, plan
from playsnap.page.sharing import qr_of, share
from playsnap.sheet import as_cards, as_html
from playsnap.table.messages import MAX_PACE_MS
from playsnap.table.views import Setup


def sheet(setup: Setup, second_page: bool) -> str:
    return as_html(setup.rules, second_page, setup.short_pack, setup.deck)


def cards(deck: Deck | None, setup: Setup, backs: bool) -> str:
    return as_cards(checked(deck) if deck else None, setup.rules, backs, setup.short_pack)


CALLS: dict[str, Callable[..., object]] = {
    "plan": plan,
    "minutes": minutes_of,
    "sheet": sheet,
    "cards": cards,
    "read": read_list,
    "listing": listing_of,
    "share": share,
    "qr": qr_of,
    "unpack": unpack,
}


def answer(name: str, arguments: bytes | str) -> bytes:
    """The arguments are an object, with a key for each parameter."""
    if name not in CALLS:
        raise InvalidError(f"There is no call named {name!r:.40}.")

    try:
        given = msgspec.json.decode(arguments, type=_parameters(name))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidError(f"That request makes no sense: {error!s:.200}") from None

    if setup := getattr(given, "setup", None):
        _check(setup)
    return msgspec.json.encode(CALLS[name](**msgspec.structs.asdict(given)))


def _check(setup: Setup) -> None:
    """A table's own setup is sound, but this one has been to the page and back."""
    if len(setup.players) > 2 * MAX_PLAYERS:  # each seat's leaver, and whoever waits for it
        raise InvalidError("That request makes no sense: it has too many players.")
    if any(len(player.name) > text.MOST_POINTS for player in setup.players):
        raise InvalidError("That request makes no sense: a name is too long.")
    times = (setup.pace_ms, *(player.handicap_ms for player in setup.players))
    if not all(0 <= ms <= MAX_PACE_MS for ms in times):
        raise InvalidError("That request makes no sense: its pace or a handicap is out of range.")


@cache
def _parameters(name: str) -> type[msgspec.Struct]:
    fields = [
        (it.name, it.annotation, msgspec.NODEFAULT if it.default is it.empty else it.default)
        for it in signature(CALLS[name]).parameters.values()
    ]
    return msgspec.defstruct(name, fields, kw_only=True)
