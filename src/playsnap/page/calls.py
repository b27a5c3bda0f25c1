"""What the page may ask of Python, by name, with JSON in and out. Every backend answers alike.

To add a call, list its function in `CALLS`, wrap it in web/client/calls.js, and give it an example
in appbuild/rehearsal.py. Its arguments are checked against its annotations.
"""

from collections.abc import Callable
from functools import cache
from inspect import signature
from typing import Annotated

import msgspec
from msgspec import Meta

from playsnap.decks.deck import Deck, checked
from playsnap.game.errors import InvalidError
from playsnap.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from playsnap.page.planning import plan
from playsnap.sheet import as_cards, as_html
from playsnap.sheet.length import likely_minutes
from playsnap.table.views import Setup


def minutes(
    rules: Rules, players: int, card_ms: Annotated[int, Meta(ge=0, le=99_999)], short_pack: bool
) -> int:
    return likely_minutes(rules, min(max(players, MIN_PLAYERS), MAX_PLAYERS), card_ms, short_pack)


def sheet(setup: Setup, second_page: bool) -> str:
    return as_html(setup.rules, second_page, setup.short_pack, setup.deck)


def cards(deck: Deck | None, setup: Setup, backs: bool) -> str:
    return as_cards(checked(deck) if deck else None, setup.rules, backs, setup.short_pack)


CALLS: dict[str, Callable[..., object]] = {
    "plan": plan,
    "minutes": minutes,
    "sheet": sheet,
    "cards": cards,
}


def answer(name: str, arguments: bytes | str) -> bytes:
    """The arguments are an object, with a key for each parameter."""
    if name not in CALLS:
        raise InvalidError(f"There is no call named {name!r:.40}.")

    try:
        given = msgspec.json.decode(arguments, type=_parameters(name))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidError(f"That request makes no sense: {error!s:.200}") from None

    return msgspec.json.encode(CALLS[name](**msgspec.structs.asdict(given)))


@cache
def _parameters(name: str) -> type[msgspec.Struct]:
    fields = [
        (it.name, it.annotation, msgspec.NODEFAULT if it.default is it.empty else it.default)
        for it in signature(CALLS[name]).parameters.values()
    ]
    return msgspec.defstruct(name, fields, kw_only=True)
